//! The puzzles that a whole project asks for, and the catalog that holds them.

use crate::catalog::{Catalog, lock::Lock};
use crate::problem::{Problem, Problems};
use crate::project::{BookFile, Order, Project};
use crate::site::content::Content;
use jiff::civil::Date;

/// The project's catalog, as its lock has it.
pub fn open_catalog(project: &Project) -> Result<Catalog, Problem> {
    Catalog::new(Lock::read(&project.lock())?, project.config.seed.as_deref(), project.orders())
}

/// Everything that the project asks for, with or without its drafts.
pub fn orders(project: &Project, drafts: bool) -> Result<Vec<Order>, Problems> {
    let content = Content::read(project, Date::MAX, false, &Default::default())?;
    let held_back = content.held_back.iter().filter(|_| drafts).flat_map(|draft| &draft.embeds);
    let embedded = content.orders().chain(held_back.filter_map(|embed| embed.order()));
    let mut orders = needs(project, project.books.iter())?;
    orders.extend(project.config.orders().chain(embedded).cloned());
    Ok(orders)
}

pub(super) fn needs<'a>(
    project: &Project,
    books: impl Iterator<Item = &'a BookFile>,
) -> Result<Vec<Order>, Problems> {
    Ok(Problems::gather(books.map(|book| book.needs(Some(&project.config))))?.concat())
}
