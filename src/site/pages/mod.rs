//! The content of each kind of page.

mod articles;
mod books;
mod daily;
mod games;
mod home;
