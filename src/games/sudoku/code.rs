//! A board's bits in a code: its side and kind, a jigsaw's regions, a killer's cages and their sums,
//! and for each cell a bit that says whether a given follows.

use super::rules::{Board, Kind, Rules, SIDES, boxes};
use crate::kit::board::regions::Regions;
use crate::kit::code::{Reader, Writer};
use crate::kit::logic::{EMPTY, Value};
use crate::kit::size;

pub fn encode(Board { rules, givens }: &Board, out: &mut Writer) {
    out.put_below(SIDES.iter().filter(|&&side| side < rules.side).count(), SIDES.len());
    out.put_below(rules.kind as usize, Kind::ALL.len());
    if rules.kind == Kind::Jigsaw {
        rules.regions.encode(out);
    }
    rules.cages.encode(out);
    for &sum in &rules.sums {
        out.put_below(sum.into(), rules.house_sum() + 1);
    }
    for &given in givens {
        out.put((given != EMPTY).into(), 1);
        if given != EMPTY {
            out.put_below(usize::from(given) - 1, rules.side);
        }
    }
}

pub fn decode(bits: &mut Reader) -> Option<Board> {
    let side = SIDES[bits.take_below(SIDES.len())?];
    let kind = Kind::ALL[bits.take_below(Kind::ALL.len())?];
    let size = size(side as i32, side as i32);
    let regions = if kind == Kind::Jigsaw { Regions::decode(size, bits)? } else { boxes(side) };
    let mut rules = Rules::new(kind, regions)?;
    if kind == Kind::Killer {
        let (cages, mut sums) = (Regions::decode(size, bits)?, Vec::new());
        for cage in cages.all() {
            let sum = bits.take_below(rules.house_sum() + 1)?;
            sums.push(rules.can_make(sum, cage.count()).then_some(sum as u8)?);
        }
        rules = rules.with_cages(cages, sums);
    }
    let mut givens = vec![EMPTY; size.area()];
    for given in &mut givens {
        if bits.take(1)? == 1 {
            *given = bits.take_below(side)? as Value + 1;
        }
    }
    Some(Board { rules: rules.into(), givens })
}
