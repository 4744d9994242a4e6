//! One puzzle being played: its history, hints and save.

use super::{Action, Event, Outcome, Outside, Player, View, button};
use crate::kit::{
    ButtonKind, Cell, Gestures, Input, Key, Playable, Pointer, Rng, Status, Step,
    board::small_number,
};
use crate::words::Phrase;
use std::cell::OnceCell;

/// The first field of a save: `1|hints|undos|steps made|controls|steps`. Steps have spaces
/// between them, and the moves of one step have `+`.
const SAVE_FORMAT: &str = "1";

pub struct Session<T: Playable + ?Sized = dyn Playable> {
    table: Box<T>,
    /// The table's, since writing it for every view would be slow.
    code: OnceCell<String>,
    /// Where an embed starts: moves that cannot be undone, its controls, and its marks.
    opening: Opening,
    /// Whether there is a New board button. Where the game does not deal, the shell answers it.
    pub offers_new: bool,
    /// The history, with the steps that can be redone after the first `made`.
    steps: Vec<String>,
    made: usize,
    undos: u32,
    hints: u32,
    /// Whether the press that is still down has made a step, which its next moves join.
    joining: bool,
    gestures: Gestures,
    hint: Option<Step>,
    shown: Option<Phrase>,
    spoken: Option<Phrase>,
}

#[derive(Default)]
struct Opening {
    moves: String,
    controls: String,
    marks: Vec<Cell>,
}

impl<T: Playable + ?Sized> Session<T> {
    pub fn new(table: Box<T>) -> Self {
        Self {
            table,
            code: OnceCell::new(),
            opening: Opening::default(),
            offers_new: false,
            steps: Vec::new(),
            made: 0,
            undos: 0,
            hints: 0,
            joining: false,
            gestures: Gestures::default(),
            hint: None,
            shown: None,
            spoken: None,
        }
    }

    /// A session that starts after some moves, with saved controls and marked cells.
    pub fn after(table: Box<T>, moves: &str, controls: &str, marks: Vec<Cell>) -> Self {
        let opening = Opening { moves: moves.to_owned(), controls: controls.to_owned(), marks };
        let mut session = Self { opening, ..Self::new(table) };
        session.reset();
        session
    }

    pub fn table(&self) -> &T {
        &self.table
    }

    /// For controls, or for a rule that lies outside the game, such as bought moves. Moves made
    /// through this are not in the history.
    pub fn table_mut(&mut self) -> &mut T {
        self.code.take();
        &mut self.table
    }

    /// Plays the history again from the start. `None` if a move of it is refused.
    fn rebuild(&mut self) -> Option<()> {
        self.table.rewind();
        let made = self.steps.get(..self.made)?.iter().flat_map(|step| step.split('+'));
        let given = self.opening.moves.split(' ').filter(|step| !step.is_empty());
        for step in given.chain(made) {
            self.table.replay(step)?;
        }
        self.table.count_undos(self.undos);
        Some(())
    }

    fn reset(&mut self) {
        self.steps.clear();
        (self.made, self.undos) = (0, 0);
        self.rebuild();
        self.table.clear_controls();
        if !self.opening.controls.is_empty() {
            self.table.restore_controls(&self.opening.controls);
        }
    }

    fn is_playing(&self) -> bool {
        self.table.status() == Status::Playing
    }

    fn allows(&self, action: Action, playing: bool) -> bool {
        match action {
            Action::Undo => playing && self.made > 0 && self.table.may_undo(),
            Action::Redo => playing && self.made < self.steps.len(),
            Action::Hint => playing,
            Action::Show => self.hint.as_ref().is_some_and(|hint| !hint.moves.is_empty()),
            Action::Reset => true,
            Action::New => self.offers_new,
            Action::Game(index) => {
                let buttons = self.table.buttons();
                playing && buttons.get(usize::from(index)).is_some_and(|it| it.enabled)
            }
            Action::Own(_) => false,
        }
    }

