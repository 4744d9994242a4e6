//! What goes on every page. Pages of puzzles and of answers are only planned here, and are drawn
//! one at a time later.

use super::answers::{self, Row};
use super::front::{self, Listing};
use super::intro;
use super::lesson;
use super::manuscript::{Chapter, Entry, Manuscript};
use crate::book::printers;
use crate::book::puzzles::grid::{Demands, Grid};
use crate::book::puzzles::misfit;
use crate::book::text::page::{Head, Page};
use crate::book::text::style::Style;
use crate::pdf::Frame;
use crate::problem::{Problem, Problems};
use crate::project::Printer;
use rayon::prelude::*;

pub struct Plan<'a> {
    manuscript: &'a Manuscript<'a>,
    style: &'a Style<'a>,
    page: Page<'a>,
    pub main: Volume<'a>,
    /// The answers, if they are a file of their own.
    pub answers: Option<Volume<'a>>,
    /// The page of each puzzle, and of each answer.
    puzzle_pages: Vec<usize>,
    answer_pages: Vec<usize>,
}

/// The pages of one file.
#[derive(Default)]
pub struct Volume<'a> {
    pub leaves: Vec<Leaf<'a>>,
    pub bookmarks: Vec<(String, usize)>,
}

pub struct Leaf<'a> {
    body: Body<'a>,
    head: Head,
}

