use super::plain::Plain;
use super::*;
use crate::games::sudoku::rules::{Rules, SIDES};
use crate::kit::logic::EMPTY;
use crate::kit::{Game, Request, size};
use Difficulty::{Easy, Expert, Hard, Medium};

#[test]
fn the_solver_counts_as_a_plain_counter_does() {
    let (mut rng, mut seen) = (Rng::new(1), [0; 3]);
    for (seed, side) in (0..90).zip([4, 6, 6, 4, 6, 9].into_iter().cycle()) {
        for kind in Kind::ALL {
            let (mut board, _) = generated(kind, side, Easy, seed);
            let share = if side == 9 { 15 } else { rng.below(100) };
            board.givens.iter_mut().filter(|_| rng.chance(share)).for_each(|given| *given = EMPTY);
            if rng.chance(30) {
                board.givens[rng.below(side * side)] = rng.below(side) as Value + 1;
            }
            let found = Sudoku::solutions(&board).unwrap();
            assert_eq!(
                found.len(),
                Plain::new(&board).count(),
                "{}",
                Sudoku::write_notation(&board)
            );
            assert!(found.iter().all(|solution| Sudoku::is_won(&board, solution)));
            seen[found.len()] += 1;
        }
    }
    assert!(seen.iter().all(|&boards| boards > 30), "{seen:?}");
}

#[test]
fn every_size_and_kind_has_boards_of_just_the_level_asked_for() {
    for side in SIDES {
        // The harder 16x16 boards take too long without optimisation.
        let is_quick = |&(kind, level): &_| {
            side < 16 || level == Easy || (kind, level) == (Kind::Classic, Medium)
        };
        for (kind, level) in kinds_and_levels(side).filter(is_quick) {
            let (board, solution) = generated(kind, side, level, 1);
            assert_eq!(Sudoku::grade(&board), Some(level), "{side} {kind:?}");
            assert_eq!(Sudoku::solutions(&board).unwrap(), [solution]);
            assert!(side > 6 || Plain::new(&board).count() == 1);
        }
    }
}

#[test]
fn levels_are_two_sided_for_a_plain_reasoner() {
    for (kind, level) in kinds_and_levels(9).filter(|&(kind, _)| kind != Kind::Killer) {
        for seed in 0..6 {
            let (board, _) = generated(kind, 9, level, seed);
            let least =
                [Easy, Medium, Hard].into_iter().find(|&top| Plain::new(&board).yields_to(top));
            assert_eq!(least.unwrap_or(Expert), level, "{}", Sudoku::write_notation(&board));
        }
    }
}

#[test]
fn givens_regions_and_cages_are_as_promised() {
    for (kind, level) in kinds_and_levels(9).filter(|&(_, level)| level <= Medium) {
        for seed in 0..40 {
            let (Board { rules, givens }, _) = generated(kind, 9, level, seed);
            let is_given: Vec<_> = givens.iter().map(|&given| given != EMPTY).collect();
            let count = is_given.iter().filter(|&&is_given| is_given).count();
            assert!(is_given.iter().eq(is_given.iter().rev()));
            assert!(level != Easy || count >= 36);
            assert_eq!(count == 0, kind == Kind::Killer && level > Easy);
            assert!(rules.cages.all().iter().all(|cage| (2..=5).contains(&cage.count())));
            let Rules { houses, regions, .. } = &*rules;
            assert!(!regions.all().iter().any(|region| houses[rules.lines()].contains(region)));
        }
    }
}

#[test]
fn boards_beyond_the_ladder_are_solved_and_have_no_level() {
    // Arto Inkala's, of 2012.
    let hardest = board(
        "8......../..36...../.7..9.2../.5...7.../....457../...1...3./..1....68/..85...1./.9....4..",
    );
    let found = Sudoku::solutions(&hardest).unwrap();
    assert_eq!((found.len(), &found[0][..9]), (1, &[8, 1, 2, 7, 5, 3, 6, 4, 9][..]));
    assert_eq!(Sudoku::grade(&hardest), None);
    // Peter Norvig's, on which a search by cells alone takes minutes to find nothing.
    let impossible = board(
        ".....5.8./...6.1.43/........./.1.5...../...1.6.../3.......5/53.....61/........4/.........",
    );
    assert_eq!(Sudoku::solutions(&impossible).unwrap().len(), 0);
    assert_eq!(Sudoku::solutions(&board(&".".repeat(256))).unwrap().len(), 2);
}

#[test]
fn a_size_without_the_level_is_refused_with_the_levels_that_it_has() {
    let hint = |side, level, variant: &str| {
        let mut request = Request::new(Played::level(level).unwrap());
        request.size = Some(size(side, side));
        request.settings.insert("variant", variant.into());
        Sudoku::plan(&request).err().map(|mut problems| problems.0.remove(0).hint.unwrap())
    };
    assert_eq!(
        hint(4, Medium, "classic").unwrap(),
        "a 4x4 classic sudoku has only these levels: easy"
    );
    assert!(hint(4, Hard, "Killer").unwrap().ends_with("levels: easy, medium"));
    assert_eq!(hint(8, Easy, "x").unwrap(), "use 4x4, 6x6, 9x9 or 16x16");
    assert_eq!(hint(9, Easy, "kiler").unwrap(), "did you mean \"killer\"?");
    assert_eq!(hint(6, Expert, "jigsaw"), None);
}
