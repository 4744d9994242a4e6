//! Boards as ornament: on the title page, the chapters' first pages and the cover.

use super::kind::Kind;
use super::manuscript::{Chapter, Manuscript};
use crate::book::text::style::{Style, smallest_type};
use crate::catalog::{Seen, Stream};
use crate::kit::{AnyGame, Ink, Verified};
use crate::parallel;
use crate::pdf::{BLACK, Frame, Pair, WHITE};
use crate::problem::Problem;
use crate::project::{Puzzles, Recipe};
use crate::scene::{Item, Scene};

/// A board as the book prints it, which gives away none of the book's answers.
#[derive(Clone)]
pub struct Showpiece {
    pub puzzle: Scene,
    /// Its key, unless it is one of the book's own puzzles.
    pub solved: Option<Scene>,
}

impl Showpiece {
    fn with_key(puzzle: &Verified, ink: Ink) -> Result<Self, Problem> {
        Ok(Self { puzzle: puzzle.sheet(ink)?.board, solved: puzzle.key(ink)?.key.picture })
    }

    /// The puzzle of the lesson.
    pub fn example(kind: Kind, style: &Style) -> Result<Self, Problem> {
        Self::with_key(&kind.example(style.words)?, style.ink)
    }

    /// A puzzle like those of `chapter`, made for this `purpose` alone; or where none can be, the
    /// chapter's first, unsolved.
    pub fn of(chapter: &Chapter, purpose: &str, manuscript: &Manuscript) -> Result<Self, Problem> {
        let ink = manuscript.design.ink;
        match specimen(chapter, purpose, manuscript) {
            Some(specimen) => Self::with_key(&specimen, ink),
            None => Ok(Self { puzzle: chapter.entries[0].sheet(ink)?.board, solved: None }),
        }
    }

    pub fn solved_or_not(self) -> Scene {
        self.solved.unwrap_or(self.puzzle)
    }

    /// The puzzle, unless it has no figures or pictures and so says little until it is solved.
    pub fn most_telling(self) -> Scene {
        let is_bare =
            smallest_type(&self.puzzle.items).is_infinite() && self.puzzle.pictures().is_empty();
        if is_bare { self.solved_or_not() } else { self.puzzle }
    }
}

/// `None` if the chapter is made of the author's own material or of words, which its key would
/// give away, or if the book has every such puzzle.
fn specimen(chapter: &Chapter, purpose: &str, manuscript: &Manuscript) -> Option<Verified> {
    let Puzzles::Made(order) = &chapter.asked.puzzles else { return None };
    chapter.entries[0].key_picture?;
    if !order.recipe.plan.material().files.is_empty() {
        return None;
    }
    // A board that is larger than its level's usual one would be too fine to make out.
    let mut request = order.recipe.request.clone();
    request.size = request.size.filter(|size| size.area() < request.level.size.area());
    let recipe = Recipe::new(chapter.kind.game, request).ok()?;
    let alike = manuscript.chapters.iter().filter(|other| other.kind.game == chapter.kind.game);
    let identities = alike
        .flat_map(|other| parallel::map(&other.entries, |entry| entry.puzzle.identity()))
        .collect();
    let seed = format!("{} {}", manuscript.catalog.seed(), order.name);
    Stream::new(&recipe, &seed)
        .make(&[purpose], &mut Seen { identities, ..Seen::new() }, &())
        .ok()?
        .pop()
}

/// `scene` as large as `room` allows. If its type would then be too small, pictures do without
/// their captions, and any other board is seen from closer, through a frame.
pub fn window(mut scene: Scene, game: &dyn AnyGame, room: Pair, style: &Style) -> Frame {
    let (across, down) = (room.0 / scene.width as f32, room.1 / scene.height as f32);
    let legible = style.least_scale(&scene, 0.0) * 1.001;
    if across.min(down) >= legible {
        return style.draw(scene, across.min(down), game);
    }
    if !scene.pictures().is_empty() {
        drop_type(&mut scene.items);
        // Its first rows, as far as they make a square.
        let height = scene.height.min(scene.width) as f32;
        let scale = across.min(room.1 / height);
        let mut top = Frame::new(scene.width as f32 * scale, height * scale);
        top.put(0.0, 0.0, style.draw(scene, scale, game));
        return top.cropped();
    }
    let (side, whole) = (room.0.min(room.1), style.draw(scene, legible, game));
    let mut middle = Frame::filled(side - 2.0, side - 2.0, 0.0, WHITE);
    middle.centre((middle.height - whole.height) / 2.0, whole);
    let mut frame = Frame::filled(side, side, 1.0, BLACK);
    frame.put(1.0, 1.0, middle.cropped());
    frame
}

fn drop_type(items: &mut Vec<Item>) {
    items.retain(|item| !matches!(item, Item::Text(_)));
    for item in items {
        if let Item::Group(group) = item {
            drop_type(&mut group.items);
        }
    }
}

/// The centres and the side of `count` equal squares in centred rows, as large as `room` allows.
pub fn squares(count: usize, room: Pair) -> (Vec<Pair>, f32) {
    let side = |rows: usize| (room.0 / count.div_ceil(rows) as f32).min(room.1 / rows as f32);
    let rows =
        (1..=count).reduce(|best, rows| if side(rows) > side(best) * 1.1 { rows } else { best });
    let (rows, mut centres) = (rows.unwrap_or(1), Vec::new());
    let offset = |index: usize, of: usize| (index as f32 - (of - 1) as f32 / 2.0) * side(rows);
    for row in 0..rows {
        // A short row goes in the middle of three, as on a die, or else at the foot.
        let longer =
            [0, 2, 1].into_iter().chain(3..).filter(|&other| other < rows).take(count % rows);
        let columns = count / rows + longer.filter(|&other| other == row).count();
        let centre = |at| (room.0 / 2.0 + offset(at, columns), room.1 / 2.0 + offset(row, rows));
        centres.extend((0..columns).map(centre));
    }
    (centres, side(rows))
}
