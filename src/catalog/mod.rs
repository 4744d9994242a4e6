//! Turns orders into verified puzzles, through the lock: what is locked is solved and verified,
//! and only what is missing is generated.

mod conflict;
mod edit;
mod exhibit;
pub mod lock;
mod stream;

pub use exhibit::Exhibit;
pub use stream::{Seen, Stream, draw_seed};

use crate::games;
use crate::kit::{AnyGame, Verified};
use crate::problem::{Problem, Problems};
use crate::project::{Daily, DailyRun, Order, Seed};
use crate::scene::{Gallery, Scene};
use jiff::civil::Date;
use lock::{Line, Lock};
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};
use std::{path::Path, sync::Arc};
use xxhash_rust::xxh3::xxh3_64;

/// Hears how long work is going. `()` hears nothing.
pub trait Progress: Sync {
    /// A task of `steps` steps begins.
    fn start(&self, _task: &str, _steps: usize) {}
    /// One step is done.
    fn step(&self) {}
}

impl Progress for () {}

/// A lock, and the puzzles taken from it or added to it so far.
#[derive(Clone)]
pub struct Catalog {
    lock: Lock,
    changed: bool,
    seed: String,
    /// The name of everything that the project asks for, whether or not it is built this time.
    names: HashSet<String>,
    /// Whether a puzzle that the lock lacks is a problem, instead of being generated.
    pub frozen: bool,
    /// The day of the build, so that a hint can spare the dailies up to it.
    pub today: Option<Date>,
    /// What ends each `lock` command that a hint names, for a lock that is not a project's.
    pub lock_flag: String,
    /// How many puzzles have been generated.
    pub generated: usize,
    puzzles: HashMap<String, HashMap<String, Verified>>,
    /// Authors' own pictures, from the orders filled.
    pictures: Gallery,
}

