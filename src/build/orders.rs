//! The puzzles that a whole project asks for, and the catalog that holds them.

use super::output;
use crate::catalog::{Catalog, lock::Lock};
use crate::problem::{Problem, Problems};
use crate::project::{BookFile, Config, Given, LOOSE, Order, Project, Puzzles};
use crate::site::content::Content;
use std::path::Path;

/// The catalog of a project with this lock, and of any `loose` book that is made with it.
pub fn open_catalog(
    project: &Project,
    lock: Lock,
    loose: Option<&BookFile>,
) -> Result<Catalog, Problem> {
    let orders = project.orders().chain(loose.into_iter().flat_map(BookFile::orders));
    let mut catalog = Catalog::new(lock, project.config.seed.as_deref(), orders)?;
    catalog.last_played = Some(project.config.now.last_begun());
    for chapter in project.books.iter().flat_map(|book| &book.chapters) {
        if let Puzzles::Daily { run, dates, .. } = &chapter.puzzles {
            catalog.reprinted.push((run.clone(), dates[0]..=dates[dates.len() - 1]));
        }
    }
    Ok(catalog)
}

/// Writes the catalog's lock, if anything in it has changed.
pub fn save_lock(catalog: &Catalog, path: &Path) -> Result<(), Problem> {
    match catalog.changed_lock()? {
        Some(text) => output::replace(&[(path.to_owned(), text.as_bytes())]),
        None => Ok(()),
    }
}

/// Everything that a build of the project asks for.
pub fn orders(project: &Project) -> Result<Vec<Order>, Problems> {
    orders_with(project, &Content::load(project, false, &Default::default())?)
}

/// The same, with what its drafts and the loose books that `lock` knows of ask for.
pub fn orders_to_keep(project: &Project, lock: &Lock) -> Result<Vec<Order>, Problems> {
    let content = Content::load(project, false, &Default::default())?;
    let mut orders = orders_with(project, &content)?;
    let embeds = content.held_back.iter().flat_map(|draft| &draft.embeds);
    orders.extend(embeds.filter_map(|embed| embed.order()).cloned());
    let config = Some(&project.config);
    let files = lock.loose_files(&project.root).filter(|file| file.exists());
    let loose = Problems::gather(files.map(|file| BookFile::read(&file, LOOSE, config)))?;
    orders.extend(needs(config, &loose)?);
    Ok(orders)
}

fn orders_with(project: &Project, content: &Content) -> Result<Vec<Order>, Problems> {
    let mut orders = needs(Some(&project.config), &project.books)?;
    let embedded = content.orders().chain(content.coming_orders());
    orders.extend(project.config.orders().chain(embedded).cloned());
    Ok(orders)
}

/// All that must be filled before these books are set.
pub(super) fn needs<'a>(
    config: Option<&Config>,
    books: impl IntoIterator<Item = &'a BookFile>,
) -> Result<Vec<Order>, Problems> {
    let of_book = |book: &BookFile| {
        let mut orders = book.needs(config)?;
        for chapter in &book.chapters {
            let Puzzles::Given(boards) = &chapter.puzzles else { continue };
            for (puzzle, place) in boards.iter().cloned() {
                orders.extend(Given { puzzle, place }.scramble_order()?);
            }
        }
        Ok::<_, Problems>(orders)
    };
    Ok(Problems::gather(books.into_iter().map(of_book))?.concat())
}
