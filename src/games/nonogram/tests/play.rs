use super::*;
use crate::games::nonogram::line::{Clue, Marks};
use crate::kit::logic::{EMPTY, NO, YES};
use crate::kit::pencil::Move;
use crate::kit::testing::{at, english, stroke, table_after};
use crate::kit::{Playable, Status};

#[test]
fn a_drag_keeps_to_a_line_counts_its_run_and_shrinks_when_it_goes_back() {
    let after = |cells: &[&str]| {
        let mut table = table_after::<Played>(board("####/####/####"), "B1=x");
        stroke(&mut table, &Vec::from_iter(cells.iter().map(|name| at(name))));
        let signs = table.state().entries.iter().map(|&mark| ['.', '#', 'x'][usize::from(mark)]);
        (signs.collect::<String>(), english(&table.take_effects().shown.unwrap()))
    };
    assert_eq!(after(&["A1", "D2"]), ("#x##........".into(), "A run of 4".into()));
    assert_eq!(after(&["A1", "D1", "C1"]), ("#x#.........".into(), "A run of 3".into()));
    assert_eq!(after(&["A1", "C1", "A3"]).0, "#x..#...#...");
}

#[test]
fn a_run_is_done_once_it_is_shut_off_from_an_end_or_the_whole_line_is_there() {
    let done = |line: &str| {
        let cells = |sign| line.match_indices(sign).map(|(along, _)| 1 << along).sum();
        Clue::of(0b1110_1011).done(10, Marks { filled: cells('#'), crossed: cells('x') })
    };
    assert_eq!(done("x##x......"), [1, 0]);
    assert_eq!(done(".##...###x"), [0, 1]);
    assert_eq!(done("#........."), [0, 0]);
    assert_eq!(done(".##.#.###."), [3, 0]);
}

#[test]
fn hints_are_true_win_from_any_scribble_and_only_the_win_names_the_picture() {
    let mut rng = Rng::new(3);
    for (round, (board, solution)) in dealt(&request(Difficulty::Easy), 8).into_iter().enumerate() {
        let name = board.picture.as_ref().unwrap().name.clone();
        let mut table = table_after::<Played>(board, "");
        for target in 0..solution.len() {
            if round >= 3 && rng.chance(20) {
                table.play(&Move::enter(target, if rng.chance(50) { YES } else { NO }));
            }
        }
        while table.status() != Status::Won {
            assert!(
                !format!("{:?} {:?}", table.draw(), table.describe())
                    .contains(&format!("{name:?}"))
            );
            let step = table.hint();
            assert!(step.technique != "trial" && !step.moves.is_empty());
            step.moves.iter().for_each(|written| table.replay(written).unwrap());
            for target in step.cells.iter().map(|&at| table.board().size.index(at)) {
                let expected = if step.technique == "mistake" { EMPTY } else { solution[target] };
                assert_eq!(table.state().entries[target], expected, "{}", english(&step.say));
            }
        }
        assert_eq!(english(&table.won()), format!("The picture: {name}."));
    }
}
