//! The pictures that a request draws on, which are dealt in turn.

use super::library::{self, BuiltIn};
use super::making::Search;
use super::master::{Draft, Master};
use super::own;
use crate::games::nonogram::Nonogram;
use crate::games::nonogram::rules::{Board, SIDES};
use crate::kit::logic::{NO, Value, YES};
use crate::kit::pencil::Pencilled;
use crate::kit::refusal::{cannot_make, found_none, size_within};
use crate::kit::{Game, Ledger, Level, Lot, Material, Request, Rng, Size, Stock, size};
use crate::parallel;
use crate::paths::has_extension;
use crate::problem::{Problem, Problems, counted, shown};
use crate::project::files_in;
use std::{path::Path, sync::OnceLock};
use xxhash_rust::xxh3::xxh3_64;

type Played = Pencilled<Nonogram>;

const LEAST_SIDE: i32 = 5;

pub struct Album {
    size: Size,
    level: &'static Level,
    pages: Vec<Page>,
    stock: Stock,
    pub material: Material,
}

/// One picture.
struct Page {
    lot: Lot,
    name: String,
    built_in: Option<BuiltIn>,
    /// Its master and its first grid, if it makes a puzzle. A built-in one is tried only when its
    /// turn comes.
    made: OnceLock<Option<(Master, Draft)>>,
}

fn lot_of(name: &str) -> Lot {
    Lot(xxh3_64(name.as_bytes()))
}

impl Album {
    pub fn open(request: &Request) -> Result<Self, Problems> {
        let (size, level) =
            (size_within::<Played>(request, LEAST_SIDE..=*SIDES.end())?, request.level);
        let mut material = Material { lot_name: Some("picture"), ..Material::default() };
        let pages = match request.setting("pictures") {
            Some(folder) => own_pages(&request.folder.join(folder), request, &mut material)?,
            None => Vec::from_iter(library::suited_to(size).map(|picture| Page {
                lot: lot_of(picture.names[0]),
                name: picture.name(&request.language).to_owned(),
                built_in: Some(picture),
                made: OnceLock::new(),
            })),
        };
        let stock = Stock::new(pages.iter().map(|page| page.lot));
        let album = Self { size, level, pages, stock, material };
        if !album.pages.iter().any(|page| album.made(page).is_some()) {
            let hint = format!("no picture is of that level at that size; try {}", level.size);
            return Err(cannot_make::<Played>(request).hint(hint).into());
        }
        Ok(album)
    }

    fn made<'a>(&self, page: &'a Page) -> Option<&'a (Master, Draft)> {
        let made = page.made.get_or_init(|| {
            let master = page.built_in?.master();
            let draft = Search::new(&master, self.size, Some(self.level.difficulty)).first()?;
            Some((master, draft))
        });
        made.as_ref()
    }

    pub fn freshest(&self, ledger: &Ledger) -> Option<Lot> {
        let mut pages = self.stock.freshest(ledger).map(|place| &self.pages[place]);
        pages.find(|page| self.made(page).is_some()).map(|page| page.lot)
    }

    /// The picture that has this name in any language.
    pub fn lot_named(&self, name: &str) -> Option<Lot> {
        let is_named = |page: &&Page| {
            page.name == name || page.built_in.is_some_and(|picture| picture.names.contains(&name))
        };
        let by_own_name = self.pages.iter().find(|page| page.name == name);
        by_own_name.or_else(|| self.pages.iter().find(is_named)).map(|page| page.lot)
    }

    /// The first grid of a hand's picture or, with `rng`, another.
    pub fn board(
        &self,
        hand: &[Lot],
        rng: Option<&mut Rng>,
    ) -> Result<(Board, Vec<Value>), Problem> {
        let page = self.pages.iter().find(|page| hand == [page.lot]);
        let Some((page, (master, first))) = page.and_then(|page| Some((page, self.made(page)?)))
        else {
            return Err(found_none::<Played>(self.level, self.size));
        };
        let another = rng.and_then(|rng| Search::new(master, self.size, first.level).another(rng));
        let draft = another.as_ref().unwrap_or(first);
        let picture = Some(master.picture(draft, &page.name));
        let solution = self.size.cells().map(|at| if draft.filled.has(at) { YES } else { NO });
        Ok((Board { size: self.size, clues: draft.filled.clues(), picture }, solution.collect()))
    }
}

/// The author's pictures that make a puzzle. Each of the others is named in a warning.
fn own_pages(
    folder: &Path,
    request: &Request,
    material: &mut Material,
) -> Result<Vec<Page>, Problems> {
    material.files = files_in(folder, 1, |_| true)?;
    material.files.retain(|path| {
        ["svg", "png", "jpg", "jpeg"].iter().any(|ending| has_extension(path, ending))
    });
    if material.files.is_empty() {
        let fact = format!("there are no pictures in {}", shown(folder));
        return Err(Problem::new(fact)
            .hint("name a folder of SVG, PNG or JPEG files")
            .about("pictures")
            .into());
    }
    let tried = |path: &std::path::PathBuf| {
        let master =
            own::master(path).map_err(|problem| problem.within(shown(path)).about("pictures"))?;
        Ok::<_, Problem>((own::name(path), first_grid(&master, path, request), master))
    };
    let mut pages: Vec<Page> = Vec::new();
    for (name, (draft, warning), master) in Problems::gather(parallel::map(&material.files, tried))?
    {
        material.warnings.extend(warning);
        let Some(draft) = draft else { continue };
        // Two files may give one name, and each has its turn.
        let namesakes = pages.iter().filter(|page| page.name == name).count();
        let lot = Lot(lot_of(&name).0.wrapping_add(namesakes as u64));
        pages.push(Page { lot, name, built_in: None, made: Some((master, draft)).into() });
    }
    if pages.is_empty() {
        return Err(Problems(std::mem::take(&mut material.warnings)));
    }
    material.readings.push(format!(
        "read {} from {}",
        counted(pages.len(), "picture"),
        shown(folder)
    ));
    Ok(pages)
}

/// An author's picture at the level asked for, or else at the level that it has, with a warning.
fn first_grid(master: &Master, path: &Path, request: &Request) -> (Option<Draft>, Option<Problem>) {
    let (asked, level) = (request.size(), request.level);
    let first = |size, level| Search::new(master, size, level).first();
    if let Some(draft) = first(asked, Some(level.difficulty)) {
        return (Some(draft), None);
    }
    let mut sides: Vec<_> = (LEAST_SIDE..=*SIDES.end()).step_by(5).collect();
    sides.sort_by_key(|side| (2 * side - asked.cols - asked.rows - 1).abs());
    let working = |level| {
        sides.iter().map(|&side| size(side, side)).find(|&size| first(size, level).is_some())
    };
    let draft = first(asked, None);
    let fact = match draft.as_ref().and_then(|draft| Played::level(draft.level?)) {
        Some(other) => format!("{} is {} at {asked}, not {}", shown(path), other.name, level.name),
        None => format!("{} makes no nonogram at {asked}", shown(path)),
    };
    let hint = match (working(Some(level.difficulty)), &draft) {
        (Some(size), _) => format!("it is {} at {size}", level.name),
        (None, Some(_)) => "ask for the level that it has".to_owned(),
        (None, None) => working(None).map_or("use a bolder, simpler picture".to_owned(), |size| {
            format!("it works at {size}")
        }),
    };
    (draft, Some(Problem::new(fact).hint(hint).about("pictures")))
}
