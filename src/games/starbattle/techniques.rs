//! The ladder of Star Battle.

use super::known::{Known, MOST_SIDE};
use crate::kit::Difficulty::{Easy, Expert, Hard, Medium};
use crate::kit::board::{column_name, regions::CellSet};
use crate::kit::logic::{
    Fact, Findings, Flow, Knowledge, NO, Reason, Technique, Value, Values, YES, rung,
};
use crate::words::Phrase;
use std::ops::{Range, RangeInclusive};

pub const LADDER: &[Technique<Known>] = &[
    rung(Easy, "touching", touching),
    rung(Easy, "full-house", full_house),
    rung(Easy, "last-places", last_places),
    rung(Easy, "region-in-line", |known, findings| counting(known, findings, 1..=1)),
    rung(Medium, "no-room", no_room),
    rung(Medium, "two-lines", |known, findings| counting(known, findings, 2..=2)),
    rung(Hard, "counting", |known, findings| counting(known, findings, 3..=known.side() - 1)),
    rung(Hard, "blocks", blocks),
    rung(Expert, "what-if", what_if),
];

/// The most stars that a what-if may force, so that a reader can follow it.
const MOST_FORCED: usize = 3;

fn all(cells: CellSet, value: Value) -> impl Iterator<Item = Fact> {
    cells.iter().map(move |cell| Fact::Is(cell, value))
}

fn reason(say: Phrase, witnesses: CellSet) -> Reason {
    Reason::new(say, witnesses.iter().collect())
}

fn line_name(known: &Known, line: usize) -> Phrase {
    match line.checked_sub(known.side()) {
        None => (line + 1).into(),
        Some(col) => column_name(col as i32).into(),
    }
}

/// A sentence whose subject is a house.
fn about(key: &'static str, known: &Known, house: usize) -> Phrase {
    Phrase::key(key).with(match house / known.side() {
        0 => Phrase::key("starbattle.row").with(line_name(known, house)),
        1 => Phrase::key("starbattle.column").with(line_name(known, house)),
        _ => Phrase::key("starbattle.region"),
    })
}

fn touching(known: &mut Known, findings: &mut Findings) -> Flow {
    for star in known.stars.iter() {
        findings.conclude(known, all(known.around[star] & known.open, NO), |known| {
            reason(
                Phrase::key("starbattle.why-touching").with(known.size.cell(star)),
                CellSet::only(star),
            )
        })?;
    }
    Ok(())
}

fn full_house(known: &mut Known, findings: &mut Findings) -> Flow {
    for house in 0..known.houses.len() {
        if known.needs[house] == 0 {
            findings.conclude(known, all(known.open_in(house), NO), |known| {
                reason(
                    about("starbattle.why-full", known, house),
                    known.houses[house] & known.stars,
                )
            })?;
        }
    }
    Ok(())
}

fn last_places(known: &mut Known, findings: &mut Findings) -> Flow {
    for house in known.wanting() {
        findings.conclude(known, all(known.forced(house)?, YES), |known| {
            reason(about("starbattle.why-last", known, house), known.houses[house])
        })?;
    }
    Ok(())
}

/// Compares neighbouring lines with regions that need as many stars. If the regions lie within the
/// lines, they supply all of those; if the lines lie within the regions, they take all of those.
fn counting(known: &mut Known, findings: &mut Findings, widths: RangeInclusive<usize>) -> Flow {
    let side = known.side();
    for axis in [0, side] {
        // For each region: a bit for each line in which it has an open cell.
        let mut reaches = [0_u16; MOST_SIDE];
        for (region, reach) in (2 * side..3 * side).zip(&mut reaches) {
            let cells = known.open_in(region);
            *reach = (0..side)
                .map(|line| u16::from(known.houses[axis + line].meets(cells)) << line)
                .sum();
        }
        for (width, first) in
            widths.clone().flat_map(|width| (0..=side - width).map(move |first| (width, first)))
        {
            let (lines, bits) = (axis + first..axis + first + width, ((1 << width) - 1) << first);
            let need: u8 = known.needs[lines.clone()].iter().sum();
            let (mut within, mut reaching) = (0, 0);
            for (reach, &its_need) in reaches.iter().zip(&known.needs[2 * side..3 * side]) {
                within += its_need * u8::from(reach & !bits == 0);
                reaching += its_need * u8::from(reach & bits != 0);
            }
            if within == need {
                let regions = (0..side).filter(|&region| reaches[region] & !bits == 0);
                share(known, findings, lines, regions, "starbattle.why-within")?;
            } else if reaching == need {
                let regions = (0..side).filter(|&region| reaches[region] & bits != 0);
                share(known, findings, lines, regions, "starbattle.why-reaching")?;
            }
        }
    }
    Ok(())
}

