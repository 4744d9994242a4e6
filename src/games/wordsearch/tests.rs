//! Word searches against a plain scan; their lists, their spelling and their controls.

use super::press::plan::Plan;
use super::press::spelling::Spelling;
use super::press::themes::BUILT_IN;
use super::press::{mend::mend, notation};
use super::*;
use crate::kit::testing::{at, english, press, stroke, table_after};
use crate::kit::{Key, Ledger, Playable, Publish, Request, Rng, cell};
use crate::problem::Problems;
use std::collections::{HashMap, HashSet};

const SMALL: &str = "
    R A I N B O W
    X C X X X X X
    X X A X X X X
    N I A T X X X
    X N I A R X X
    - rainbow
    - rain
    - cat";

fn plan_of(list: &str, level: usize, size: Option<Size>, language: &str) -> Result<Plan, Problems> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.csv"), list).unwrap();
    let settings = [("list", "list.csv".to_owned())].into();
    let (folder, language) = (folder.path().to_owned(), language.to_owned());
    Plan::new(&Request {
        size,
        settings,
        folder,
        language,
        ..Request::new(&WordSearch::LEVELS[level])
    })
}

fn boards(plan: &Plan, count: u64) -> Vec<Board> {
    let mut ledger = Ledger::default();
    let make = |slot: u64| {
        let hand = plan.choose(&slot.to_string(), &ledger);
        ledger.record(&hand);
        let board = plan.generate(&hand, &mut Rng::new(slot)).unwrap();
        assert_eq!(plan.hand(&board), hand);
        board
    };
    (1..=count).map(make).collect()
}

fn bank(board: &Board) -> Vec<&str> {
    board.words.iter().map(|word| word.shown.as_str()).collect()
}

/// The cells of every place where a text can be read, in any of the eight directions.
fn scan(board: &Board, text: &[char]) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    for from in board.size.cells().filter(|&from| board.letter(from) == text[0]) {
        for (down, across) in (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across))) {
            let cells: Vec<_> = (0..text.len() as i32)
                .map(|steps| cell(from.row + down * steps, from.col + across * steps))
                .collect();
            let reads = cells
                .iter()
                .zip(text)
                .all(|(&at, &letter)| board.size.contains(at) && board.letter(at) == letter);
            let backwards: Vec<_> = cells.iter().rev().copied().collect();
            if reads && (down, across) != (0, 0) && !found.contains(&backwards) {
                found.push(cells);
            }
        }
    }
    found
}

/// Each word's one place outside the longer words.
fn homes(board: &Board) -> Vec<Vec<Cell>> {
    let all: Vec<_> = board.words.iter().map(|word| scan(board, &word.spelt)).collect();
    let home = |places: &Vec<Vec<Cell>>| {
        let is_inside = |place: &Vec<Cell>| {
            all.iter()
                .flatten()
                .any(|long| long.len() > place.len() && place.iter().all(|at| long.contains(at)))
        };
        let own: Vec<_> = places.iter().filter(|place| !is_inside(place)).collect();
        assert_eq!(own.len(), 1, "{}", notation::write(board));
        own[0].clone()
    };
    all.iter().map(home).collect()
}

fn assert_inoffensive(board: &Board, language: &str) {
    let list = include_str!("press/offensive.tsv")
        .lines()
        .find_map(|line| line.strip_prefix(&format!("{language}\t")));
    let homes = homes(board);
    for word in list.unwrap().split(' ') {
        for place in scan(board, &Spelling::of(language).spell(word)) {
            assert!(
                homes.iter().any(|home| place.iter().all(|at| home.contains(at))),
                "{word} in {}",
                notation::write(board)
            );
        }
    }
}

#[test]
fn each_level_hides_its_words_once_in_its_own_directions_evenly_and_crossing() {
    for (level, (count, directions)) in
        WordSearch::LEVELS.iter().zip([(10, 2), (15, 4), (20, 8), (28, 8)])
    {
        for board in boards(&Plan::new(&Request::new(level)).unwrap(), 12) {
            let homes = homes(&board);
            assert_eq!((homes.len(), board.size), (count, level.size));
            let mut uses = HashMap::<_, usize>::new();
            for home in &homes {
                *uses.entry((home[1].row - home[0].row, home[1].col - home[0].col)).or_default() +=
                    1;
            }
            assert_eq!(uses.len(), directions);
            assert!(
                directions == 8
                    || uses.keys().all(|&(down, across)| across == 1 || (down, across) == (1, 0))
            );
            assert!(uses.values().max().unwrap() - uses.values().min().unwrap() <= 2, "{uses:?}");
            assert!(homes.concat().iter().collect::<HashSet<_>>().len() < homes.concat().len());
            assert_inoffensive(&board, "en");
            let own: HashSet<_> = board.words.iter().flat_map(|word| &word.spelt).collect();
            assert!(directions < 8 || board.letters.iter().all(|letter| own.contains(letter)));
        }
    }
}

