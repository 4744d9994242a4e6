//! The geometry of boards, and the parts of a drawing that make the games one family.

mod cell;
mod edge;
mod layout;
mod line;
pub mod regions;
mod side;
mod size;
mod symmetry;
mod targets;

pub use cell::{Cell, cell, column_name, small_number};
pub use edge::{Feature, lattice_of};
pub use layout::{CORNER, EDGE, FRAME, Layout, RULE, add_cross, arrow, towards};
pub use line::Line;
pub use side::{Side, Turn};
pub use size::{Size, size};
pub use symmetry::Symmetry;
pub use targets::Targets;
