//! A board as text: a line for each row, and a box-drawing character for each piece. A piece may
//! also be typed as the compass letters of its open sides, such as `NE` for `└`.

use super::{failure, record};
use crate::games::pipes::rules::{Board, Flaw};
use crate::games::pipes::{Pipes, draw, network::Network, piece::Piece};
use crate::kit::{Erased, Fragment, Size, size, typed};
use crate::problem::{Problem, excerpt};

/// By mask, from 1.
const SIGNS: [char; 15] =
    ['╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

const HINT: &str = "draw pieces such as ╷ ─ └ ┬, or name their open sides, such as S EW NE ESW";

pub fn write(board: &Board) -> String {
    write_network(&board.start)
}

pub fn write_network(network: &Network) -> String {
    let mut text = String::with_capacity(4 * network.size().area());
    for row in network.rows() {
        for piece in row {
            text.extend([sign(*piece), ' ']);
        }
        text.pop();
        text.push('\n');
    }
    text
}

pub fn sign(piece: Piece) -> char {
    SIGNS[usize::from(piece.mask()) - 1]
}

pub fn read(text: &str) -> Result<Board, Problem> {
    let (shape, masks) = read_masks(text)?;
    record::board(shape, &masks).map_err(|problem| {
        let is_uneven = masks.len() > 1 && matches!(Board::new(shape, &masks), Err(Flaw::Ends(_)));
        if is_uneven && let Some(failure) = failure::uneven(shape, &masks) {
            return failure.explain_over(problem, Erased::<Pipes>::GAME, read_fragment(text).ok());
        }
        problem
    })
}

/// Any pieces at all, with a dot for an empty cell.
pub fn read_fragment(text: &str) -> Result<Fragment, Problem> {
    let (shape, masks) = read_masks(text)?;
    let mut fragment = Fragment::grid(shape)?;
    let pieces = shape.cells().zip(masks).filter(|(_, mask)| *mask != 0);
    let pieces = pieces.map(|(at, mask)| (Piece::new(mask), fragment.layout.centre(at)));
    fragment.scene.items.extend(draw::loose(pieces));
    Ok(fragment)
}

fn read_masks(text: &str) -> Result<(Size, Vec<u8>), Problem> {
    let (mut masks, mut shape) = (Vec::new(), size(0, 0));
    for line in typed::lines(text) {
        let (before, row) = (masks.len(), shape.rows + 1);
        for word in line.split_whitespace() {
            read_word(word, &mut masks).ok_or_else(|| {
                Problem::new(format!("\"{}\" in row {row} is not a piece", excerpt(word)))
                    .hint(HINT)
            })?;
        }
        shape = typed::with_row(shape, masks.len() - before, "piece")?;
    }
    if masks.is_empty() {
        return Err(Problem::new("this board has no pieces").hint(HINT));
    }
    Ok((shape, masks))
}

/// A word is one piece in compass letters, or any number of signs.
fn read_word(word: &str, masks: &mut Vec<u8>) -> Option<()> {
    if word.bytes().all(|letter| letter.is_ascii_alphabetic()) {
        let mask = word.chars().try_fold(0, |mask, letter| {
            let side = 1 << "NESW".find(letter.to_ascii_uppercase())?;
            (mask & side == 0).then_some(mask | side)
        });
        masks.push(mask?);
        return Some(());
    }
    for sign in word.chars() {
        let sign = match sign {
            '.' | '·' => {
                masks.push(0);
                continue;
            }
            '|' => '│',
            '-' => '─',
            '+' => '┼',
            other => other,
        };
        masks.push(SIGNS.iter().position(|&known| known == sign)? as u8 + 1);
    }
    Some(())
}
