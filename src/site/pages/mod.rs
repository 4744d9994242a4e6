//! The content of each kind of page. A file here goes with the templates of the same names.

mod articles;
mod books;
mod daily;
mod games;
mod home;
