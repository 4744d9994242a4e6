//! Hints are true, have reasons, and are enough to win by.

use super::super::rules::Edge;
use super::*;

#[test]
fn hints_alone_undo_mistakes_and_win() {
    let mut rng = Rng::new(3);
    for (level, seed) in Twinline::LEVELS.iter().flat_map(|level| (0..3).map(move |n| (level, n))) {
        let Made { board, answer } = made(level.difficulty, level.size.cols, seed);
        let moves: Vec<String> = answer.iter().map(|step| step.write()).collect();
        let won = table(board.clone(), &moves.join(" "));
        let mut table = table(board.clone(), "");
        for _ in 0..seed * 8 {
            let from = board.size().cell(rng.below(board.size().area()));
            table.play(&Move::Draw(Edge { from, side: Side::ALL[rng.below(4)] }));
        }
        let mut supposed = false;
        while table.status() != Status::Won {
            let hint = table.hint();
            let (said, edge) = (english(&hint.say), Edge::between(hint.cells[0], hint.cells[1]));
            let (edge, rub) = (edge.unwrap(), said.starts_with("Rub out"));
            assert_eq!(won.state().has(&board, edge), !rub, "{said}");
            assert!(table.play(&if rub { Move::Rub(edge) } else { Move::Draw(edge) }), "{said}");
            supposed |= hint.technique == "supposition";
        }
        assert!(seed > 0 || supposed == (level.difficulty >= Difficulty::Hard));
    }
}

#[test]
fn a_hint_gives_its_reason() {
    let said = |text, moves| english(&table(board(text), moves).hint().say);
    assert_eq!(said(SMALL, ""), "A1 has only two ways: join it to B1 and A2.");
    assert_eq!(
        said(SMALL, "A2-A1 A1-B1"),
        "D1 is a ghost, closed to your line. C1 has only two ways: join it to C2 and B1."
    );
    assert!(said(SMALL, "A4-A3 A3-B3").starts_with("Rub out A3 to B3"));
}

#[test]
fn hints_win_a_board_with_many_answers_and_give_no_false_step_on_one_with_none() {
    let mut open = table(Board::new(8, &[cell(0, 0), cell(0, 7)]).unwrap(), "");
    assert_eq!(open.hint().technique, "trial");
    for _ in 0..32 {
        open.hint().moves.iter().for_each(|step| open.replay(step).unwrap());
    }
    assert_eq!(open.status(), Status::Won);
    let mut impossible = table(board("1...\n.2..\n....\n...."), "");
    assert!(english(&impossible.hint().say).contains("cannot be finished"));
}
