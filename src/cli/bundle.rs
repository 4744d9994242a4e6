//! `puzzlefolio bundle`.

use super::project::{self, Root};
use super::terminal::{self, Bar};
use puzzlefolio::build::{open_catalog, output, output::Guard, save_lock};
use puzzlefolio::catalog::lock::Lock;
use puzzlefolio::games;
use puzzlefolio::kit::Verified;
use puzzlefolio::problem::{Problem, Problems, shown};
use puzzlefolio::project::{Collection, Config, Language, Order, Project};
use puzzlefolio::scene::Gallery;
use puzzlefolio::site::{self, Shelf};
use std::path::PathBuf;

/// Write a collection, a game or one puzzle as a single playable file, for itch.io or an email
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlefolio bundle twinline/hard --out index.html
  puzzlefolio bundle pipes --out pipes.html")]
pub struct Bundle {
    /// A collection such as twinline/hard, a game with all its collections, or a puzzle's code
    what: String,
    /// The file to write
    #[arg(long, short, value_name = "X.html")]
    out: PathBuf,
    #[command(flatten)]
    root: Root,
}

impl Bundle {
    pub fn run(self) -> Result<(), Problems> {
        let ending = self.out.extension().unwrap_or_default().to_ascii_lowercase();
        if ending != "html" && ending != "htm" {
            let message = format!("--out {} does not end in .html", self.out.display());
            return Err(Problem::new(message).hint("name the file to write").into());
        }
        let (page, guard) = match (self.root.find(), self.coded()) {
            (Ok(root), coded) => {
                let _turn = output::take_turn(&root)?;
                let project = Project::open(&root, project::now())?;
                let page = self.in_project(&project, coded.transpose()?)?;
                (page, Guard::sparing(project.inputs()))
            }
            (Err(_), Some(puzzle)) => {
                let page = site::standalone(&puzzle?, &Language::default(), &Gallery::default())?;
                (page, Guard::default())
            }
            (Err(problem), None) => return Err(problem.into()),
        };
        guard.write(&self.out, page.as_bytes())?;
        terminal::say(format!("{}: {} KB", shown(&self.out), page.len().div_ceil(1000)));
        Ok(())
    }

    /// The puzzle, if what is asked for is a code or its address rather than a name.
    fn coded(&self) -> Option<Result<Verified, Problem>> {
        let is_path = self.what.contains('/') && !self.what.contains('#');
        let is_word = self.what.trim().chars().all(char::is_alphabetic);
        let solved = || {
            let unsolvable = || Problem::new("this puzzle has no solution");
            games::read_code(&self.what)?.solve()?.ok_or_else(unsolvable)
        };
        (!is_path && !is_word).then(solved)
    }

    fn in_project(&self, project: &Project, coded: Option<Verified>) -> Result<String, Problems> {
        let config = &project.config;
        let mut catalog = open_catalog(project, Lock::read(&project.lock())?, None)?;
        if let Some(first) = &coded {
            let pictures = catalog.own_pictures();
            let alone = site::Bundle { first, shelves: Vec::new(), deals: false, pictures };
            return Ok(site::bundle(&alone, project)?);
        }
        let (collections, orders) = self.chosen(config)?;
        if config.seed.is_none() && !project.lock().exists() {
            // Only a build can tell a new project from one that has lost its lock.
            let problem = Problem::new("this project has no seed, and no lock yet");
            return Err(problem.hint("run `puzzlefolio build` first").into());
        }
        catalog.fill(&orders, &Bar::new())?;
        save_lock(&catalog, &project.lock())?;
        let shelves = collections.iter().map(|Collection { order, title, .. }| Shelf {
            name: &order.name,
            title: title.as_deref(),
            puzzles: catalog.puzzles(order).collect(),
        });
        let bundle = site::Bundle {
            first: catalog.puzzle(&orders[0].name, &orders[0].slots[0]),
            shelves: shelves.collect(),
            deals: collections.is_empty(),
            pictures: catalog.own_pictures(),
        };
        Ok(site::bundle(&bundle, project)?)
    }

    /// The collections that are asked for, and at least one order: theirs, or else that of the
    /// board on their game's page.
    fn chosen<'a>(
        &self,
        config: &'a Config,
    ) -> Result<(Vec<&'a Collection>, Vec<&'a Order>), Problem> {
        let name = self.what.trim().trim_matches('/').to_lowercase();
        let is_meant = |order: &Order| order.name == name || order.recipe.game.name() == name;
        let collections: Vec<_> =
            config.collections.iter().filter(|each| is_meant(&each.order)).collect();
        let fronts = config.fronts.iter().filter(|order| is_meant(order));
        let orders: Vec<_> = collections.iter().map(|each| &each.order).chain(fronts).collect();
        if orders.is_empty() {
            let games = config.games.iter().map(|game| game.name());
            let known = games.chain(config.collections.iter().map(|each| each.order.name.as_str()));
            return Err(Problem::unknown("game or collection of this site", &self.what, known));
        }
        Ok((collections, orders))
    }
}
