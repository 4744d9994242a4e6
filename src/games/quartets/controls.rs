//! Picking tiles up and swapping them, by drag, by two taps or by keys.

use super::Quartets;
use super::describe::tile_at;
use super::rules::{State, Swap, Tile};
use crate::kit::board::small_number;
use crate::kit::{Cell, Input, Key, Status, Table};
use crate::words::Phrase;

#[derive(Default)]
pub struct Controls {
    /// A tile that was tapped, and waits for a second.
    pub picked: Option<Cell>,
    /// Where a press began, and where it is now.
    drag: Option<Swap>,
    /// The two tiles of the last clue.
    pub last_clue: Option<[Tile; 2]>,
    /// How many clues the board has had.
    pub clues: u32,
}

impl Controls {
    /// Lets go of any tile. Clues stay, since the player still knows them after a reset.
    pub fn let_go(&mut self) {
        (self.picked, self.drag) = (None, None);
    }

    /// Whether the tile at `at` is picked or under the finger.
    pub fn holds(&self, at: Cell) -> bool {
        self.picked == Some(at) || self.drag.is_some_and(|drag| drag.0 == at)
    }

    /// Where to draw the tile at `at`: a drag shows its swap before it is made.
    pub fn shown_at(&self, at: Cell) -> Cell {
        match self.drag {
            Some(Swap(a, b)) | Some(Swap(b, a)) if a == at => b,
            _ => at,
        }
    }

    /// The last clue, which stays in view until its tiles share a row.
    pub fn clue(&self, state: &State) -> Option<[Tile; 2]> {
        self.last_clue.filter(|&[a, b]| state.place_of(a).row != state.place_of(b).row)
    }
}

pub fn input(table: &mut Table<Quartets>, input: Input) -> bool {
    match input {
        Input::Press(at) => table.controls.drag = may_move(table, at).then_some(Swap(at, at)),
        Input::Drag { to, .. } => {
            let free = table.state().may_move(to).is_ok();
            if let Some(Swap(from, over)) = &mut table.controls.drag {
                *over = if free { to } else { *from };
            }
        }
        Input::Tap { at, .. } => {
            if table.controls.drag.take().is_some() {
                tap(table, at);
            }
        }
        Input::Drop { from, to } => {
            if table.controls.drag.take().is_some() && from != to {
                swap(table, Swap(from, to));
            }
        }
        Input::Key { key: Key::Activate, .. } => {
            if may_move(table, table.cursor) {
                tap(table, table.cursor);
            }
        }
        Input::Key { key: Key::Escape, .. } => {
            table.controls.drag = None;
            let Some(picked) = table.controls.picked else { return false };
            tap(table, picked);
        }
        Input::Cancel => table.controls.drag = None,
        Input::Rewound => table.controls.let_go(),
        _ => return false,
    }
    true
}

/// Tells the player why not, if the tile cannot be moved.
fn may_move(table: &mut Table<Quartets>, at: Cell) -> bool {
    let Err(reason) = table.state().may_move(at) else { return true };
    table.show(reason);
    false
}

fn tap(table: &mut Table<Quartets>, at: Cell) {
    let said = match table.controls.picked.take() {
        Some(picked) if picked != at => return swap(table, Swap(picked, at)),
        Some(_) => "quartets.put-down",
        None => {
            table.controls.picked = Some(at);
            "quartets.picked"
        }
    };
    table.speak(tile_at(said, table, at));
}

fn swap(table: &mut Table<Quartets>, swap: Swap) {
    table.controls.picked = None;
    if !table.play(&swap) {
        return;
    }
    let (board, state) = (table.board(), table.state());
    let mut said = Phrase::Sentences(Vec::new());
    for at in [swap.0, swap.1] {
        said = said.with(tile_at("quartets.moved", table, at));
        if let Some(group) = state.locked(at.row) {
            let locks = Phrase::key("quartets.locks").with(at.row as u32 + 1);
            said = said.with(locks.with(board.groups[group].name.clone()));
        }
    }
    if state.status() == Status::Playing {
        said = said.with(Phrase::key("quartets.moves-left").with(board.limit - state.spent()));
    }
    table.speak(said);
}

/// The number of clues, after the cells at which the last one's tiles were dealt: `A1↔C4 2`.
pub fn save(table: &Table<Quartets>) -> String {
    let dealt = State::start(table.board());
    table.controls.last_clue.map_or_else(String::new, |[a, b]| {
        Swap(dealt.place_of(a), dealt.place_of(b)).name() + " " + &table.controls.clues.to_string()
    })
}

pub fn restore(table: &mut Table<Quartets>, saved: &str) -> Option<()> {
    table.controls = Controls::default();
    if saved.is_empty() {
        return Some(());
    }
    let (cells, clues) = saved.split_once(' ')?;
    let (Swap(a, b), dealt) = (Swap::named(cells)?, State::start(table.board()));
    let tile = |at| dealt.size().contains(at).then(|| dealt.tile(at));
    let clue = Some([tile(a)?, tile(b)?]).filter(|[a, b]| a.group() == b.group())?;
    table.controls.clues = small_number(clues)?;
    table.controls.last_clue = Some(clue);
    Some(())
}
