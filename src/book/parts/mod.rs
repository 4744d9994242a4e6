//! What a book holds, and the page on which each part of it falls.

mod answers;
pub mod emblem;
pub mod front;
mod hints;
pub mod kind;
mod lesson;
pub mod manuscript;
mod opener;
pub mod plan;
pub mod prose;
mod steps;
pub mod volume;
mod worksheet;
