//! Every game's hints are true, and following them wins.

use super::PUZZLES;
use crate::fuzz::random_event;
use puzzlefolio::games;
use puzzlefolio::kit::{Playable, Rng, Status, Step, Verified};
use puzzlefolio::play::{self, Action, Event, Outside, Player};
use puzzlefolio::words::Words;
use std::collections::HashMap;

fn player(puzzle: &Verified) -> Box<dyn Player> {
    play::open("play", puzzle.table(&[], None).unwrap(), "", "", Vec::new())
}

fn press(player: &mut dyn Player, action: Action) -> bool {
    player.send(Event::Press(action), Outside::default())
}

#[test]
fn lessons_are_real_puzzles_that_their_steps_win() {
    for game in games::ALL {
        let variants = game.variants().iter().map(|variant| (Some(variant.name), variant.lesson));
        for (variant, lesson) in variants.chain([(None, game.lesson())]) {
            let puzzle = Verified::promised(&*game.read_code(lesson.code).unwrap()).unwrap();
            assert_eq!(puzzle.par(), game.read_code(lesson.code).unwrap().par());
            assert_eq!(puzzle.variant().map(|variant| variant.name), variant);
            let moves: Vec<_> = match lesson.steps {
                [] => puzzle.steps().unwrap().into_iter().flat_map(|step| step.moves).collect(),
                written => written.iter().map(|step| step.moves.to_owned()).collect(),
            };
            puzzle.check_printed(&moves.join(" ")).unwrap();
        }
    }
}

#[test]
fn a_hint_says_something_and_makes_no_move_until_it_is_asked_to() {
    for puzzle in &*PUZZLES {
        let mut player = player(puzzle);
        let steps = |player: &dyn Player| player.save().rsplit('|').next().unwrap().to_owned();
        assert!(press(&mut *player, Action::Hint));
        let view = player.view();
        assert!(view.shown.is_some() && view.status == Status::Playing);
        assert_eq!(player.describe().len(), view.facts.layout.size.area());
        assert_eq!(steps(&*player), "");
        assert!(press(&mut *player, Action::Show));
        assert_ne!(steps(&*player), "");
    }
}

/// A pencil puzzle's step may enter only what the answer has, cross out only what it lacks, and
/// leave the answer among a cell's pencil marks.
fn assert_agrees(step: &Step, answer: &HashMap<&str, &str>, code: &str) {
    for written in &step.moves {
        let is_true = match (written.split_once('='), written.split_once(':')) {
            (Some((target, "x")), _) => !answer.contains_key(target),
            (Some((target, sign)), _) => answer.get(target) == Some(&sign),
            (_, Some((target, notes))) => notes.contains(answer[target]),
            _ => false,
        };
        assert!(is_true, "{} makes {written} in {code}", step.technique);
    }
}

/// In the other games a false step would have to be taken back, and so would cost moves. The solver
/// that set the par and the hints that are counted here find their routes separately.
#[test]
fn every_step_from_the_start_is_true_and_has_its_words() {
    let words = Words::built_in("en");
    for puzzle in &*PUZZLES {
        let (steps, answer, code) = (puzzle.steps().unwrap(), puzzle.moves(), puzzle.code());
        let entries: HashMap<_, _> =
            answer.iter().filter_map(|step| step.split_once('=')).collect();
        if entries.is_empty() {
            let made = steps.iter().map(|step| step.moves.len() as u32).sum::<u32>();
            assert_eq!(made, puzzle.par().unwrap_or(answer.len() as u32), "{code}");
        } else {
            steps.iter().for_each(|step| assert_agrees(step, &entries, &code));
        }
        for step in steps {
            let said = words.say(&step.say);
            assert!(step.technique != "trial" && !step.cells.is_empty(), "{said} in {code}");
            assert!(said.contains(' ') && !said.contains('{'), "{said}");
        }
    }
}

/// Writes at random, right and wrong, on a pencil puzzle. Gives the entries that it made.
fn scribble<'a>(
    table: &mut dyn Playable,
    moves: &[&'a str],
    rng: &mut Rng,
) -> HashMap<&'a str, &'a str> {
    let entries: Vec<_> = moves.iter().filter_map(|written| written.split_once('=')).collect();
    let mut made = HashMap::new();
    for _ in 0..rng.below(entries.len() / 2) {
        let &(target, right) = rng.pick(&entries).unwrap();
        let sign = if rng.chance(80) { right } else { rng.pick(&entries).unwrap().1 };
        table.replay(&format!("{target}={sign}")).unwrap();
        made.insert(target, sign);
    }
    made
}

#[test]
fn from_a_scribbled_page_hints_rub_out_only_mistakes_and_write_only_the_truth() {
    let (mut rng, mut mistakes) = (Rng::new(14), 0);
    for puzzle in PUZZLES.iter().step_by(2).filter(|puzzle| puzzle.moves()[0].contains('=')) {
        let (steps, answer, code) = (puzzle.steps().unwrap(), puzzle.moves(), puzzle.code());
        let answer: HashMap<_, _> = answer.iter().filter_map(|step| step.split_once('=')).collect();
        let moves: Vec<_> = steps.iter().flat_map(|step| &step.moves).map(String::as_str).collect();
        let mut table = puzzle.table(&[], None).unwrap();
        let mut wrong = scribble(&mut *table, &moves, &mut rng);
        wrong.retain(|target, sign| answer.get(target).unwrap_or(&"x") != sign);
        while table.status() == Status::Playing {
            let step = table.hint();
            if step.technique == "mistake" {
                let target = step.moves[0].strip_suffix("=.").unwrap();
                assert!(wrong.remove(target).is_some(), "{target} was right in {code}");
                mistakes += 1;
            } else {
                assert!(wrong.is_empty() && !step.moves.is_empty(), "{wrong:?} is left in {code}");
                assert_agrees(&step, &answer, &code);
            }
            step.moves.iter().for_each(|written| table.replay(written).unwrap());
        }
    }
    assert!(mistakes > 20, "{mistakes}");
}

#[test]
fn following_the_hints_wins_from_any_scribbled_position() {
    let mut rng = Rng::new(15);
    for puzzle in PUZZLES.iter().step_by(2) {
        let mut player = player(puzzle);
        for _ in 0..rng.below(150) {
            let event = random_event(&*player, &mut rng);
            player.send(event, Outside::default());
        }
        if player.view().status == Status::Lost {
            assert!(press(&mut *player, Action::Reset));
            press(&mut *player, Action::Confirm);
        }
        let most = 200 + 6 * puzzle.size().area();
        // Hint is refused once the board is won.
        let taken = (0..most)
            .take_while(|_| press(&mut *player, Action::Hint) && press(&mut *player, Action::Show))
            .count();
        let view = player.view();
        assert_eq!(
            view.status,
            Status::Won,
            "{} after {taken} hints: {:?}",
            puzzle.code(),
            view.shown
        );
    }
}