    fn press(&mut self, action: Action, outside: Outside) -> bool {
        if !self.allows(action, self.is_playing()) {
            return false;
        }
        let hint = self.hint.take();
        self.clear_messages();
        self.joining = false;
        match action {
            Action::Undo => {
                (self.made, self.undos) = (self.made - 1, self.undos.saturating_add(1));
                if !self.table.facts().redo {
                    self.steps.truncate(self.made);
                }
                self.rewind("play.undone", self.made);
            }
            Action::Redo => {
                self.made += 1;
                self.rewind("play.redone", self.made - 1);
            }
            Action::Reset => {
                // Hints count until the board is won, or else a reset would hide them.
                if self.table.status() == Status::Won {
                    self.hints = 0;
                }
                self.reset();
                self.spoken = Some(Phrase::key("play.was-reset"));
            }
            Action::Hint => {
                self.hints = self.hints.saturating_add(1);
                self.point_the_way();
            }
            Action::Show => self.show(hint.map(|hint| hint.moves).unwrap_or_default()),
            Action::New if self.table_mut().deal(&mut Rng::new(outside.seed)) => {
                (self.opening, self.hints) = (Opening::default(), 0);
                self.reset();
                self.spoken = Some(Phrase::key("play.dealt"));
            }
            Action::New => self.shown = Some(Phrase::key("play.no-deal")),
            Action::Game(index) => return self.input(Input::Button(index.into())),
            Action::Own(_) => {}
        }
        true
    }

    /// Shows the next step, without counting it as a hint.
    pub(super) fn point_the_way(&mut self) {
        let hint = self.table.hint();
        self.table.news();
        self.shown = Some(hint.say.clone());
        self.hint = Some(hint);
    }

    /// Makes a hint's moves, as one step of the history.
    fn show(&mut self, moves: Vec<String>) {
        for step in moves {
            if self.table.replay(&step).is_some() {
                self.record(step);
            }
        }
        self.table.input(Input::Rewound);
        self.table.news();
        self.joining = false;
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        let input = self.gestures.read(pointer, &self.table.facts().layout);
        if let Some(point) = self.gestures.point() {
            self.table.set_pointer(point);
        }
        input.is_some_and(|input| self.input(input))
    }

    fn rewind(&mut self, word: &'static str, step: usize) {
        self.rebuild();
        self.table.input(Input::Rewound);
        self.table.news();
        let moves = self.steps.get(step).into_iter().flat_map(|step| step.split('+'));
        let moves = Phrase::List(moves.map(|it| it.to_owned().into()).collect());
        self.spoken = Some(Phrase::key(word).with(moves));
    }

    fn clear_messages(&mut self) {
        self.hint = None;
        (self.shown, self.spoken) = (None, None);
    }

    fn input(&mut self, input: Input) -> bool {
        use Input::*;
        let layout = self.table.facts().layout;
        if let Some(at) = input.target() {
            if !layout.contains(at) {
                return false;
            }
            self.table.set_cursor(at);
        }
        if !matches!(input, Drag { .. } | Tap { .. } | Drop { .. } | Hold(_) | Cancel) {
            self.joining = false;
        }
        // A finished board takes no moves, but a press that finished it still has to end.
        let playing = self.is_playing();
        let mut taken = match input {
            _ if playing => self.table.input(input),
            Tap { .. } | Drop { .. } | Cancel => self.table.input(Cancel),
            _ => false,
        };
        if let (false, Key { key: self::Key::Arrow(side), .. }) = (taken, input) {
            let next = self.table.cursor().step(side);
            if layout.contains(next) {
                self.table.set_cursor(next);
            }
            if playing {
                self.table.input(Arrived(self.table.cursor()));
            }
            taken = true;
        }
        self.hear(matches!(input, Press(_) | Drag { .. }));
        taken
    }

    /// Takes the table's news into the history and the messages.
    fn hear(&mut self, still_down: bool) {
        let news = self.table.news();
        // A hint stays in view while the player finds the way to it.
        if !news.moves.is_empty() || news.shown.is_some() {
            self.clear_messages();
            self.shown = news.shown;
        }
        self.spoken = news.spoken;
        news.moves.into_iter().for_each(|step| self.record(step));
        self.joining &= still_down;
    }

    fn record(&mut self, step: String) {
        self.steps.truncate(self.made);
        match self.steps.last_mut().filter(|_| self.joining) {
            Some(last) => *last += &("+".to_owned() + &step),
            None => self.steps.push(step),
        }
        (self.made, self.joining) = (self.steps.len(), true);
    }

