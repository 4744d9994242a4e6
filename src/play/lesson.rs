//! A game's lesson: a session on a small board, with what to do next beside it.

use super::{Action, Event, Outside, Player, Session, View};
use crate::kit::{LessonStep, Playable, Status};
use crate::words::Phrase;

pub struct Tutor {
    session: Session,
    /// The step being taught, and whether the board has strayed from where it starts.
    step: usize,
    strayed: bool,
}

impl Tutor {
    /// `table` holds the game's lesson.
    pub fn new(table: Box<dyn Playable>) -> Self {
        let mut tutor = Self { session: Session::new(table), step: 0, strayed: false };
        tutor.prompt();
        tutor
    }

    /// A lesson with no steps of its own is taught by the game's hints.
    fn prompt(&mut self) {
        if self.steps().is_empty() && self.session.table().status() == Status::Playing {
            self.session.point_the_way();
        }
    }

    fn steps(&self) -> &'static [LessonStep] {
        self.session.table().facts().lesson.steps
    }

    /// The latest step whose moves, or some of them, lead to the present position.
    fn locate(&self) -> Option<usize> {
        let (mut moves, mut found) = (Vec::new(), None);
        for (index, step) in self.steps().iter().enumerate() {
            for next in step.moves.split(' ') {
                if self.session.table().is_after(&mut moves.iter().copied()) {
                    found = Some(index);
                }
                moves.push(next);
            }
        }
        found
    }
}

impl Player for Tutor {
    fn send(&mut self, event: Event, outside: Outside) -> bool {
        let taken = self.session.send(event, outside);
        let found = self.locate();
        (self.step, self.strayed) = (found.unwrap_or(self.step), found.is_none());
        self.prompt();
        taken
    }

    fn view(&self) -> View {
        let mut view = self.session.view();
        for row in &mut view.buttons {
            row.retain(|(action, _)| !matches!(action, Action::Hint | Action::Redo));
        }
        view.outcome = None;
        view.stats.clear();
        if let (Status::Playing, Some(step)) = (view.status, self.steps().get(self.step)) {
            view.scene.items.pop();
            view.scene.add(view.facts.layout.marks(step.mark));
            let mut say = Phrase::Sentences(view.shown.take().into_iter().collect());
            say = say.with(Phrase::key(step.say));
            view.shown =
                Some(if self.strayed { say.with(Phrase::key("play.strayed")) } else { say });
        }
        view
    }

    fn describe(&self) -> Vec<Phrase> {
        self.session.describe()
    }
}
