//! Setting text: type, lines, columns, and the page round them.

pub mod flow;
pub mod page;
pub mod paragraph;
pub mod style;
pub mod table;
