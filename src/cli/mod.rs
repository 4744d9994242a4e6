//! The command line: a file a command. Only this layer prints, or reads the clock.

mod book;
mod build;
mod bundle;
mod export;
mod games;
mod generate;
mod init;
mod lines;
mod lock;
mod mark;
mod project;
mod request;
mod serve;
mod show;
mod solve;
mod terminal;
mod theme;
mod verify;
mod words;

use clap::{CommandFactory, Parser, Subcommand};
use puzzlefolio::problem::{Problem, Problems};
use std::process::ExitCode;

/// Builds playable puzzle sites, guides and print-ready books from one folder of Markdown and TOML.
#[derive(Parser)]
#[command(name = "puzzlefolio", version, after_help = "Start with: puzzlefolio init my-puzzles")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use [default: one a core]
    #[arg(long, short, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=512))]
    jobs: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Init),
    /// Build the site into output/site/ and the books into output/books/
    Build(build::Build),
    Serve(serve::Serve),
    /// Check all that build checks (input, keys, links, print rules), and write nothing
    Check(build::Build),
    Book(book::Book),
    Bundle(bundle::Bundle),
    Theme(theme::Theme),
    Export(export::Export),
    Games(games::Games),
    Generate(generate::Generate),
    Solve(solve::Solve),
    Verify(verify::Verify),
    Lock(lock::Lock),
    Words(words::Words),
    /// Print a completion script for a shell
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self) -> Result<(), Problems> {
        match self {
            Self::Init(command) => command.run(),
            Self::Build(command) => command.build(),
            Self::Serve(command) => command.run(),
            Self::Check(command) => command.check(),
            Self::Lock(command) => command.run(),
            Self::Book(command) => command.run(),
            Self::Bundle(command) => command.run(),
            Self::Theme(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Games(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Words(command) => command.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(
                    shell,
                    &mut Arguments::command(),
                    "puzzlefolio",
                    &mut script,
                );
                Ok(terminal::print(&script)?)
            }
        }
    }
}

pub fn run() -> ExitCode {
    let Arguments { command, jobs } = Arguments::parse();
    let is_check = matches!(command, Command::Check(_));
    let threads = rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, usize::from));
    let started = threads.use_current_thread().build_global();
    let started = started.map_err(|error| Problem::new(format!("cannot start threads: {error}")));
    match started.map_err(Problems::from).and_then(|()| command.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problems) => {
            terminal::say(if is_check { problems.all_errors(true) } else { problems.errors(true) });
            ExitCode::FAILURE
        }
    }
}
