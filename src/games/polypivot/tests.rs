use super::*;
use crate::games::Puzzle;

#[test]
fn the_lesson_is_the_cheapest_answer_to_its_board() {
    let board = Puzzle::<PolyPivot>::decode(PolyPivot::LESSON.code).unwrap().board;
    let answer = solve::solve(&board, solve::BUDGET).unwrap().answer.unwrap();
    let moves: Vec<_> = answer.iter().map(|step| PolyPivot::write_move(&board, step)).collect();
    assert_eq!(moves.join(" "), "1↻ 2↻ 2↻ 3b↻ 3a↺");
}
