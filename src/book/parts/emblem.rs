//! Boards as ornament: on the title page, the chapters' first pages and the cover.

use super::lesson;
use crate::book::printers::LEAST_TYPE;
use crate::book::puzzles::slot::Pair;
use crate::book::text::style::Style;
use crate::kit::AnyGame;
use crate::pdf::Frame;
use crate::problem::Problem;
use crate::scene::{Item, Scene};

/// A game's example: its key, or if that is no picture, its last move. It gives away no puzzle.
pub fn of(game: &dyn AnyGame, style: &Style) -> Result<Scene, Problem> {
    let example = lesson::example(game)?;
    if let Some(picture) = example.key(style.ink)?.key.picture {
        return Ok(picture);
    }
    let stills = example.strip(&example.moves(), usize::MAX, style.ink)?;
    Ok(stills.into_iter().nth_back(1).map(|still| still.scene).unwrap_or_default())
}

/// `scene` as large as `room` allows, without whatever type would then be too small to print.
pub fn fitted(mut scene: Scene, game: &dyn AnyGame, room: Pair, style: &Style) -> Frame {
    fn drop_type(items: &mut Vec<Item>, least: f32) {
        items.retain(|item| !matches!(item, Item::Text(text) if (text.size as f32) < least));
        for item in items {
            if let Item::Group(group) = item {
                drop_type(&mut group.items, least);
            }
        }
    }
    let scale = (room.0 / scene.width as f32).min(room.1 / scene.height as f32);
    drop_type(&mut scene.items, (LEAST_TYPE + 0.01) / scale);
    Frame::of_scene(scene, scale, style.palette(game))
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
        let longer = [0, 2, 1].into_iter().chain(3..).filter(|&it| it < rows).take(count % rows);
        let columns = count / rows + longer.filter(|&it| it == row).count();
        let centre = |at| (room.0 / 2.0 + offset(at, columns), room.1 / 2.0 + offset(row, rows));
        centres.extend((0..columns).map(centre));
    }
    (centres, side(rows))
}
