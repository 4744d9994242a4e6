//! Setting text: type, lines, columns, and the page round them.

mod breaking;
pub mod flow;
pub mod page;
pub mod paragraph;
pub mod quotes;
pub mod style;
pub mod table;
