//! Data to standard output; messages and progress to standard error.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use puzzlefolio::catalog::Progress;
use puzzlefolio::problem::{Problem, Problems};
use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

/// Prints data. Once the reader has closed the pipe there is nothing left to do.
pub fn print(data: &[u8]) -> Result<(), Problem> {
    let mut out = io::stdout().lock();
    match out.write_all(data).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        result => result.map_err(|error| Problem::io("write", "standard output".as_ref(), &error)),
    }
}

/// Prints a message. Its colours are dropped where standard error is not a terminal.
pub fn say(message: impl Display) {
    _ = writeln!(anstream::stderr(), "{message}");
}

/// Prints what the author should know, with the warnings last, where they are seen.
pub fn remark(notes: &[Problem], warnings: &[Problem]) {
    notes.iter().for_each(|note| say(note.note(true)));
    if !warnings.is_empty() {
        say(Problems(warnings.to_vec()).all_warnings(true));
    }
}

/// A progress bar that shows only on a terminal, and only once the work has proved long.
pub struct Bar {
    bar: ProgressBar,
    /// `None` where nobody is watching.
    began: Option<Instant>,
    shown: std::sync::Once,
}

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg:>12} [{bar:32}] {pos}/{len} {eta}");
        let style = style.expect("the template is valid").progress_chars("=> ");
        let bar = ProgressBar::hidden().with_style(style);
        Self {
            bar,
            began: io::stderr().is_terminal().then(Instant::now),
            shown: std::sync::Once::new(),
        }
    }

    /// Runs `print` with the bar out of its way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Progress for Bar {
    fn start(&self, task: &str, steps: usize) {
        self.bar.set_message(task.to_owned());
        self.bar.set_length(steps as u64);
        self.bar.reset();
    }

    fn step(&self) {
        const LONG: Duration = Duration::from_millis(300);
        let Some(began) = self.began else { return };
        if !self.shown.is_completed() && began.elapsed() > LONG {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(1);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