enum Body<'a> {
    Set(Frame),
    /// With whether it is the second of two facing pages.
    Puzzles(Grid, &'a [Entry], bool),
    Answers(Vec<(f32, Row<'a>)>),
}

impl<'a> Volume<'a> {
    fn next_page(&self) -> usize {
        self.leaves.len() + 1
    }

    fn add(&mut self, body: Body<'a>, head: Head) {
        self.leaves.push(Leaf { body, head });
    }

    /// Adds a section that opens with its title.
    fn add_section(&mut self, title: &str, pages: Vec<Frame>) {
        for (index, page) in pages.into_iter().enumerate() {
            self.add(Body::Set(page), Head::within(title, index));
        }
    }

    fn add_blank(&mut self) {
        self.add(Body::Set(Frame::default()), Head::None);
    }

    /// Makes the next page a right-hand one, or a left-hand one.
    fn turn_to(&mut self, right: bool) {
        if self.next_page().is_multiple_of(2) == right {
            self.add_blank();
        }
    }
}

impl<'a> Plan<'a> {
    /// More pages need a wider gutter, and a wider gutter may need more pages. It only ever
    /// widens, so this ends.
    pub fn settle(manuscript: &'a Manuscript<'a>, style: &'a Style<'a>) -> Result<Self, Problems> {
        let demands = Problems::gather(manuscript.chapters.iter().map(|chapter| {
            Demands::measure(chapter, manuscript, style).map_err(|it| it.at(&chapter.asked.place))
        }))?;
        let (design, mut pages) = (&manuscript.book.design, 0);
        loop {
            let page = Page::new(design, design.trim, pages, style);
            let grids = manuscript.chapters.iter().zip(&demands).map(|(chapter, demands)| {
                let misfit = || misfit::explain(chapter, demands, design, pages, style);
                let grid = |per_page| demands.grid(per_page, page.room(), style);
                let full = grid(chapter.asked.per_page).ok_or_else(misfit)?;
                // Too few to fill one page have it to themselves.
                let few = Some(chapter.entries.len())
                    .filter(|&count| count < full.per_page && chapter.asked.per_page.is_none());
                Ok::<_, Problem>(few.and_then(|count| grid(Some(count))).unwrap_or(full))
            });
            let plan = Self::new(manuscript, style, page, &Problems::gather(grids)?)?;
            pages = pages.max(plan.main.leaves.len());
            if Page::new(design, design.trim, pages, style) == page {
                return Ok(plan);
            }
        }
    }

    fn new(
        manuscript: &'a Manuscript<'a>,
        style: &'a Style<'a>,
        page: Page<'a>,
        grids: &[Grid],
    ) -> Result<Self, Problems> {
        let (main, puzzle_pages, answer_pages) = Default::default();
        let mut plan =
            Self { manuscript, style, page, main, answers: None, puzzle_pages, answer_pages };
        let (design, room) = (&manuscript.book.design, page.room());
        let column = (page.measure(style), room.1);
        let intro = intro::pages(manuscript, column, style)?;
        plan.main.add(Body::Set(front::title_page(manuscript, room, style)?), Head::None);
        if plan.is_bound() {
            plan.main.add(Body::Set(front::copyright_page(manuscript, room, style)), Head::None);
        }
        // The contents keep their pages until their numbers are known.
        let mut listings = plan.listings(intro.as_ref().map(|(title, _)| title));
        let listed = plan.is_bound() || manuscript.chapters.len() > 1 || intro.is_some();
        let contents = if listed { front::contents(&listings, column, style).len() } else { 0 };
        let contents = plan.main.leaves.len()..plan.main.leaves.len() + contents;
        contents.clone().for_each(|_| plan.main.add_blank());

        let mut starts = Vec::new();
        if let Some((title, pages)) = intro {
            starts.push(plan.open_part());
            plan.main.add_section(&title, pages);
        }
        for (index, (chapter, grid)) in manuscript.chapters.iter().zip(grids).enumerate() {
            starts.extend(plan.add_chapter(index, chapter, grid)?);
        }
        starts.extend(plan.add_answers()?);
        if printers::rules(design).last_page_blank {
            plan.main.add_blank();
        }
        plan.open_part();

        listings.iter_mut().zip(starts).for_each(|(listing, start)| listing.page = start);
        let pages = front::contents(&listings, column, style);
        for (leaf, page) in plan.main.leaves[contents].iter_mut().zip(pages) {
            leaf.body = Body::Set(page);
        }
        plan.main.bookmarks = listings.into_iter().map(|it| (it.title, it.page)).collect();
        Ok(plan)
    }

    fn is_bound(&self) -> bool {
        self.manuscript.book.design.printer != Printer::Home
    }

    /// The contents, with no page numbers yet.
    fn listings(&self, intro: Option<&String>) -> Vec<Listing> {
        let listing = |title: &str, minor| Listing { title: title.to_owned(), page: 0, minor };
        let mut listings: Vec<_> = intro.map(|title| listing(title, false)).into_iter().collect();
        for chapter in &self.manuscript.chapters {
            let title = lesson::title(chapter.game, self.style);
            let lesson = chapter.debut.then(|| listing(&title, self.is_bound()));
            let mut both = [lesson, Some(listing(&chapter.title, false))];
            both.rotate_left(usize::from(self.is_bound()));
            listings.extend(both.into_iter().flatten());
        }
        if !self.manuscript.book.design.separate_answers {
            listings.push(listing(self.style.words.get("book.answers"), false));
        }
        listings
    }

    /// Gives the page on which a new part starts: in a bound book, a right-hand one.
    fn open_part(&mut self) -> usize {
        if self.is_bound() {
            self.main.turn_to(true);
        }
        self.main.next_page()
    }

    /// Gives the pages that the contents list for it.
    fn add_chapter(
        &mut self,
        index: usize,
        chapter: &'a Chapter,
        grid: &Grid,
    ) -> Result<Vec<usize>, Problem> {
        let (room, mut starts) = (self.page.room(), Vec::new());
        let head = || Head::Section(chapter.title.clone());
        if self.is_bound() {
            starts.push(self.open_part());
            self.main
                .add(Body::Set(front::opener(index + 1, chapter, room, self.style)?), Head::None);
        }
        if chapter.debut {
            starts.push(self.main.next_page());
            let title = lesson::title(chapter.game, self.style);
            self.main.add_section(&title, lesson::pages(chapter.game, room, self.style)?);
        }
        if grid.is_spread() && (self.is_bound() || self.manuscript.book.design.booklet) {
            self.main.turn_to(false);
        }
        if !self.is_bound() {
            starts.push(self.main.next_page());
        }
        for entries in chapter.entries.chunks(grid.per_page) {
            self.puzzle_pages.extend(entries.iter().map(|_| self.main.next_page()));
            self.main.add(Body::Puzzles(*grid, entries, false), head());
            if grid.is_spread() {
                self.main.add(Body::Puzzles(*grid, entries, true), head());
            }
        }
        Ok(starts)
    }

    /// Gives the page on which they start, if that is in the main file.
    fn add_answers(&mut self) -> Result<Option<usize>, Problem> {
        let apart = self.manuscript.book.design.separate_answers;
        let pages =
            answers::plan(self.manuscript, &self.puzzle_pages, self.page.room(), self.style)?;
        let last_page = self.main.leaves.len();
        let facing = |entry: &Entry| self.puzzle_pages[entry.number - 1] == last_page;
        // A puzzle never faces its own answer.
        if self.is_bound() && answers::entries(&pages[0]).any(facing) {
            self.main.add_blank();
        }
        let start = (!apart).then(|| self.open_part());
        let volume = if apart { self.answers.insert(Volume::default()) } else { &mut self.main };
        for (index, rows) in pages.into_iter().enumerate() {
            self.answer_pages.extend(answers::entries(&rows).map(|_| volume.next_page()));
            volume.add(
                Body::Answers(rows),
                Head::within(self.style.words.get("book.answers"), index),
            );
        }
        Ok(start)
    }

    /// Draws page `number` of one of this plan's volumes.
    pub fn page(&self, volume: &Volume, number: usize) -> Result<Frame, Problem> {
        let (Leaf { body, head }, style) = (&volume.leaves[number - 1], self.style);
        let body = match body {
            Body::Set(frame) => frame.clone(),
            Body::Puzzles(grid, entries, opposite) => {
                let answer = |entry: &Entry| self.answer_pages[entry.number - 1];
                let entries =
                    entries.iter().map(|it| (it, self.answers.is_none().then(|| answer(it))));
                grid.page(entries, *opposite, self.manuscript, style)?
            }
            Body::Answers(rows) => {
                answers::page(rows, &self.puzzle_pages, self.page.room().0, style)?
            }
        };
        Ok(self.page.compose(number, body, head, style))
    }

    /// Each puzzle's record, with its number and its pages.
    pub fn records(&self) -> String {
        let record = |entry: &Entry| {
            let (number, record) = (entry.number, entry.puzzle.record());
            let (page, answer) = (self.puzzle_pages[number - 1], self.answer_pages[number - 1]);
            let rest = record.trim_start_matches('{');
            format!("{{\"number\":{number},\"page\":{page},\"answer_page\":{answer},{rest}\n")
        };
        self.manuscript.chapters.par_iter().flat_map(|it| &it.entries).map(record).collect()
    }
}
