//! What every game promises, checked for each one in the list of games and at each of its levels.

mod hints;

use crate::sandbox::Sandbox;
use puzzlefolio::catalog::{Seen, Stream};
use puzzlefolio::games;
use puzzlefolio::kit::{AnyGame, Ink, Purpose, Request, Status, Verified};
use puzzlefolio::project::Recipe;
use puzzlefolio::scene::{Item, Point, Scene, Segment, point};
use std::sync::LazyLock;

pub fn make(game: &'static dyn AnyGame, request: Request, count: usize) -> Vec<Verified> {
    let recipe = Recipe::new(game, request).unwrap();
    let slots: Vec<_> = (1..=count).map(|slot| slot.to_string()).collect();
    Stream::new(&recipe, "conformance").make(&slots, &mut Seen::new(), &()).unwrap()
}

/// A few puzzles of every level of every game, and of each of its variants.
pub static PUZZLES: LazyLock<Vec<Verified>> = LazyLock::new(|| {
    let of = |&game: &&'static dyn AnyGame| {
        let usual = game.levels().iter().flat_map(move |level| make(game, Request::new(level), 4));
        let variants = game.variants().iter().filter(move |_| game.setting("variant").is_some());
        usual.chain(variants.flat_map(move |variant| {
            let settings = [("variant", variant.name.to_owned())].into();
            make(game, Request { settings, ..Request::new(game.level_named("medium").unwrap()) }, 2)
        }))
    };
    games::ALL.iter().flat_map(of).collect()
});

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn games_have_names_and_tags_of_their_own_and_a_medium_level() {
    for (index, game) in games::ALL.iter().enumerate() {
        let others = &games::ALL[..index];
        assert!(
            others.iter().all(|other| other.name() != game.name() && other.tag() != game.tag())
        );
        assert_eq!(game.tag().len(), 2);
        assert!(game.level_named("medium").is_ok());
    }
}

#[test]
fn a_code_solves_to_the_record_that_was_generated() {
    for puzzle in &*PUZZLES {
        let code = puzzle.code();
        assert!(code.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b)), "{code}");
        let solved = Verified::promised(&*games::read_code(&code).unwrap()).unwrap();
        assert_eq!(solved.record(), puzzle.record());
        assert_eq!(solved.identity(), puzzle.identity());
    }
}

#[test]
fn a_record_round_trips_and_verifies() {
    for puzzle in &*PUZZLES {
        let record = puzzle.record();
        let solved = games::read_line(&record).unwrap().solve().unwrap().unwrap();
        assert_eq!(solved.record(), record);
        assert!(games::verify_record(&record).is_ok(), "{record}");
    }
}

#[test]
fn notation_round_trips_as_people_type_it() {
    for puzzle in &*PUZZLES {
        let notation = puzzle.notation();
        let indented: String = notation.lines().map(|line| format!("  {line} \n")).collect();
        for typed in [notation.clone(), format!("\n{indented}\n\n")] {
            let read = puzzle.game().read_notation(&typed).unwrap();
            assert_eq!(read.notation(), notation);
            assert_eq!(read.solve().unwrap().unwrap().identity(), puzzle.identity(), "{notation}");
        }
    }
}

#[test]
fn one_wrong_character_always_shows_in_a_code() {
    for puzzle in PUZZLES.iter().step_by(4) {
        let code = puzzle.code();
        for (at, letter) in code.char_indices() {
            let other = if letter == 'A' { "B" } else { "A" };
            let damaged = [&code[..at], other, &code[at + 1..]].concat();
            assert!(games::read_code(&damaged).is_err(), "{damaged}");
        }
    }
}

#[test]
fn answers_win_and_near_misses_do_not() {
    for puzzle in &*PUZZLES {
        let moves = puzzle.moves();
        assert_eq!(puzzle.table(&[], None).unwrap().status(), Status::Playing);
        assert_eq!(puzzle.table(&moves, None).unwrap().status(), Status::Won);
        puzzle.check_printed(&moves.join(" ")).unwrap();
        for left_out in 0..moves.len() {
            let mut missed = moves.clone();
            missed.remove(left_out);
            assert!(puzzle.check_printed(&missed.join(" ")).is_err(), "{}", puzzle.code());
        }
    }
}

