//! Pieces of line, the moves that draw and rub them out, and the win condition.
//!
//! Every edge is drawn together with its twin. Until a piece meets a number or a ghost, nobody
//! knows whether it is part of the line or of the twin, so the two swap if a join calls for that.

use super::board::{Board, MOST_CELLS};
use super::sides::Sides;
use crate::kit::{Cell, Side};
use crate::words::Phrase;
use std::iter::successors;

/// The step from a cell to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub from: Cell,
    pub side: Side,
}

impl Edge {
    pub fn all_from(from: Cell) -> [Self; 4] {
        Side::ALL.map(|side| Self { from, side })
    }

    /// `None` unless the cells are side by side.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::all_from(from).into_iter().find(|edge| edge.to() == to)
    }

    pub fn to(self) -> Cell {
        self.from.step(self.side)
    }

    /// The same edge, from its other end.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { from: self.to(), side: self.side.opposite() }
    }

    #[must_use]
    pub fn twin(self, board: &Board) -> Self {
        Self { from: board.twin(self.from), side: self.side.opposite() }
    }

    /// The phrase `key`, with the names of the two cells in its first slots.
    pub fn phrase(self, key: &'static str) -> Phrase {
        Phrase::key(key).with(self.from).with(self.to())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Draw(Edge),
    Rub(Edge),
}

impl Move {
    pub fn edge(self) -> Edge {
        let (Self::Draw(edge) | Self::Rub(edge)) = self;
        edge
    }

    /// `A1-B1` draws an edge, and `A1xB1` rubs it out.
    pub fn write(self) -> String {
        let mut text = self.edge().from.name();
        text.push(if matches!(self, Self::Draw(_)) { '-' } else { 'x' });
        text + &self.edge().to().name()
    }

    pub fn read(text: &str) -> Option<Self> {
        let (at, sign) =
            text.char_indices().find(|(_, sign)| matches!(sign, '-' | '–' | 'x' | 'X' | '×'))?;
        let (from, to) = (text.get(..at)?, text.get(at + sign.len_utf8()..)?);
        let edge = Edge::between(Cell::named(from)?, Cell::named(to)?)?;
        Some(if matches!(sign, '-' | '–') { Self::Draw(edge) } else { Self::Rub(edge) })
    }
}

/// Which of the two lines a cell is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Line,
    Twin,
}

impl Owner {
    /// Numbers are on the line, and ghosts on the twin.
    fn of_label(label: i32) -> Option<Self> {
        (label != 0).then_some(if label > 0 { Self::Line } else { Self::Twin })
    }

    fn other(self) -> Self {
        if self == Self::Line { Self::Twin } else { Self::Line }
    }
}

/// What has been drawn. No piece branches, loops, meets its twin or has its numbers out of order.
#[derive(Clone, Debug)]
pub struct State {
    links: [Sides; MOST_CELLS],
    /// Meaningless for a cell with no links.
    owners: [Owner; MOST_CELLS],
    /// How many edges there are, not counting their twins.
    edges: usize,
    pub moves: u32,
    /// Where the last move ended.
    pub tip: Cell,
}

impl State {
    pub fn new(board: &Board) -> Self {
        let (links, owners) = ([Sides::NONE; MOST_CELLS], [Owner::Line; MOST_CELLS]);
        Self { links, owners, edges: 0, moves: 0, tip: board.numbers()[0] }
    }

    /// The sides by which a line leaves a cell.
    pub fn links(&self, board: &Board, at: Cell) -> Sides {
        self.links[board.index(at)]
    }

    pub fn has(&self, board: &Board, edge: Edge) -> bool {
        board.size().contains(edge.from) && self.links(board, edge.from).has(edge.side)
    }

    pub fn has_same_edges(&self, other: &Self) -> bool {
        self.links == other.links
    }

    /// The line that has been drawn through a cell, if any.
    pub fn owner(&self, board: &Board, at: Cell) -> Option<Owner> {
        self.links(board, at).first().map(|_| self.owners[board.index(at)])
    }

    /// Whether a cell is a ghost, or has the twin drawn through it.
    pub fn is_twins(&self, board: &Board, at: Cell) -> bool {
        board.label(at) < 0 || self.owner(board, at) == Some(Owner::Twin)
    }

    /// How many more edges a cell needs.
    pub fn lacks(&self, board: &Board, at: Cell) -> u8 {
        board.edges_wanted(at) - self.links(board, at).size()
    }

