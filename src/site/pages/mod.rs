//! The content of each kind of page.

mod articles;
mod books;
mod calendar;
mod collections;
mod daily;
mod games;
mod home;
mod posts;
mod table_top;

pub use books::downloads;
