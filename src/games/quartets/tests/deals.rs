//! The promises of a deal, and of the built-in groups.

use super::super::Quartets;
use super::super::generate::Shape;
use super::super::library::{
    self,
    pick::{self, Rating},
};
use super::super::press::paper;
use super::super::press::plan::Plan;
use super::super::rules::{Board, State, Tile, counts};
use super::{deal, one_group_at_a_time, request};
use crate::kit::{Difficulty, Ink, Ledger, Publish, Purpose, Puzzle, Request, Rng, size};
use std::collections::BTreeSet;
use xxhash_rust::xxh3::xxh3_64;

fn numbers(board: &Board) -> Vec<usize> {
    board.groups.iter().map(|group| group.number.unwrap()).collect()
}

/// No two tiles of a group share a row but in these head starts, and the count holds.
fn assert_dealt(board: &Board, head_starts: &[u8]) {
    let mut together: Vec<u8> = counts(&board.tiles).as_flattened().to_vec();
    together.retain(|&count| count > 1);
    together.sort_by(|a, b| b.cmp(a));
    assert_eq!([&together, &board.head_starts()], [head_starts; 2]);
    assert!(one_group_at_a_time(board).len() as u32 <= board.needed());
}

#[test]
fn each_tier_has_its_head_starts_count_and_limit() {
    let tiers: [(&[u8], u32, u32); 5] = [
        (&[3, 3, 3, 3, 2, 2, 2, 2], 10, 18),
        (&[3, 3, 2, 2, 2, 2], 13, 19),
        (&[3, 3, 2, 2], 15, 19),
        (&[3, 2, 2], 17, 20),
        (&[2, 2], 19, 21),
    ];
    for (difficulty, (head_starts, needed, limit)) in Difficulty::ALL.into_iter().zip(tiers) {
        for board in (0..200).map(|seed| deal(&request(difficulty, &[]), seed)) {
            assert_dealt(&board, head_starts);
            assert_eq!((board.needed(), board.limit), (needed, limit));
        }
        for rows in ["4", "5", "6", "7", "8"] {
            let board = deal(&request(difficulty, &[("rows", rows)]), 1);
            assert_eq!(board.rows().to_string(), rows);
            assert_eq!(Quartets::grade(&board, &[]), Some(difficulty));
        }
    }
}

#[test]
fn every_shape_is_dealt_but_those_that_small_boards_have_no_room_for() {
    let mut impossible = Vec::new();
    for rows in 4..=8 {
        for (triples, pairs) in (0..=rows).flat_map(|t| (0..=rows - t).map(move |p| (t, p))) {
            let shape = Shape { rows, triples, pairs };
            for seed in 0..10 {
                match shape.deal(library::all()[..rows].to_vec(), 99, &mut Rng::new(seed)) {
                    Some(board) => assert_dealt(&board, &shape.head_starts()),
                    None if seed == 0 => impossible.push(shape),
                    None => assert_eq!(impossible.last(), Some(&shape)),
                }
            }
        }
    }
    let on = |rows| {
        impossible.iter().filter(move |shape| shape.rows == rows).map(|shape| shape.head_starts())
    };
    assert_eq!(on(4).collect::<Vec<_>>(), [&[2][..], &[3], &[3, 2], &[3, 3], &[3, 3, 2]]);
    assert_eq!(on(8).count(), 0);
}

#[test]
fn a_year_of_dailies_is_half_size_and_prints_in_black() {
    for (difficulty, day) in Difficulty::ALL.into_iter().cycle().zip(0..366) {
        let board = deal(&Request { purpose: Purpose::Daily, ..request(difficulty, &[]) }, day);
        assert_dealt(&board, &[2, 2]);
        assert_eq!((board.rows(), board.needed(), board.limit), (4, 7, 11));
        assert!(paper::sheet(&Puzzle::ungraded(board), Ink::Black).is_ok());
    }
}

#[test]
fn groups_that_depend_on_colour_stay_off_paper() {
    let colour = |board: &Board| numbers(board).iter().any(|&n| pick::rating(n) == Rating::Colour);
    let screen = request(Difficulty::Hard, &[]);
    let paper = Request { purpose: Purpose::Paper, ..screen.clone() };
    assert!(!(0..300).any(|seed| colour(&deal(&paper, seed))));
    let board = (0..300).map(|seed| deal(&screen, seed)).find(colour).unwrap();
    let puzzle = Puzzle::ungraded(board);
    assert!(paper::sheet(&puzzle, Ink::Black).unwrap_err().message.contains("lost in black ink"));
    assert!(paper::sheet(&puzzle, Ink::Colour).is_ok());
}

#[test]
fn no_place_gives_a_head_start_or_a_slot_away() {
    let (mut in_triple, mut first_slot) = ([0; 32], [0; 32]);
    for board in (0..3200).map(|seed| deal(&request(Difficulty::Hard, &[]), seed)) {
        let counts = counts(&board.tiles);
        for (index, tile) in board.tiles.iter().enumerate() {
            in_triple[index] += u32::from(counts[index / 4][tile.group()] == 3);
            first_slot[index] += u32::from(tile.slot() == 0);
        }
    }
    // Four standard deviations on each side of 300 and of 800.
    assert!(in_triple.iter().all(|count| (234..366).contains(count)), "{in_triple:?}");
    assert!(first_slot.iter().all(|count| (702..898).contains(count)), "{first_slot:?}");
}

/// Whether a tile of either group fits the other.
fn overlap(a: usize, b: usize) -> bool {
    let takes_from = |group, other| {
        let mut shown = pick::claims(other).take(4);
        shown.any(|tile| pick::claims(group).any(|fitting| fitting == tile))
    };
    takes_from(a, b) || takes_from(b, a)
}