/// The open cells of some lines and of some regions, of which one holds all of the other, need as
/// many stars. So no star lies outside the smaller.
fn share(
    known: &mut Known,
    findings: &mut Findings,
    lines: Range<usize>,
    regions: impl Iterator<Item = usize>,
    why: &'static str,
) -> Flow {
    let side = known.side();
    let band = lines.clone().fold(CellSet::NONE, |cells, line| cells | known.open_in(line));
    let cells =
        regions.fold(CellSet::NONE, |cells, region| cells | known.open_in(2 * side + region));
    findings.conclude(known, all((band | cells) - (band & cells), NO), |known| {
        let key = match (lines.start < side, lines.len()) {
            (true, 1) => "starbattle.in-row",
            (true, _) => "starbattle.in-rows",
            (false, 1) => "starbattle.in-column",
            (false, _) => "starbattle.in-columns",
        };
        let place = Phrase::key(key)
            .with(line_name(known, lines.start))
            .with(line_name(known, lines.end - 1));
        reason(Phrase::key(why).with(place), band & cells)
    })
}

fn no_room(known: &mut Known, findings: &mut Findings) -> Flow {
    for house in known.wanting() {
        let (cells, need) = (known.open_in(house), known.needs[house]);
        let crowds = |&cell: &usize| {
            !known.has_room(cells - known.shadow(cell), need - u8::from(cells.has(cell)))
        };
        let crowding: CellSet = suspects(known, cells, need).iter().filter(crowds).collect();
        findings.conclude(known, all(crowding, NO), |known| {
            reason(about("starbattle.why-no-room", known, house), cells)
        })?;
    }
    Ok(())
}

/// A star that leaves a house no room spoils every way of filling it. These are the cells that spoil
/// a few such ways, taken from its two ends.
fn suspects(known: &Known, mut cells: CellSet, need: u8) -> CellSet {
    let mut suspects = known.open;
    while !suspects.is_empty()
        && let Some((first, last)) = cells.first().zip(cells.last())
    {
        if need == 1 {
            suspects &= known.shadow(first) & known.shadow(last);
        } else if !known.around[first].has(last) {
            suspects &= known.shadow(first) | known.shadow(last);
        }
        cells -= CellSet::only(first) | CellSet::only(last);
    }
    suspects
}

/// Two neighbouring lines whose open cells fit in as many 2x2 blocks as they need stars have one
/// star in each block.
fn blocks(known: &mut Known, findings: &mut Findings) -> Flow {
    let side = known.side();
    for line in (0..2 * side - 1).filter(|&line| line != side - 1) {
        let band = known.open_in(line) | known.open_in(line + 1);
        let crossing = if line < side { side..2 * side } else { 0..side };
        // Taken from one end, each block starts at the first crossing line that is still uncovered.
        let (mut blocks, mut rest) = (Vec::new(), band);
        for across in crossing.clone() {
            if rest.meets(known.houses[across]) {
                let block = rest
                    & (known.houses[across] | known.houses[(across + 1).min(crossing.end - 1)]);
                blocks.push(block);
                rest -= block;
            }
        }
        if blocks.len() != usize::from(known.needs[line] + known.needs[line + 1]) {
            continue;
        }
        for block in blocks {
            let beside_all =
                block.iter().fold(known.open - block, |cells, cell| cells & known.shadow(cell));
            let facts = all(beside_all, NO).chain(block.single().map(|star| Fact::Is(star, YES)));
            findings.conclude(known, facts, |known| {
                let key = if line < side {
                    "starbattle.why-blocks-rows"
                } else {
                    "starbattle.why-blocks-columns"
                };
                reason(
                    Phrase::key(key).with(line_name(known, line)).with(line_name(known, line + 1)),
                    block,
                )
            })?;
        }
        // The simpler techniques must clear up round a new star before more blocks are cut.
        if findings.has_progress() {
            break;
        }
    }
    Ok(())
}

/// Stops at the first, since the simpler techniques may then go on at far less cost.
fn what_if(known: &mut Known, findings: &mut Findings) -> Flow {
    let found = known.open.iter().find_map(|cell| Some((cell, failure(known, cell)?)));
    let Some((cell, (stars, house))) = found else { return Ok(()) };
    findings.conclude(known, [Fact::Is(cell, NO)], |known| Reason {
        candidates: stars.iter().map(|star| (star, Values::only(YES))).collect(),
        ..reason(
            about("starbattle.why-what-if", known, house).with(known.size.cell(cell)),
            known.open_in(house),
        )
    })
}

/// Supposes a star, and then those that it forces: the stars, and the house that they leave no room.
fn failure(known: &Known, supposed: usize) -> Option<(CellSet, usize)> {
    let (mut trial, mut star) = (known.clone(), supposed);
    for _ in 0..=MOST_FORCED {
        let shadow = trial.shadow(star);
        trial.learn(Fact::Is(star, YES)).ok()?;
        trial.open -= shadow;
        let mut next = None;
        // Only a house that has just lost cells can have become too tight.
        for house in trial.wanting().filter(|&house| known.open_in(house) != trial.open_in(house)) {
            match trial.forced(house) {
                Ok(forced) => next = next.or(forced.first()),
                Err(_) => return Some((trial.stars - known.stars, house)),
            }
        }
        star = next?;
    }
    None
}
