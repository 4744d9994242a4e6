//! The library's short ways in. They take words as the command line does.

use crate::catalog::{Seen, Stream, gallery_of};
use crate::games;
use crate::kit::{Request, Verified};
use crate::problem::{Problem, Problems};
use crate::project::Recipe;
use crate::scene::{self, Gallery, Palette};

/// Makes `count` different puzzles: those that `puzzlefolio generate` prints for the same words.
/// `size` is columns by rows, such as `"10x8"`, or `None` for the difficulty's default.
pub fn generate(
    game: &str,
    difficulty: &str,
    size: Option<&str>,
    count: usize,
    seed: &str,
) -> Result<Vec<Verified>, Problems> {
    let (game, size) = (games::named(game)?, size.map(str::parse).transpose()?);
    let recipe =
        Recipe::new(game, Request { size, ..Request::new(game.level_named(difficulty)?) })?;
    let slots: Vec<_> = (1..=recipe.limit(count)?).map(|number| number.to_string()).collect();
    Ok(Stream::new(&recipe, seed.trim()).make(&slots, &mut Seen::new(), &())?)
}

/// Solves a code, a record or a Net ID. `None` means that the board has no solution.
pub fn solve(line: &str) -> Result<Option<Verified>, Problem> {
    games::read_line(line)?.solve()
}

/// The puzzle's starting position as an SVG file.
pub fn svg(puzzle: &Verified) -> Result<String, Problem> {
    let scene = puzzle.table(&[], None)?.draw();
    let gallery = gallery_of([&scene], &Gallery::default())?;
    Ok(scene::svg::file(scene, Palette::Light(puzzle.game().accent()), &gallery))
}
