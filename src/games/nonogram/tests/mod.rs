mod formats;
mod pictures;
mod play;
mod solving;

use super::Nonogram;
use super::rules::Board;
use crate::kit::logic::Value;
use crate::kit::pencil::{PencilPress, Pencilled};
use crate::kit::{Difficulty, Game, Ledger, Request, Rng};

type Played = Pencilled<Nonogram>;

/// The board whose answer is drawn, with `/` between its rows.
fn board(rows: &str) -> Board {
    Nonogram::read_notation(&rows.replace('/', "\n")).unwrap()
}

fn request(difficulty: Difficulty) -> Request {
    Request::new(Played::level(difficulty).unwrap())
}

/// The first grids of the pictures that a request is dealt, in turn.
fn dealt(request: &Request, count: usize) -> Vec<(Board, Vec<Value>)> {
    let (album, mut ledger) = (Nonogram::plan(request).unwrap(), Ledger::default());
    let rng = &mut Rng::new(1);
    let deal = |_| {
        let hand = Nonogram::choose(&album, "1", &ledger, rng);
        ledger.record(&hand);
        let made = Nonogram::generate(&album, &hand, rng).unwrap();
        assert_eq!(Nonogram::hand(&album, &made.0), hand);
        made
    };
    (0..count).map(deal).collect()
}
