//! `puzzlefolio serve`.

use super::project::{self, Root};
use super::terminal::{self};
use puzzlefolio::build::{Event, Options, Server};
use puzzlefolio::problem::{Problems, counted};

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
}

impl Serve {
    pub fn run(self) -> Result<(), Problems> {
        let options = Options { drafts: self.drafts, ..Options::new(project::now()) };
        let server = Server::bind(&self.root.find()?, options, self.port)?;
        terminal::say(format!("serving at http://127.0.0.1:{}/ (Ctrl+C stops)", server.port));
        Ok(server.run(|event| match event {
            Event::Loaded(files) => terminal::say(format!("ready: {}", counted(files, "file"))),
            Event::Failed(problems) => terminal::say(problems.errors(true)),
        })?)
    }
}
