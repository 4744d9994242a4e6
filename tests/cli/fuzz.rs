//! Seeded mutations of good input, thrown at every parser that the project wrote. None may panic,
//! and whatever one accepts must be safe to use. `FUZZ_ROUNDS` makes a long run of it.

mod files;

use crate::conformance::PUZZLES;
use puzzlefolio::catalog::lock::Lock;
use puzzlefolio::games;
use puzzlefolio::kit::{AnyPuzzle, Cell, Ink, Input, Key, Pointer, Rng, Side, Verified, code};
use puzzlefolio::play::{self, Action, Event, Outside, Player};
use puzzlefolio::problem::Source;
use puzzlefolio::words::Words;

fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(40, |rounds| rounds.parse().unwrap())
}

fn mutate(text: &str, rng: &mut Rng) -> String {
    const PIECES: [&str; 20] = [
        "0",
        "1",
        "9",
        "-1",
        "255",
        "32767",
        "999999999",
        "A",
        "z",
        "_",
        " ",
        "\n",
        "|",
        "+",
        ",",
        ":",
        "↻",
        "é",
        "[]",
        "\0",
    ];
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..1 + rng.below(3) {
        let at = rng.below(letters.len() + 1);
        let end = letters.len().min(at + 1 + rng.below(8));
        let own = rng.pick(&letters).copied();
        match rng.below(8) {
            0 => letters.truncate(at),
            1 => _ = letters.drain(at..end),
            2 => _ = letters.splice(at..at, letters[at..end].to_vec()),
            3 => _ = letters.splice(at..end.min(at + 1), rng.pick(&PIECES).unwrap().chars()),
            _ => _ = letters.splice(at..end.min(at + 1), own),
        }
    }
    letters.into_iter().collect()
}

/// How many mutations were accepted, and how many refused.
#[derive(Default)]
struct Tally {
    accepted: usize,
    refused: usize,
}

impl Tally {
    fn try_mutations(
        &mut self,
        sample: &str,
        rng: &mut Rng,
        mut attempt: impl FnMut(&str) -> bool,
    ) {
        for _ in 0..rounds() {
            let text = mutate(sample, rng);
            match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| attempt(&text))) {
                Ok(true) => self.accepted += 1,
                Ok(false) => self.refused += 1,
                Err(_) => panic!("panicked on {text:?}, from {sample:?}"),
            }
        }
    }

    /// Mutations that were all refused, or all harmless, would have tested little.
    #[track_caller]
    fn assert_mixed(&self) {
        let Self { accepted, refused } = *self;
        assert!(accepted > 0 && refused > 0, "{accepted} accepted, {refused} refused");
    }
}

/// Calls `attempt` with mutations of a text that it accepts.
#[track_caller]
fn fuzz_text(sample: &str, mut attempt: impl FnMut(&str) -> bool) {
    assert!(attempt(sample), "{sample}");
    let mut tally = Tally::default();
    // Several times the rounds, as there is only one text.
    (1..=4).for_each(|seed| tally.try_mutations(sample, &mut Rng::new(seed), &mut attempt));
    tally.assert_mixed();
}

/// The same with the `sample` of a puzzle of each game, level and variant.
fn fuzz(
    sample: impl Fn(&Verified) -> Option<String>,
    mut attempt: impl FnMut(&Verified, &str) -> bool,
) {
    let (mut rng, mut tally) = (Rng::new(1), Tally::default());
    let mut puzzles: Vec<_> = PUZZLES.iter().collect();
    puzzles.dedup_by_key(|puzzle| {
        let variant = puzzle.variant().map(|variant| variant.name);
        (puzzle.game().name(), puzzle.level().map(|level| level.name), variant)
    });
    for puzzle in puzzles {
        if let Some(text) = sample(puzzle) {
            tally.try_mutations(&text, &mut rng, |text| attempt(puzzle, text));
        }
    }
    tally.assert_mixed();
}

/// The shell must be able to read all that it is sent.
fn show(player: &dyn play::Player) {
    let mut frames = play::Frames::default();
    for json in [frames.frame(player), frames.caption(player, &Words::default()).unwrap()] {
        serde_json::from_str::<serde_json::Value>(&json).unwrap();
    }
}

/// Does with a board all that the commands and the player can.
fn exercise(puzzle: &dyn AnyPuzzle) {
    assert_eq!(games::read_code(&puzzle.code()).unwrap().code(), puzzle.code());
    puzzle.notation();
    puzzle.diagram();
    puzzle.unsolved_record();
    let mut player = play::open("play", puzzle.table(&[], None).unwrap(), "", "", vec![]);
    player.send(Event::Press(Action::Hint), Outside::default());
    show(&*player);
    if let Ok(Some(solved)) = puzzle.solve() {
        games::verify_record(&solved.record()).unwrap();
        solved.identity();
        solved.solved_diagram();
        _ = solved.sheet(Ink::Black);
        solved.key(Ink::Black).unwrap();
    }
}

#[test]
fn codes() {
    fuzz(
        |puzzle| puzzle.code().get(3..puzzle.code().len() - 2).map(String::from),
        // Sealed afresh, or the check characters would stop nearly all of them.
        |puzzle, bits| {
            let code = code::seal(format!("{}1{bits}", puzzle.game().tag()));
            games::read_code(&code).map(|read| exercise(&*read)).is_ok()
        },
    );
}