#[test]
fn words_whose_letters_spell_rude_ones_still_give_a_clean_grid() {
    for (language, list) in
        [("en", "T,shift,hits,this,mists,fuchsia,sass"), ("fr", "T,coupe,conte,tulipe,merle,poste")]
    {
        for board in boards(&plan_of(list, 2, None, language).unwrap(), 10) {
            assert_inoffensive(&board, language);
        }
    }
}

#[test]
fn the_built_in_themes_are_many_long_and_free_of_overlaps() {
    assert!(BUILT_IN.len() >= 150);
    assert_eq!(
        BUILT_IN.iter().map(|theme| &theme.title).collect::<HashSet<_>>().len(),
        BUILT_IN.len()
    );
    for theme in &*BUILT_IN {
        assert!(theme.words.len() >= 30, "{}", theme.title);
        let spelt: Vec<_> = theme.words.iter().map(|word| String::from_iter(&word.spelt)).collect();
        for (word, text) in theme.words.iter().zip(&spelt) {
            assert_eq!(word.spelt, Spelling::of("en").spell(&word.shown));
            let backwards: String = text.chars().rev().collect();
            assert_eq!(
                spelt
                    .iter()
                    .filter(|other| other.contains(text) || other.contains(&backwards))
                    .count(),
                1,
                "{text}"
            );
        }
    }
}

#[test]
fn every_built_in_theme_is_dealt_before_one_returns_and_the_extreme_sizes_work() {
    let dealt = boards(&Plan::new(&Request::new(&WordSearch::LEVELS[0])).unwrap(), 150);
    assert_eq!(dealt.iter().map(|board| &board.title).collect::<HashSet<_>>().len(), 150);
    for level in WordSearch::LEVELS {
        for size in [size(6, 6), size(6, 20), size(30, 30)] {
            for board in
                boards(&Plan::new(&Request { size: Some(size), ..Request::new(level) }).unwrap(), 3)
            {
                assert!(homes(&board).len() >= 4);
            }
        }
    }
}

#[test]
fn a_word_inside_another_has_its_own_place_and_a_reversed_pair_is_refused() {
    let plan = plan_of("Sky,rain,rainbow,level,cloud", 2, None, "en").unwrap();
    assert!(plan.material.warnings[0].to_string().contains("\"rain\" lies inside \"rainbow\""));
    boards(&plan, 20).iter().for_each(|board| assert_eq!(homes(board).len(), 4));
    let refused = plan_of("Kitchen,stop,pans,POTS", 0, None, "en").err().unwrap().to_string();
    assert!(refused.contains("\"stop\" and \"POTS\""), "{refused}");
}

#[test]
fn a_theme_that_fits_is_whole_and_a_longer_one_is_dealt_out_in_turn() {
    let words: Vec<_> = BUILT_IN
        .iter()
        .find(|theme| theme.title == "Trees")
        .unwrap()
        .words
        .iter()
        .map(|word| word.shown.as_str())
        .collect();
    let whole =
        boards(&plan_of(&format!("Trees,{}", words[..12].join(",")), 0, None, "en").unwrap(), 1);
    assert_eq!((whole[0].title.as_str(), whole[0].words.len()), ("Trees", 12));
    let parts =
        boards(&plan_of(&format!("Trees,{}", words[..30].join(",")), 0, None, "en").unwrap(), 3);
    let dealt: Vec<_> = parts.iter().flat_map(bank).collect();
    assert_eq!((dealt.len(), dealt.iter().collect::<HashSet<_>>().len()), (30, 30));
}

#[test]
fn words_that_do_not_fit_are_never_dropped_and_the_size_that_is_offered_works() {
    let list = "Long,hippopotamuses,rhinoceros,chimpanzee";
    let plan = plan_of(list, 0, None, "en").unwrap();
    let refused = plan.lay_out(&plan.portions[0], &mut Rng::new(1)).unwrap_err();
    assert_eq!(refused.hint.as_deref(), Some("set size = \"14x14\""));
    assert_eq!(boards(&plan_of(list, 0, Some(size(14, 14)), "en").unwrap(), 5)[4].words.len(), 3);
}

#[test]
fn each_language_spells_in_its_own_way() {
    let cases = [
        ("en", "Crème brûlée!", "CREMEBRULEE"),
        ("es-MX", "pingüino añejo", "PINGUINOAÑEJO"),
        ("es", "an\u{303}o", "AÑO"),
        ("de", "Größe", "GROESSE"),
        ("fr", "l’œuf d’été", "LOEUFDETE"),
        ("sv", "räksmörgås", "RÄKSMÖRGÅS"),
        ("tr", "iğne", "İĞNE"),
        ("el", "Αϊτός", "ΑΙΤΟΣ"),
        ("ru", "чай ёж", "ЧАЙЁЖ"),
    ];
    for (language, typed, spelt) in cases {
        assert_eq!(String::from_iter(Spelling::of(language).spell(typed)), spelt);
    }
}

