//! The answers: keys in rows, chapter by chapter, on as few pages as will hold them.

use super::manuscript::{Entry, Manuscript, in_order};
use crate::book::puzzles::card::{Cards, GAP};
use crate::book::text::flow::{Block, Column, Keep, paginate};
use crate::book::text::style::Style;
use crate::pdf::{BLACK, Frame, Pair};
use crate::problem::Problem;

/// How much larger than the least a key's picture may be printed.
const MOST_ZOOM: f32 = 1.5;
/// The same, for the fewer keys to a row that are tried where there are only a [`FEW_PAGES`].
const ENLARGEMENTS: [f32; 2] = [1.6, 1.3];
const FEW_PAGES: usize = 4;
/// The most that rows are moved apart to fill a page.
const MOST_SPREAD: f32 = 6.0 * GAP;

/// One row of a page of answers.
pub enum Row<'a> {
    Heading(Frame),
    Keys(Cards, &'a [Entry]),
}

/// The pages of answers. `pages` has each puzzle's page, in order.
pub fn plan<'a>(
    manuscript: &'a Manuscript,
    pages: &[usize],
    room: Pair,
    style: &Style,
) -> Result<Vec<Vec<(f32, Row<'a>)>>, Problem> {
    let mut rows = measure(manuscript, pages, 1.0, room.0, style)?;
    let fewest = paged(&rows, 1.0, room.1).len();
    // A few keys would be lost on their pages, so they go fewer to a row if that costs no page.
    for enlarged in ENLARGEMENTS.into_iter().filter(|_| fewest <= FEW_PAGES) {
        let larger = measure(manuscript, pages, enlarged, room.0, style)?;
        let each_fits = larger.iter().all(|(_, height)| *height <= room.1 / 2.0);
        if each_fits && paged(&larger, 1.0, room.1).len() <= fewest {
            rows = larger;
            break;
        }
    }
    let pages_at = |zoom| paged(&rows, zoom, room.1);
    // The pictures grow as far as they can without costing a page.
    let (mut zoom, mut most) = (1.0, MOST_ZOOM);
    for _ in 0..8 {
        let between = (zoom + most) / 2.0;
        let pages = pages_at(between);
        let overflows = pages.iter().flatten().any(|(_, (_, height))| *height > room.1);
        if overflows || pages.len() > fewest {
            most = between;
        } else {
            zoom = between;
        }
    }
    let mut pages = Vec::new();
    for page in pages_at(zoom) {
        let left = page.last().map_or(0.0, |(y, (_, height))| room.1 - y - height);
        let gaps = page.iter().filter(|(_, (row, _))| matches!(row, Row::Keys(..))).count();
        let spread = (left / gaps.saturating_sub(1).max(1) as f32).clamp(0.0, MOST_SPREAD);
        // The last page just ends.
        let (spread, mut drop) = (if pages.len() + 1 < fewest { spread } else { 0.0 }, 0.0);
        let placed = page.into_iter().map(|(y, (row, _))| match row {
            Row::Heading(heading) => (y + drop, Row::Heading(heading.clone())),
            Row::Keys(cards, entries) => {
                let y = y + drop;
                drop += spread;
                (y, Row::Keys(cards.zoomed(zoom), entries))
            }
        });
        pages.push(placed.collect());
    }
    Ok(pages)
}

/// The rows on each page of this `height`, with their own heights once they are zoomed.
fn paged<'r, 'a>(
    rows: &'r [(Row<'a>, f32)],
    zoom: f32,
    height: f32,
) -> Vec<Vec<(f32, (&'r Row<'a>, f32))>> {
    let block = |(row, height): &'r (Row<'a>, f32)| {
        let (height, before, keep) = match row {
            Row::Heading(_) => (*height, 1.5 * GAP, Keep::Firmly),
            Row::Keys(cards, entries) => (height + cards.growth(zoom, entries), GAP, Keep::No),
        };
        Block { content: (row, height), height, before, keep }
    };
    paginate(rows.iter().map(block).collect(), height)
}

/// Every row, with its height before any zoom.
fn measure<'a>(
    manuscript: &'a Manuscript,
    pages: &[usize],
    enlarged: f32,
    width: f32,
    style: &Style,
) -> Result<Vec<(Row<'a>, f32)>, Problem> {
    let mut rows = Vec::new();
    for (index, chapter) in manuscript.chapters.iter().enumerate() {
        let mut headings = Column::new(style, width);
        if index == 0 {
            let mut title = style.words.get("book.answers").to_owned();
            // In a file of their own, they must say what they answer.
            if manuscript.design.separate_answers {
                title = format!("{} · {title}", manuscript.design.title);
            }
            headings.add_title(&title, BLACK);
        }
        if manuscript.chapters.len() > 1 {
            let look = style.heading(1).coloured(style.accent(chapter.kind.game));
            headings.add_heading(&chapter.title, look);
        }
        let heading = headings.frame();
        let height = heading.height - GAP / 2.0;
        rows.push((Row::Heading(heading), height));
        let blamed = |problem: Problem| problem.at(&chapter.asked.place);
        let strips = manuscript.design.strips;
        let cards = Cards::fit(&chapter.entries, strips, enlarged, width, style).map_err(blamed)?;
        let row = |_, &entries: &&'a [Entry]| {
            Ok((Row::Keys(cards, entries), cards.row(entries, pages, false, style)?.height))
        };
        let keys: Vec<_> = chapter.entries.chunks(cards.columns).collect();
        rows.extend(in_order(&keys, row).map_err(blamed)?);
    }
    Ok(rows)
}

/// The puzzles whose keys are in these rows.
pub fn entries<'a>(rows: &[(f32, Row<'a>)]) -> impl Iterator<Item = &'a Entry> {
    rows.iter().flat_map(|(_, row)| match row {
        Row::Keys(_, entries) => *entries,
        Row::Heading(_) => &[],
    })
}

/// Draws one of the pages that [`plan`] gave.
pub fn page(
    rows: &[(f32, Row)],
    pages: &[usize],
    width: f32,
    style: &Style,
) -> Result<Frame, Problem> {
    let mut page = Frame::new(width, 0.0);
    for (y, row) in rows {
        match row {
            Row::Heading(heading) => page.put(0.0, *y, heading.clone()),
            Row::Keys(cards, entries) => page.put(0.0, *y, cards.row(entries, pages, true, style)?),
        }
    }
    Ok(page)
}
