//! The pages of one file, in order. Those of puzzles and of answers are only planned, and are drawn
//! one at a time later.

use super::answers::Row;
use super::manuscript::Entry;
use crate::book::puzzles::grid::Grid;
use crate::book::text::page::Head;
use crate::pdf::Frame;
use std::sync::Arc;

#[derive(Default)]
pub struct Volume<'a> {
    pub leaves: Vec<Leaf<'a>>,
    pub bookmarks: Vec<(String, usize)>,
}

pub struct Leaf<'a> {
    pub(super) body: Body<'a>,
    pub(super) head: Head,
}

pub(super) enum Body<'a> {
    Set(Frame),
    /// With no margins.
    Whole(Frame),
    Puzzles {
        grid: Arc<Grid>,
        entries: &'a [Entry],
        /// Whether it is the second of two facing pages.
        opposite: bool,
        /// On a worksheet, what stands round them.
        surround: Option<Arc<super::worksheet::Surround>>,
    },
    Answers(Vec<(f32, Row<'a>)>),
}

impl<'a> Volume<'a> {
    pub(super) fn next_page(&self) -> usize {
        self.leaves.len() + 1
    }

    pub(super) fn add(&mut self, body: Body<'a>, head: Head) {
        self.leaves.push(Leaf { body, head });
    }

    /// Adds a section that opens with its title.
    pub(super) fn add_section(&mut self, title: &str, pages: Vec<Frame>) {
        for (index, page) in pages.into_iter().enumerate() {
            self.add(Body::Set(page), Head::within(title, index));
        }
    }

    /// Adds a page with no number.
    pub(super) fn add_plain(&mut self, page: Frame) {
        self.add(Body::Set(page), Head::None);
    }

    /// Makes the next page a right-hand one.
    pub(super) fn turn_to_right(&mut self) {
        if self.next_page().is_multiple_of(2) {
            self.add_plain(Frame::default());
        }
    }

    pub(super) fn turn_to_left(&mut self) {
        if !self.next_page().is_multiple_of(2) {
            self.add_plain(Frame::default());
        }
    }
}
