//! A game's lesson: a session on a small board, with what to do next beside it.

use super::history::words;
use super::{Action, Event, Outside, Player, Session, View};
use crate::kit::{LessonStep, Playable, Status, Step, Turn};
use crate::words::Phrase;

pub struct Tutor {
    session: Session,
    /// The step being taught.
    step: usize,
    /// Whether the board has left the lesson's way.
    has_strayed: bool,
}

impl Tutor {
    /// `table` holds the game's lesson.
    pub fn new(table: Box<dyn Playable>) -> Self {
        let mut tutor = Self { session: Session::new(table), step: 0, has_strayed: false };
        tutor.prompt();
        tutor
    }

    fn steps(&self) -> &'static [LessonStep] {
        self.session.table().facts().lesson.steps
    }

    /// Points at what to do next. A lesson with no steps of its own is taught by the game's hints.
    fn prompt(&mut self) {
        if self.session.table().status() != Status::Playing {
            return;
        }
        if self.steps().is_empty() {
            if !self.session.has_hint() {
                self.session.point_the_way();
            }
            return;
        }
        let place = self.locate();
        self.has_strayed = place.is_none();
        let (step, moves) = place.unwrap_or((self.step, Vec::new()));
        self.step = step;
        let LessonStep { say, mark, .. } = self.steps()[step];
        let cells = mark.to_vec();
        self.session.point_to(Step { cells, moves, ..Step::new("lesson", Phrase::key(say)) });
    }

    /// The latest step that the present position is in, and the moves that are left of it.
    fn locate(&self) -> Option<(usize, Vec<String>)> {
        let (mut earlier, mut found) = (Vec::new(), None);
        for (index, step) in self.steps().iter().enumerate() {
            let moves = words(step.moves, ' ');
            for way in [&other_way_round(&moves), &moves] {
                for made in 0..way.len() {
                    let mut so_far = earlier.iter().chain(&way[..made]).map(String::as_str);
                    if self.session.table().is_after(&mut so_far) {
                        found = Some((index, way[made..].to_vec()));
                    }
                }
            }
            earlier.extend_from_slice(&moves);
        }
        found
    }
}

/// Two quarter turns one way come to the same as two the other way. Empty for any other moves.
fn other_way_round(moves: &[String]) -> Vec<String> {
    if let [first, second] = moves
        && first == second
        && let Some((what, turn)) = Turn::split(first)
    {
        let opposite = what.to_owned() + turn.opposite().sign();
        return vec![opposite.clone(), opposite];
    }
    Vec::new()
}

/// The lesson is a hint already, and keeps its buttons few.
fn is_left_out(action: Action) -> bool {
    matches!(action, Action::Hint | Action::Redo)
}

impl Player for Tutor {
    fn send(&mut self, event: Event, outside: Outside) -> bool {
        let action = match event {
            Event::Press(action) => Some(action),
            Event::Input(input) => Action::of_key(input),
            _ => None,
        };
        if action.is_some_and(is_left_out) {
            return false;
        }
        let taken = self.session.send(event, outside);
        // A lesson has no progress to lose, so a reset need not ask.
        self.session.send(Event::Press(Action::Confirm), outside);
        self.prompt();
        taken
    }

    fn view(&self) -> View {
        let mut view = self.session.view();
        for row in &mut view.buttons {
            row.retain(|&(action, _)| !is_left_out(action));
        }
        view.outcome = None;
        view.stats.clear();
        if view.status == Status::Playing {
            let mut said = Vec::new();
            said.extend(self.session.remark());
            said.extend(self.session.hint_said());
            said.extend(self.has_strayed.then(|| Phrase::key("play.strayed")));
            view.shown = Some(Phrase::Sentences(said));
        }
        view
    }

    fn describe(&self) -> Vec<Phrase> {
        self.session.describe()
    }
}
