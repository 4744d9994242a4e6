//! Tests of Sudoku.
