//! `board("pipes/daily")` and `board("pipes/hard/3")` in an author's template. The engine cannot
//! borrow the site, so there a name is only checked, where a mistake has a line, and leaves a mark.
//! The board is drawn in its place afterwards.

use super::Filled;
use crate::problem::Problem;
use crate::project::Project;
use crate::site::Site;

/// What stands round a board's name. No text can hold it, since `<` is escaped.
const MARK_START: &str = "<!--puzzlefolio:board ";
const MARK_END: &str = "-->";

/// The name of each collection with its number of puzzles, and of each run of dailies with none.
pub struct Placeable(Vec<(String, Option<usize>)>);

impl Placeable {
    pub fn of(project: &Project) -> Self {
        let orders = project.config.collections.iter().map(|collection| &collection.order);
        let collections = orders.map(|order| (order.name.clone(), Some(order.slots.len())));
        let dailies = project.config.dailies.iter().map(|run| (run.name(), None));
        Self(dailies.chain(collections).collect())
    }

    pub fn mark(&self, name: &str) -> Result<String, Problem> {
        let is_meant = |(known, count): &(String, Option<usize>)| match count {
            None => known == name,
            Some(count) => numbered(name).is_some_and(|(collection, number)| {
                collection == known && (1..=*count).contains(&number)
            }),
        };
        if self.0.iter().any(is_meant) {
            return Ok([MARK_START, name, MARK_END].concat());
        }
        let example = |(known, count): &(String, Option<usize>)| match count {
            Some(count) => format!("{known}/{count}"),
            None => known.clone(),
        };
        Err(Problem::unknown("board", name, self.0.iter().map(example)))
    }
}

fn numbered(name: &str) -> Option<(&str, usize)> {
    let (collection, number) = name.rsplit_once('/')?;
    Some((collection, number.parse().ok()?))
}

impl Site {
    /// A rendered template, with a board for each mark.
    pub(super) fn place_boards(&self, at: &str, rendered: String) -> Result<Filled, Problem> {
        if !rendered.contains(MARK_START) {
            return Ok(Filled { html: rendered, has_board: false });
        }
        let mut pieces = rendered.split(MARK_START);
        let mut html = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once(MARK_END)) {
            html += &self.placed_board(at, name)?;
            html += rest;
        }
        Ok(Filled { html, has_board: true })
    }

    fn placed_board(&self, at: &str, name: &str) -> Result<String, Problem> {
        let config = &self.project.config;
        let collected = numbered(name).and_then(|(wanted, number)| {
            let mut orders = config.collections.iter().map(|collection| &collection.order);
            let order = orders.find(|order| order.name == wanted)?;
            Some(self.catalog.puzzle(&order.name, order.slots.get(number.checked_sub(1)?)?))
        });
        let board = match collected {
            Some(puzzle) => self.boards(at).hero(puzzle, false, Vec::new())?,
            None => self.todays_board(at, config.daily_named(name)?)?,
        };
        Ok(format!("<div class=\"placed\">{board}</div>"))
    }
}