    fn load(&mut self, save: &str) -> Option<()> {
        let mut fields = save.split('|');
        fields.next().filter(|&format| format == SAVE_FORMAT)?;
        let mut number = || small_number(fields.next()?);
        let (hints, undos, made) = (number()?, number()?, number()? as usize);
        let (controls, steps) = (fields.next()?, fields.next()?);
        self.steps = steps.split(' ').filter(|it| !it.is_empty()).map(String::from).collect();
        // First to the very end, so that every step that could be redone has been checked.
        (self.hints, self.undos) = (hints, undos);
        for reach in [self.steps.len(), made] {
            self.made = reach;
            self.rebuild()?;
        }
        self.table.clear_controls();
        self.table.restore_controls(controls).filter(|()| fields.next().is_none())
    }
}

impl<T: Playable + ?Sized> Player for Session<T> {
    fn send(&mut self, event: Event, outside: Outside) -> bool {
        match event {
            Event::Input(Input::Key {
                key: Key::Letter(letter @ (b'h' | b'u' | b'r')), ..
            }) => {
                let action = match letter {
                    b'h' => Action::Hint,
                    b'u' => Action::Undo,
                    _ => Action::Redo,
                };
                self.press(action, outside)
            }
            Event::Input(input) => self.input(input),
            Event::Pointer(pointer) => self.point(pointer),
            Event::Press(action) => self.press(action, outside),
            Event::Focus(at) if self.table.facts().layout.contains(at) => {
                self.table.set_cursor(at);
                self.spoken = None;
                true
            }
            Event::Focus(_) | Event::Tick => false,
        }
    }

    fn view(&self) -> View {
        let untouched = self.made == 0 && self.hint.is_none();
        let marks = if untouched { &self.opening.marks[..] } else { &[] };
        let code = self.code.get_or_init(|| self.table.code()).clone();
        let mut view = View::of(&*self.table, code, marks);
        let playing = view.status == Status::Playing;
        if let Some(hint) = &self.hint {
            view.scene.add(hint.picture(&view.facts.layout));
        }
        let (mut keys, mut own) = (Vec::new(), Vec::new());
        for (index, mut button) in self.table.buttons().into_iter().enumerate() {
            button.enabled &= playing;
            let row = if button.kind == ButtonKind::Tool { &mut own } else { &mut keys };
            row.push((Action::Game(index as u8), button));
        }
        let shared = |action, label| button(action, label, self.allows(action, playing));
        let mut row = vec![shared(Action::Undo, "play.undo")];
        if view.facts.redo {
            row.push(shared(Action::Redo, "play.redo"));
        }
        row.push(shared(Action::Reset, "play.reset"));
        row.push(shared(Action::Hint, "play.hint"));
        row.push(shared(Action::Show, "play.show-me"));
        if self.offers_new {
            row.push(shared(Action::New, "play.new"));
        }
        view.buttons = vec![keys, own, row];
        view.plays = true;
        // A won board has no next move to speak of.
        view.spoken = self.spoken.clone().filter(|_| view.status != Status::Won);
        view.shown = match view.status {
            Status::Playing => self.shown.clone(),
            Status::Won => Some(self.table.won()),
            Status::Lost => self.shown.clone().or(Some(Phrase::Of(view.facts.game, "lost"))),
        };
        view.outcome = (view.status == Status::Won).then(|| Outcome {
            moves: self.table.moves(),
            hints: self.hints,
            extras: self.table.extras(),
        });
        view
    }

    fn describe(&self) -> Vec<Phrase> {
        self.table.describe()
    }

    fn save(&self) -> String {
        let mut save = SAVE_FORMAT.to_owned();
        for number in [self.hints, self.undos, self.made as u32] {
            save = save + "|" + &number.to_string();
        }
        save = save + "|" + &self.table.save_controls() + "|";
        for (index, step) in self.steps.iter().enumerate() {
            save = save + if index > 0 { " " } else { "" } + step;
        }
        save
    }

    fn restore(&mut self, save: &str, _: Outside) -> Option<()> {
        let before = self.save();
        self.clear_messages();
        let loaded = self.load(save);
        if loaded.is_none() {
            self.load(&before);
        }
        loaded
    }
}