#[test]
fn other_alphabets_fill_their_own_grids_and_survive_codes_and_notation() {
    for (language, list) in [
        ("en", "Ζώα,γάτα,σκύλος,άλογο,λύκος"),
        ("ru", "Звери,кошка,собака,лошадь"),
        ("de", "Obst,Äpfel,Süße Nuss,Kiwi"),
    ] {
        let board = boards(&plan_of(list, 0, None, language).unwrap(), 1).remove(0);
        assert_eq!(board.letters.iter().all(char::is_ascii), language == "de");
        assert_eq!(homes(&board).len(), list.matches(',').count());
        let code = crate::kit::Puzzle::<WordSearch>::ungraded(board.clone()).code();
        assert_eq!(crate::kit::Puzzle::<WordSearch>::decode(&code).unwrap().board, board);
        assert_eq!(notation::read(&notation::write(&board)).unwrap(), board);
    }
    let french = Request { language: "fr".into(), ..Request::new(&WordSearch::LEVELS[0]) };
    assert!(WordSearch::plan(&french).err().unwrap().to_string().contains("English only"));
}

#[test]
fn a_mended_typo_changes_its_own_puzzle_and_a_replaced_word_changes_none() {
    let list = "Fruit,aple,pear,plum,cherry\nTrees,oak,elm,birch,willow";
    let mut locked = boards(&plan_of(list, 0, None, "en").unwrap(), 2);
    locked.sort_by(|a, b| a.title.cmp(&b.title));
    let after = |from, to| {
        let plan = plan_of(&list.replace(from, to), 0, None, "en").unwrap();
        [0, 1].map(|board| mend(&plan, &locked[board]).unwrap())
    };
    let [fruit, trees] = after("aple", "apple");
    assert_eq!((bank(&fruit.unwrap()), trees), (vec!["apple", "cherry", "pear", "plum"], None));
    let [fruit, trees] = after("Trees,oak", "Woods,Oak");
    let trees = trees.unwrap();
    assert_eq!((fruit, trees.title.as_str(), &trees.letters), (None, "Woods", &locked[1].letters));
    assert_eq!(after("aple", "banana"), [None, None]);
    assert_eq!(after("aple,", ""), [None, None]);
}

#[test]
fn a_drag_snaps_two_taps_work_from_either_end_and_a_word_inside_another_is_refused() {
    let mut table = table_after::<WordSearch>(notation::read(SMALL).unwrap(), "");
    stroke(&mut table, &["A1", "D1"].map(at));
    assert!(
        english(&table.take_effects().shown.unwrap()).starts_with("That is part of a longer word.")
    );
    stroke(&mut table, &["A1", "D2", "G2"].map(at));
    assert_eq!(table.take_effects().moves, ["A1-G1"]);
    for end in ["A1", "D4", "B2"] {
        stroke(&mut table, &[at(end)]);
    }
    assert_eq!(
        table.take_effects().shown.map(|said| english(&said)).unwrap(),
        "Those letters are not a word of the list."
    );
    press(&mut table, Key::Escape);
    for end in ["D4", "B2"] {
        table.cursor = at(end);
        press(&mut table, Key::Activate);
    }
    assert_eq!(table.take_effects().moves, ["D4-B2"]);
    let hint = table.hint();
    assert_eq!((hint.cells, hint.moves), (vec![at("E5")], vec!["E5-B5".to_owned()]));
}

#[test]
fn sets_that_begin_alike_keep_their_own_words_and_are_known_again() {
    let list = "Set,Theme,Word 1,Word 2,Word 3
1,Pets,cat,dog,rabbit
2,Pets,cat,hamster,parrot
3,Pets,dog,cat,rabbit";
    let plan = plan_of(list, 0, None, "en").unwrap();
    let banks = [["cat", "dog", "rabbit"], ["cat", "hamster", "parrot"], ["cat", "dog", "rabbit"]];
    for (slot, words) in ["1", "2", "3"].into_iter().zip(banks) {
        let hand = &plan.material.appointed[slot].0;
        let board = plan.generate(hand, &mut Rng::new(1)).unwrap();
        assert_eq!(bank(&board), words);
        assert_eq!(&plan.hand(&board), hand);
    }
}

#[test]
fn a_figure_refuses_a_word_of_one_letter_and_too_many_words() {
    let refusal = |words: &str| {
        WordSearch::read_fragment(&format!("C A T\n{words}")).unwrap().err().unwrap().message
    };
    assert_eq!(refusal("- a"), "\"a\" has fewer than two letters");
    assert!(refusal(&"- cat\n".repeat(130)).ends_with("words, not 130"));
}
