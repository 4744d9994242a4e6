//! Boards as codes, notation and records, and words on tiles.

use super::super::draw::SCREEN;
use super::super::group::Face;
use super::super::press::notation;
use super::super::press::record::BoardRecord;
use super::super::{Quartets, library};
use super::lesson;
use crate::kit::{Puzzle, Rng};
use crate::scene::advance;
use skrifa::{FontRef, MetadataProvider, instance::LocationRef, instance::Size};

const LESSON: &str = "\
apple  | banana | hammer  | pear
owl    | bus    | parrot  | saw
grapes | taxi   | spanner | screwdriver
car    | eagle  | lorry   | flamingo
limit 8
";

const OWN: &str = "\
x \\| y | pear   | apple | \\<b>
naïve  | banana | cat   | grapes
limit 5
Odd | x \\| y <word> | \\<b> <word> | naïve <word> | cat <0123456789abcdef.png>
Fruit | apple <word> | banana <word> | grapes <word> | pear <word>
";

#[test]
fn codes_open_the_boards_that_they_always_have() {
    let own = "qu18mQAPl0NfQw0IU7cTSGPpd1owiqJYaXE08gHL0aTapjHZq2CFtMhvInPCEIRLS531c40l6x1y-gnC\
               dRUMDepxBBMNbeEvXrhHK9RbkqvFaJNkFZcHSjicEovTtH";
    for (code, text) in [("qu15mJ8nppw6kUQErdBhoJ08mfget", LESSON), (own, OWN)] {
        let puzzle = Puzzle::<Quartets>::decode(code).unwrap();
        assert_eq!([notation::write(&puzzle.board), puzzle.code()], [text, code]);
        assert_eq!(notation::read(text).unwrap(), puzzle.board);
        let json = serde_json::to_string(&BoardRecord::of(&puzzle.board)).unwrap();
        assert_eq!(
            serde_json::from_str::<BoardRecord>(&json).unwrap().read().unwrap(),
            puzzle.board
        );
    }
}

#[test]
fn notation_is_read_as_people_type_it() {
    let typed =
        LESSON.to_uppercase().replace('\n', " |\r\n\n  | ").replace("| LIMIT 8 |", "Limit: 8");
    assert_eq!(notation::read(typed.trim_end_matches([' ', '|'])).unwrap(), lesson().board);
    // With no limit, a board has medium's allowance of four over the five swaps needed.
    assert_eq!(notation::read(&LESSON.replace("limit 8", "")).unwrap().limit, 9);
}

#[test]
fn a_faulty_board_is_refused_with_its_cause() {
    let faults = [
        (LESSON.replace("owl", "emu"), "\"emu\" is not a built-in tile"),
        (LESSON.replace("owl", "cat"), "these tiles do not make up whole built-in groups"),
        (LESSON.replace("owl    |", ""), "cannot read the line \"bus    | parrot  | saw\""),
        (LESSON.replace("limit 8", "limit 0"), "the move limit is 0"),
        (LESSON.repeat(3), "this board has more than 8 rows or groups"),
        (OWN.replacen("cat", "pear", 1), "\"pear\" is on the board twice"),
        (OWN.replace("cat", "PEAR"), "\"pear\" is in both \"Odd\" and \"Fruit\""),
        (OWN.replacen("cat", "dog", 1), "unknown tile \"dog\""),
        (String::new(), "this board has 0 tiles in 0 groups"),
    ];
    for (text, message) in faults {
        assert_eq!(notation::read(&text).unwrap_err().message, message);
    }
}

#[test]
fn no_letter_is_wider_than_its_estimate() {
    let font = FontRef::new(notosans::REGULAR_TTF).unwrap();
    let metrics = font.glyph_metrics(Size::new(100.0), LocationRef::default());
    let too_narrow = (' '..='ſ').chain('Ά'..='ώ').chain('Ѐ'..='џ').filter_map(|letter| {
        let width = metrics.advance_width(font.charmap().map(letter)?)?;
        (width > advance(letter) as f32).then_some((letter, width))
    });
    assert_eq!(too_narrow.collect::<Vec<_>>(), []);
}

#[test]
fn any_label_fits_its_tile_and_loses_no_letter() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let letters = ['W', 'i', 'e', 'ж', 'o', 'm', 'n', '-', ' '];
        let typed: String = (0..rng.below(40)).map(|_| *rng.pick(&letters).unwrap()).collect();
        let face = Face::new(&format!("a{typed}"), rng.chance(50).then(String::new)).unwrap();
        let lettering = SCREEN.lettering(&face);
        let width = |line: &String| line.chars().map(advance).sum::<i32>() * lettering.size / 100;
        assert!(lettering.lines.iter().all(|line| width(line) <= 108) && lettering.height() <= 60);
        assert_eq!(
            lettering.lines.concat().replace([' ', '-'], ""),
            face.label.replace([' ', '-'], "")
        );
    }
}

#[test]
fn long_words_shrink_before_they_are_split_and_the_first_tiles_names_take_one_line() {
    let lines = |label| SCREEN.lettering(&Face::new(label, None).unwrap()).lines;
    assert_eq!(lines("photosynthesis"), ["photosynthesis"]);
    assert_eq!(lines("Alice in Wonderland"), ["Alice in", "Wonderland"]);
    // Later tiles may take two lines, as translations do: `names` tests those.
    for face in library::all()[..149].iter().flat_map(|group| &group.faces) {
        let lettering = SCREEN.lettering(face);
        assert!(lettering.lines.len() == 1 && lettering.size >= 16, "{}", face.label);
    }
}