    /// The edges of a piece, from `first` onwards.
    pub fn follow(&self, board: &Board, first: Option<Edge>) -> impl Iterator<Item = Edge> {
        successors(first, move |edge| {
            let onward = self.links(board, edge.to()).without(edge.side.opposite());
            Some(Edge { from: edge.to(), side: onward.first()? })
        })
    }

    /// The cells of the piece that has an end at `end`, from there.
    pub fn piece(&self, board: &Board, end: Cell) -> impl Iterator<Item = Cell> {
        let first = self.links(board, end).first().map(|side| Edge { from: end, side });
        std::iter::once(end).chain(self.follow(board, first).map(Edge::to))
    }

    /// The far end of the piece that has an end at `end`, and the first label on the way, or 0.
    fn survey(&self, board: &Board, end: Cell) -> (Cell, i32) {
        self.piece(board, end)
            .fold((end, 0), |(_, label), at| (at, if label == 0 { board.label(at) } else { label }))
    }

    /// Whether an edge may be drawn, and if so which line it would be on.
    pub fn judge(&self, board: &Board, edge: Edge) -> Result<Owner, Phrase> {
        let (from, to) = (edge.from, edge.to());
        if !board.size().contains(from) || !board.size().contains(to) {
            return Err(Phrase::key("twinline.off-board"));
        }
        if self.has(board, edge) {
            return Err(edge.phrase("twinline.joined-already"));
        }
        if let Some(full) = [from, to].into_iter().find(|&at| self.lacks(board, at) == 0) {
            let key = if board.is_end(full) { "twinline.full-end" } else { "twinline.full" };
            return Err(Phrase::key(key).with(full));
        }
        let ((tail, behind), (head, ahead)) = (self.survey(board, from), self.survey(board, to));
        if tail == to {
            return Err(edge.phrase("twinline.loop"));
        }
        if behind * ahead < 0 && board.label(to) < 0 {
            return Err(Phrase::key("twinline.ghost-closed").with(to));
        }
        if behind * ahead < 0 || tail == board.twin(to) {
            return Err(edge.phrase("twinline.meets-twin"));
        }
        if behind * ahead > 0 && behind.abs_diff(ahead) != 1 {
            let skip = edge.phrase("twinline.out-of-order");
            return Err(skip.with(behind.unsigned_abs()).with(ahead.unsigned_abs()));
        }
        if board.is_end(tail) && board.is_end(head) && self.edges + 2 < board.pairs() {
            return Err(edge.phrase("twinline.too-soon"));
        }
        let drawn = self.owner(board, from).or(self.owner(board, to));
        Ok(Owner::of_label(behind + ahead).or(drawn).unwrap_or(Owner::Line))
    }

    pub fn apply(&mut self, board: &Board, step: Move) -> Result<(), Phrase> {
        let edge = step.edge();
        match step {
            Move::Draw(_) => {
                let owner = self.judge(board, edge)?;
                self.claim(board, edge.from, owner);
                self.claim(board, edge.to(), owner);
                self.edges += 1;
            }
            Move::Rub(_) if self.has(board, edge) => self.edges -= 1,
            Move::Rub(_) => return Err(edge.phrase("twinline.not-joined")),
        }
        let twin = edge.twin(board);
        for Edge { from, side } in [edge, edge.reversed(), twin, twin.reversed()] {
            let links = &mut self.links[board.index(from)];
            match step {
                Move::Draw(_) => links.add(side),
                Move::Rub(_) => *links = links.without(side),
            }
        }
        (self.moves, self.tip) = (self.moves + 1, edge.to());
        Ok(())
    }

    /// Gives `owner` the piece that has an end at `end`, and the other line its twin.
    fn claim(&mut self, board: &Board, end: Cell, owner: Owner) {
        if self.owner(board, end) != Some(owner) {
            let mut owners = self.owners;
            for at in self.piece(board, end) {
                owners[board.index(at)] = owner;
                owners[board.index(board.twin(at))] = owner.other();
            }
            self.owners = owners;
        }
    }

    /// Whether the line runs from 1 through the numbers in order, ends on the last, and has one
    /// cell of every pair. This trusts nothing that [`State::judge`] let through.
    pub fn is_won(&self, board: &Board) -> bool {
        let mut filled = [false; MOST_CELLS];
        let (mut cells, mut met) = (0, 0);
        for at in self.piece(board, board.numbers()[0]) {
            let Some(&next) = board.numbers().get(met) else { return false };
            if filled[board.index(board.twin(at))] || (board.label(at) != 0 && at != next) {
                return false;
            }
            filled[board.index(at)] = true;
            cells += 1;
            met += usize::from(at == next);
        }
        cells == board.pairs() && met == board.numbers().len()
    }
}
