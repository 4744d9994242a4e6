//! What a book holds, and the page on which each part of it falls.

pub mod answers;
pub mod emblem;
pub mod front;
pub mod illustration;
pub mod intro;
pub mod lesson;
pub mod manuscript;
pub mod plan;
