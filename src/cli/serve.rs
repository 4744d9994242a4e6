//! `puzzlefolio serve`.

use super::project::{self, Root};
use super::terminal;
use puzzlefolio::build::{Event, Options, Server};
use puzzlefolio::problem::{Problem, Problems, counted};
use puzzlefolio::project::Project;
use std::path::Path;
use std::process::{Command, Stdio};

/// Preview the site on this machine, reloading on each change. Writes nothing
#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    root: Root,
    /// 0 takes any free port
    #[arg(long, short, value_name = "N", default_value_t = 8000)]
    port: u16,
    /// Include drafts and future posts
    #[arg(long)]
    drafts: bool,
    /// Open the site in your browser, or the books if it has no games
    #[arg(long)]
    open: bool,
}

impl Serve {
    pub fn run(self) -> Result<(), Problems> {
        let options = Options { drafts: self.drafts, ..Options::new(project::now()) };
        let root = self.root.find()?;
        let server = Server::bind(&root, options, self.port)?;
        let address = format!("http://127.0.0.1:{}/", server.port);
        terminal::say(format!("serving at {address} (Ctrl+C stops)"));
        let books = format!("{address}.books/");
        terminal::say(format!("leaf through the books at {books}"));
        if self.open {
            open_browser(&if has_only_books(&root) { books } else { address });
        }
        Ok(server.run(project::now, |event| match event {
            Event::Loaded(files) => terminal::say(format!("ready: {}", counted(files, "file"))),
            Event::Failed(problems) => terminal::say(problems.errors(true)),
        })?)
    }
}

fn has_only_books(root: &Path) -> bool {
    let project = Project::open(root, project::now());
    project.is_ok_and(|project| project.config.games.is_empty() && !project.books.is_empty())
}

fn open_browser(address: &str) {
    let opener = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let mut command = Command::new(opener);
    if let Err(error) = command.arg(address).stdin(Stdio::null()).stdout(Stdio::null()).spawn() {
        let problem = Problem::new(format!("cannot open a browser with {opener}: {error}"));
        terminal::say(problem.hint(format!("go to {address} yourself")).warning(true));
    }
}
