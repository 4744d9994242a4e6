//! The board for a pencil, and the small pictures of keys and strips.

use crate::games::twinline::board::Board;
use crate::games::twinline::draw::{Artist, DISC, TYPE};
use crate::games::twinline::rules::{Move, Owner, State};
use crate::kit::Layout;
use crate::scene::{Paint, Scene, Stroke};

/// A small picture has its numbers as large as its cells allow.
const SMALL_DISC: i32 = 25;
const SMALL_TYPE: i32 = 34;

fn grid(board: &Board) -> (Artist<'_>, Scene) {
    let artist = Artist { board, layout: Layout::bare(board.size()) };
    let mut scene = artist.layout.scene();
    artist.add_grid(&mut scene);
    (artist, scene)
}

/// The numbers stand in open rings, so that a pencil line shows as it passes through.
pub fn sheet(board: &Board) -> Scene {
    let (artist, mut scene) = grid(board);
    artist.add_ghosts(&mut scene);
    scene.add(artist.end_rings(DISC + 5).stroked(Stroke::new(Paint::Accent, 2)));
    scene.add(artist.discs(Owner::Line, DISC).stroked(Stroke::new(Paint::Accent, 3)));
    scene.add(artist.figures(Owner::Line, TYPE, Paint::Ink));
    scene
}

/// A position with the line solid and its twin dashed, and the `next` move picked out.
pub fn still(board: &Board, state: &State, next: Option<Move>) -> Scene {
    let (artist, mut scene) = grid(board);
    let twin = Stroke::new(Paint::Muted, 6).dashed(12, 8).square();
    scene.add(artist.pieces(state, Owner::Twin).stroked(twin));
    scene.add(artist.pieces(state, Owner::Line).stroked(Stroke::new(Paint::Accent, 14)));
    if let Some(step) = next {
        scene.add(artist.edges(&[step.edge()]).stroked(Stroke::new(Paint::Mark, 22)));
        scene.add(artist.edges(&[step.edge()]).stroked(Stroke::new(Paint::Paper, 10)));
    }
    let ring = Stroke::new(Paint::Accent, 3);
    scene.add(artist.discs(Owner::Line, SMALL_DISC).filled(Paint::Paper).outlined(ring));
    scene.add(artist.figures(Owner::Line, SMALL_TYPE, Paint::Ink));
    scene
}