impl Catalog {
    /// A catalog for a project with this seed and these orders. With no seed, the lock keeps one.
    pub fn new<'a>(
        mut lock: Lock,
        seed: Option<&str>,
        orders: impl IntoIterator<Item = &'a Order>,
    ) -> Result<Self, Problem> {
        let seed = match (seed, &lock.seed) {
            (Some(seed), _) => seed.to_owned(),
            (None, Some(drawn)) => drawn.clone(),
            (None, None) => lock.seed.insert(draw_seed()?).clone(),
        };
        let names = orders.into_iter().map(|order| order.name.clone()).collect();
        let (puzzles, pictures) = Default::default();
        Ok(Self {
            lock,
            changed: false,
            seed,
            names,
            frozen: false,
            today: None,
            lock_flag: String::new(),
            generated: 0,
            puzzles,
            pictures,
        })
    }

    /// Writes the lock, if anything in it has changed.
    pub fn save(&self, path: &Path) -> Result<(), Problem> {
        if self.changed { self.lock.write(path) } else { Ok(()) }
    }

    /// The project's seed.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    fn seed_of(&self, order: &Order) -> String {
        match &order.seed {
            Seed::Project(own) => format!("{}\0{own}", self.seed),
            Seed::Own(seed) => seed.clone(),
        }
    }

    fn recipe_word(&self, order: &Order) -> String {
        format!("{},{:08x}", order.recipe.word(), xxh3_64(self.seed_of(order).as_bytes()) as u32)
    }

    /// Gets every puzzle of `orders` ready.
    pub fn fill(&mut self, orders: &[&Order], progress: &dyn Progress) -> Result<(), Problems> {
        // By name, so that the order in which things are written never decides a repeat.
        let mut orders = orders.to_vec();
        orders.sort_by_key(|order| (&order.name, order.recipe.request.level.difficulty));
        let mut conflicts: Vec<_> = orders.iter().filter_map(|it| self.conflict(it)).collect();
        conflicts.dedup_by(|a, b| a.hint == b.hint);
        Problems(conflicts).or(())?;
        let waiting = |order: &&Order| self.waiting(order).count();
        progress.start("puzzles", orders.iter().map(waiting).sum());
        Problems::gather(orders.iter().map(|order| self.unlock(order, progress)))?;
        let mut reserved = HashMap::new();
        Problems::gather(orders.iter().map(|order| self.generate(order, &mut reserved, progress)))?;
        Ok(())
    }

    /// The slots of `order` whose puzzles are not ready.
    fn waiting<'a>(&self, order: &'a Order) -> impl Iterator<Item = &'a String> {
        let ready = self.puzzles.get(&order.name);
        order.slots.iter().filter(move |slot| ready.is_none_or(|ready| !ready.contains_key(*slot)))
    }

    fn unlock(&mut self, order: &Order, progress: &dyn Progress) -> Result<(), Problems> {
        self.pictures.extend(order.recipe.plan.material().pictures);
        let locked = |slot| Some((slot, self.lock.get(&order.name, slot)?));
        let lines: Vec<_> = self.waiting(order).filter_map(|slot| locked(slot.as_str())).collect();
        let solve = |&(slot, line): &(&str, &Line)| {
            progress.step();
            let puzzle = order.recipe.plan.unlock(&line.word).map_err(|problem| {
                let hint = format!(
                    "restore the lock or the file that it relies on, or run {}",
                    self.refresh_command(&order.name)
                );
                let problem = problem.within(format!("locked puzzle {} {slot}", order.name));
                problem.hint(hint).at(line.place.as_ref().unwrap_or(&order.place))
            });
            puzzle.map(|puzzle| (slot.to_owned(), puzzle))
        };
        let solved = Problems::gather(lines.par_iter().map(solve).collect::<Vec<_>>())?;
        self.puzzles.entry(order.name.clone()).or_default().extend(solved);
        Ok(())
    }

    fn generate(
        &mut self,
        order: &Order,
        reserved: &mut HashMap<&'static str, Seen>,
        progress: &dyn Progress,
    ) -> Result<(), Problem> {
        let slots: Vec<_> = self.waiting(order).collect();
        if slots.is_empty() {
            return Ok(());
        }
        if self.frozen {
            let message =
                format!("the lock lacks {} of the puzzles of {}", slots.len(), order.name);
            let hint =
                "run `puzzlefolio build` without --locked and outside CI, and commit the lock";
            return Err(Problem::new(message).hint(hint).at(&order.place));
        }
        let (game, seed) = (order.recipe.game, self.seed_of(order));
        let stream = match order.seed {
            Seed::Project(_) => Stream::named(&order.recipe, &seed, &order.name),
            Seed::Own(_) => Stream::new(&order.recipe, &seed),
        };
        let mut alone = Seen::new();
        let seen = match order.may_repeat {
            true => &mut alone,
            false => reserved.entry(game.name()).or_insert_with(|| self.locked_identities(game)),
        };
        let made = stream.make(&slots, seen, progress).map_err(|it| it.at(&order.place))?;
        self.generated += made.len();
        self.changed = true;
        let recipe = self.recipe_word(order);
        let ready = self.puzzles.entry(order.name.clone()).or_default();
        for (slot, puzzle) in slots.into_iter().zip(made) {
            let line =
                Line { recipe: recipe.clone(), word: order.recipe.plan.lock(&puzzle), place: None };
            self.lock.put(&order.name, slot, line);
            ready.insert(slot.clone(), puzzle);
        }
        Ok(())
    }

    /// Every puzzle of `game` in the lock, whether or not it is built this time.
    fn locked_identities(&self, game: &dyn AnyGame) -> Seen {
        let entries = self.lock.entries.iter().filter(|(name, _)| !name.starts_with("embed/"));
        let lines: Vec<_> = entries
            .flat_map(|(name, lines)| lines.iter().map(move |(slot, line)| (name, slot, line)))
            .collect();
        let identity = |&(name, slot, line): &(&String, &lock::Slot, &Line)| match self
            .puzzles
            .get(name)
            .and_then(|ready| ready.get(&slot.0))
        {
            Some(ready) => (ready.game().name() == game.name()).then(|| ready.identity()),
            None if !line.word.starts_with(game.tag()) => None,
            None => Some(games::read_code(&line.word).ok()?.solve().ok()??.identity()),
        };
        Seen { identities: lines.par_iter().filter_map(identity).collect(), ..Seen::new() }
    }

    /// One puzzle of an order that has been filled.
    pub fn puzzle(&self, name: &str, slot: &str) -> &Verified {
        &self.puzzles[name][slot]
    }

    /// The puzzles of an order that has been filled.
    pub fn puzzles(&self, order: &Order) -> impl Iterator<Item = &Verified> {
        order.slots.iter().map(|slot| self.puzzle(&order.name, slot))
    }

    /// A game's puzzle on one of the dailies' dates, once they have been filled.
    pub fn daily(&self, game: &dyn AnyGame, date: Date) -> &Verified {
        self.puzzle(&Daily::name(game), &date.to_string())
    }

    /// A run's puzzle on one of its dates, once its orders have been filled.
    pub fn day(&self, run: &DailyRun, date: Date) -> &Verified {
        self.puzzle(&run.name(), &date.to_string())
    }

    /// The authors' own pictures that the filled orders can show.
    pub fn own_pictures(&self) -> &Gallery {
        &self.pictures
    }
}

/// The picture that a scene calls `name`: one of the author's `own`, or a game's built-in one.
pub fn find_picture(name: &str, own: &Gallery) -> Result<Arc<[u8]>, Problem> {
    let built_in = || games::ALL.iter().find_map(|game| game.picture(name));
    own.get(name).cloned().or_else(built_in).ok_or_else(|| {
        Problem::new("a board shows a picture that the project does not have")
            .hint("a board with an author's pictures needs the groups file that names them")
    })
}

/// The pictures that some scenes show.
pub fn gallery_of<'a>(
    scenes: impl IntoIterator<Item = &'a Scene>,
    own: &Gallery,
) -> Result<Gallery, Problem> {
    let mut gallery = Gallery::default();
    for name in scenes.into_iter().flat_map(Scene::pictures) {
        gallery.add(name, find_picture(name, own)?);
    }
    Ok(gallery)
}