#[test]
fn foreign_formats() {
    let read = |_: &_, line: &str| games::read_line(line).map(|read| exercise(&*read)).is_ok();
    fuzz(|puzzle| puzzle.foreign(puzzle.game().foreign().first()?).ok(), read);
}

#[test]
fn records() {
    fuzz(
        |puzzle| Some(puzzle.record()),
        |_, line| {
            _ = games::verify_record(line);
            games::read_line(line).map(|read| exercise(&*read)).is_ok()
        },
    );
}

#[test]
fn notation() {
    fuzz(
        |puzzle| Some(puzzle.notation()),
        |puzzle, text| {
            _ = puzzle.game().read_fragment(text);
            puzzle.game().read_notation(text).map(|read| exercise(&*read)).is_ok()
        },
    );
}

#[test]
fn keys() {
    fuzz(
        |puzzle| Some(puzzle.moves().join(" ")),
        |puzzle, text| {
            _ = puzzle.check_printed(text);
            _ = puzzle.cell_named(text.split(' ').next().unwrap_or_default());
            puzzle
                .read_moves(text)
                .map(|moves| puzzle.strip(&moves, 4, Ink::Black).unwrap())
                .is_ok()
        },
    );
}

#[test]
fn locks() {
    let lock = |puzzle: &Verified| {
        let code = puzzle.code();
        Some(format!("format 1\nseed x\na/b 1 r {code}\na/b 2 r {code}\nend\n"))
    };
    fuzz(lock, |_, text| match Lock::parse(&Source::new("lock", text)) {
        Ok(lock) => {
            assert_eq!(Lock::parse(&Source::new("lock", lock.text())).unwrap().text(), lock.text());
            true
        }
        Err(problem) => problem.to_string().is_empty(),
    });
}

pub fn random_event(player: &dyn Player, rng: &mut Rng) -> Event {
    let layout = player.view().facts.layout;
    let cells: Vec<Cell> = layout.cells().collect();
    let (at, shift) = (layout.centre(*rng.pick(&cells).unwrap()), rng.chance(20));
    let keys = [
        Key::Activate,
        Key::Activate,
        Key::Escape,
        Key::Erase,
        Key::Digit(rng.below(10) as u8),
        Key::Letter(b'a' + rng.below(26) as u8),
    ];
    let actions = [Action::Undo, Action::Undo, Action::Redo, Action::Hint, Action::Show];
    Event::Input(match rng.below(14) {
        0 | 1 => return Event::Pointer(Pointer::Down(at)),
        2 => return Event::Pointer(Pointer::Move(at)),
        3 | 4 => return Event::Pointer(Pointer::Up { shift }),
        5 => {
            return Event::Pointer(
                *rng.pick(&[Pointer::Cancel, Pointer::Hold, Pointer::Secondary(at)]).unwrap(),
            );
        }
        6 | 7 => Input::Key { key: Key::Arrow(Side::ALL[rng.below(4)]), shift },
        8 | 9 => Input::Key { key: *rng.pick(&keys).unwrap(), shift },
        10 => return Event::Press(*rng.pick(&actions).unwrap()),
        11 => return Event::Press(Action::Own(rng.below(6) as u8)),
        _ => return Event::Press(Action::Game(rng.below(13) as u8)),
    })
}

/// Plays at random. After every event, a reload brings back the same save and the same figures.
fn monkey(open: &dyn Fn() -> Box<dyn Player>, rng: &mut Rng) -> String {
    let mut player = open();
    for _ in 0..rounds() * 2 {
        let event = random_event(&*player, rng);
        player.send(event, Outside { now: 1000, seed: rng.bits().into() });
        let (mut reloaded, save) = (open(), player.save());
        assert!(reloaded.restore(&save, Outside { now: 1000, seed: 0 }).is_some(), "{save}");
        assert_eq!(reloaded.save(), save);
        let (before, after) = (player.view(), reloaded.view());
        assert_eq!((after.status, after.stats), (before.status, before.stats), "{save}");
    }
    player.save()
}

#[test]
fn saves() {
    let open =
        |puzzle: &Verified| play::open("play", puzzle.table(&[], None).unwrap(), "", "", vec![]);
    fuzz(
        |puzzle| Some(monkey(&|| open(puzzle), &mut Rng::new(2))),
        |puzzle, save| {
            let mut player = open(puzzle);
            let fresh = player.save();
            let restored = player.restore(save, Outside::default()).is_some();
            assert!(restored || player.save() == fresh, "a refused save changed the board");
            for action in [Action::Redo, Action::Undo, Action::Hint] {
                player.send(Event::Press(action), Outside::default());
            }
            show(&*player);
            restored
        },
    );
}

#[test]
fn campaign_saves() {
    let open = || (games::CAMPAIGNS[0].open)(Outside { now: 1000, seed: 3 }).unwrap();
    fuzz(
        |puzzle| Some(monkey(&open, &mut Rng::new(puzzle.identity() as u64))),
        |_, save| {
            let mut player = open();
            let restored = player.restore(save, Outside { now: 5000, seed: 0 }).is_some();
            (0..6).for_each(|own| {
                _ = player.send(Event::Press(Action::Own(own)), Outside::default())
            });
            show(&*player);
            restored
        },
    );
}
