//! The board for a pencil, and the small pictures of keys and strips.

use crate::games::twinline::Twinline;
use crate::games::twinline::board::Board;
use crate::games::twinline::draw::{Artist, DISC, TYPE};
use crate::games::twinline::rules::{Move, Owner, State};
use crate::kit::{BOARD_TYPE, Game, Layout, Step};
use crate::scene::{Paint, Scene, Stroke};
use crate::words::Phrase;

/// A small picture has its numbers as large as its cells allow.
const SMALL_DISC: i32 = 25;
const SMALL_TYPE: i32 = 34;
const TWIN: Stroke = Stroke::new(Paint::Muted, 6).dashed(12, 8).square();

fn grid(board: &Board) -> (Artist<'_>, Scene) {
    let artist = Artist { board, layout: Layout::bare(board.size()) };
    let mut scene = artist.layout.scene();
    artist.add_grid(&mut scene);
    (artist, scene)
}

/// The numbers stand in open rings, which a pencil line can pass through.
pub fn sheet(board: &Board) -> Scene {
    let (artist, mut scene) = grid(board);
    add_numbers(&artist, &mut scene);
    scene
}

fn add_numbers(artist: &Artist, scene: &mut Scene) {
    artist.add_ghosts(scene);
    scene.add(artist.end_rings(DISC + 5).stroked(Stroke::new(Paint::Accent, 2)));
    let ring = Stroke::new(Paint::Accent, 3);
    scene.add(artist.discs(Owner::Line, DISC).filled(Paint::Paper).outlined(ring));
    scene.add(artist.figures(Owner::Line, TYPE, Paint::Ink));
}

/// The sheet after each step, with the coordinates that its reason names.
pub fn steps(board: &Board, steps: &[Step]) -> Option<Vec<(Scene, Phrase)>> {
    let artist = Artist { board, layout: Layout::lettered(board.size(), BOARD_TYPE) };
    let mut state = Twinline::start(board);
    let picture = |step: &Step| {
        let (mut scene, mut edges) = (artist.layout.scene(), Vec::new());
        for written in &step.moves {
            let made = Twinline::read_move(board, written)?;
            Twinline::apply(board, &mut state, &made).ok()?;
            edges.push(made.edge());
        }
        artist.add_grid(&mut scene);
        artist.layout.add_coordinates(&mut scene, BOARD_TYPE);
        scene.add(artist.edges(&edges).stroked(Stroke::new(Paint::Tint, 26)));
        scene.add(artist.pieces(&state, Owner::Twin).stroked(TWIN));
        scene.add(artist.pieces(&state, Owner::Line).stroked(Stroke::new(Paint::Accent, 7)));
        add_numbers(&artist, &mut scene);
        Some((scene, step.say.clone()))
    };
    steps.iter().map(picture).collect()
}

/// A position with the line solid and its twin dashed, and the `next` move picked out.
pub fn still(board: &Board, state: &State, next: Option<Move>) -> Scene {
    let (artist, mut scene) = grid(board);
    scene.add(artist.pieces(state, Owner::Twin).stroked(TWIN));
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