#[test]
fn one_boards_answer_does_not_verify_another() {
    for pair in PUZZLES.chunks(2) {
        let mut record = json(&pair[0].record());
        record["answer"] = json(&pair[1].record())["answer"].take();
        assert!(games::verify_record(&record.to_string()).is_err(), "{record}");
    }
}

#[test]
fn the_browser_can_reveal_every_answer() {
    for puzzle in &*PUZZLES {
        puzzle.check_printed(&games::reveal(&puzzle.code()).unwrap().join(" ")).unwrap();
    }
}

fn assert_inside(scene: &Scene, what: &str) {
    fn points(items: &[Item], origin: Point, found: &mut Vec<Point>) {
        for item in items {
            match item {
                Item::Text(text) => found.push(origin + text.at),
                Item::Picture(picture) => {
                    found.push(origin + picture.at + point(picture.width, picture.height))
                }
                Item::Group(group) if group.turn % 360 != 0 => found.push(origin + group.at),
                Item::Group(group) => points(&group.items, origin + group.at, found),
                Item::Shape(shape) => {
                    found.extend(shape.path.0.iter().filter_map(|segment| match *segment {
                        Segment::Move(at) | Segment::Line(at) | Segment::Curve(_, _, at) => {
                            Some(origin + at)
                        }
                        Segment::Circle { centre, radius } => {
                            Some(origin + centre + point(radius, radius))
                        }
                        Segment::Rect { at, width, height, .. } => {
                            Some(origin + at + point(width, height))
                        }
                        Segment::Close => None,
                    }));
                }
            }
        }
    }
    let mut found = Vec::new();
    points(&scene.items, Point::default(), &mut found);
    let inside =
        |at: &&Point| (0..=scene.width).contains(&at.x) && (0..=scene.height).contains(&at.y);
    assert!(!found.is_empty(), "{what} is empty");
    assert_eq!(found.iter().find(|at| !inside(at)), None, "{what}");
}

#[test]
fn a_board_keeps_its_size_and_its_drawing_within_it() {
    for puzzle in &*PUZZLES {
        let [start, end] =
            [&[], &puzzle.moves()[..]].map(|moves| puzzle.table(moves, None).unwrap().draw());
        assert_eq!((start.width, start.height), (end.width, end.height));
        assert_ne!(start, end);
        assert_inside(&start, &puzzle.code());
        assert_inside(&end, &puzzle.code());
    }
}

#[test]
fn every_level_has_a_sheet_and_a_key_in_both_inks() {
    for &game in games::ALL {
        for level in game.levels() {
            let puzzle =
                &make(game, Request { purpose: Purpose::Paper, ..Request::new(level) }, 1)[0];
            for ink in [Ink::Black, Ink::Colour] {
                let (sheet, key) = (puzzle.sheet(ink).unwrap(), puzzle.key(ink).unwrap());
                assert!(key.key.picture.is_some() || !key.moves.is_empty());
                let small = sheet.parts.iter().chain(&sheet.spares).chain(&key.key.picture);
                for scene in small.chain([&sheet.board]) {
                    assert_inside(scene, &puzzle.code());
                    assert!(scene.pictures().iter().all(|name| game.picture(name).is_some()));
                }
            }
        }
    }
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads_and_a_higher_count_only_adds() {
    let sandbox = Sandbox::new();
    for game in games::ALL {
        let print = |count: usize, jobs: usize| {
            let flags = format!("--seed 5 --format json --count {count} --jobs {jobs}");
            sandbox.run(&format!("generate {} {flags}", game.name())).succeeds().out
        };
        let (one, many) = (print(40, 1), print(40, 7));
        assert_eq!(one.lines().count(), 40);
        assert_eq!(one, many);
        assert!(one.starts_with(&print(13, 2)));
    }
}

/// What users have stored opens for ever. Lines may be added to this file, and never changed.
#[test]
fn codes_of_every_released_format_still_open() {
    let stored = include_str!("../stored/records.jsonl");
    for game in games::ALL {
        assert!(stored.contains(&format!("\"game\":\"{}\"", game.name())));
    }
    for line in stored.lines() {
        let then = json(line);
        let now = json(
            &games::read_code(then["code"].as_str().unwrap())
                .unwrap()
                .solve()
                .unwrap()
                .unwrap()
                .record(),
        );
        for field in ["game", "difficulty", "board", "par"] {
            assert_eq!(now[field], then[field], "{line}");
        }
    }
}