#[test]
fn every_built_in_group_is_dealt_and_never_with_one_that_it_overlaps() {
    let mut dealt = BTreeSet::new();
    for (difficulty, seed) in Difficulty::ALL.into_iter().cycle().zip(0..2500) {
        let numbers = numbers(&deal(&request(difficulty, &[]), seed));
        for (index, &a) in numbers.iter().enumerate() {
            assert!(!numbers[..index].iter().any(|&b| overlap(a, b)));
        }
        dealt.extend(numbers);
    }
    assert!(dealt.len() == library::all().len() && dealt.len() >= 400);
    let named = |name| library::all().iter().position(|group| group.name == name).unwrap();
    // A shared tile, a tile that fits both, and neither.
    assert!(overlap(named("Fruit"), named("You peel them")));
    assert!(overlap(named("Birds"), named("Extinct")));
    assert!(!overlap(named("Birds"), named("Tools")));
}

/// The fewest boards after which a group returns, in a set of `count`.
fn shortest_rest(request: &Request, count: i32, seed: u64) -> Option<i32> {
    let (plan, mut ledger) = (Plan::new(request).unwrap(), Ledger::default());
    let mut last_seen = std::collections::HashMap::new();
    let mut rests = Vec::new();
    for slot in 0..count {
        ledger.turn_to(seed, Some(slot).filter(|_| plan.is_daily));
        let hand = plan.choose("1", &ledger);
        ledger.record(&hand);
        assert_eq!(hand.len(), plan.shape.rows);
        rests.extend(hand.into_iter().filter_map(|lot| Some(slot - last_seen.insert(lot, slot)?)));
    }
    rests.into_iter().min()
}

#[test]
fn a_chapter_of_twenty_repeats_no_group_and_three_years_of_dailies_none_within_45_days() {
    for difficulty in Difficulty::ALL {
        let chapter = Request { purpose: Purpose::Paper, ..request(difficulty, &[]) };
        for seed in 0..20 {
            assert_eq!(shortest_rest(&chapter, 20, seed), None, "{difficulty:?} {seed}");
        }
        let dailies = Request { purpose: Purpose::Daily, ..chapter };
        let rest = shortest_rest(&dailies, 3 * 365, 1).unwrap();
        assert!(rest > 45, "{difficulty:?}: {rest}");
    }
}

#[test]
fn plays_on_english_words_are_dealt_only_in_english() {
    let has_pun = |language: &str| {
        let request = Request { language: language.into(), ..request(Difficulty::Expert, &[]) };
        (0..30)
            .flat_map(|seed| numbers(&deal(&request, seed)))
            .any(|n| pick::rating(n) == Rating::Pun)
    };
    assert_eq!(["en", "en-US", "fr", "nl"].map(has_pun), [true, true, false, false]);
}

#[test]
fn a_sorted_board_is_scrambled_and_no_other() {
    for rows in 2..=8 {
        let tiles: Vec<_> = (0..4 * rows).map(Tile).collect();
        let sorted = Board::new(library::all(), &tiles, 4);
        let board = Quartets::scramble(&sorted, &mut Rng::new(1)).unwrap();
        assert!(board.head_starts().iter().all(|&together| together < 4));
        assert!(Quartets::solve(&board).unwrap().answer.is_some());
        assert!(Quartets::scramble(&board, &mut Rng::new(1)).is_none());
    }
}

#[test]
fn built_in_groups_and_tiles_keep_their_numbers() {
    let faces = library::all()[..149].iter().flat_map(|group| &group.faces);
    let text: String = faces.map(|face| format!("{} {:?}", face.label, face.picture)).collect();
    assert_eq!(xxh3_64(text.as_bytes()), 11_904_494_528_158_197_859, "add at the end only");
}

#[test]
fn a_mirrored_board_is_the_same_puzzle_and_another_deal_is_not() {
    let identity = |board: &Board| Quartets::identity(board, &State::start(board));
    let board = deal(&request(Difficulty::Medium, &[]), 1);
    let changed = |change: fn(&mut Board)| {
        let mut other = board.clone();
        change(&mut other);
        identity(&Board::new(&other.groups, &other.tiles, other.limit))
    };
    assert_eq!(changed(|board| board.tiles.reverse()), identity(&board));
    assert_eq!(
        changed(|board| board.tiles.chunks_mut(4).for_each(<[_]>::reverse)),
        identity(&board)
    );
    assert_ne!(changed(|board| board.tiles.swap(0, 31)), identity(&board));
    assert_ne!(changed(|board| board.groups.swap(0, 1)), identity(&board));
}

#[test]
fn a_request_that_cannot_be_dealt_says_which_setting_is_at_fault() {
    let fault = |request: Request| {
        let problem = Plan::new(&request).err().unwrap().0.remove(0);
        format!("{}: {}", problem.setting.unwrap(), problem.message)
    };
    let with = |settings| request(Difficulty::Medium, settings);
    let faults = [
        with(&[("rows", "4"), ("head_starts", "2, 3")]),
        with(&[("rows", "4"), ("head_starts", "2,2,2,2,2")]),
        with(&[("head_starts", "3,4")]),
        with(&[("rows", "9")]),
        Request { size: Some(size(5, 8)), ..with(&[]) },
        Request { size: Some(size(4, 8)), ..with(&[("rows", "6")]) },
    ];
    let expected = [
        "head_starts: the head starts [3, 2] cannot be dealt on 4 rows",
        "head_starts: 5 head starts do not fit 4 rows",
        "head_starts: \"4\" is not a head start",
        "rows: quartets cannot be dealt on \"9\" rows",
        "size: quartets cannot be dealt at 5x8",
        "rows: the size has 8 rows, but `rows` is 6",
    ];
    assert_eq!(faults.map(fault), expected);
}
