//! What the site offers of each game. It is worked out once, so that no page has to look through
//! every collection.

use super::{Site, address, article::title_of};
use crate::kit::{AnyGame, Variant, Verified};
use crate::problem::Problem;
use crate::project::{Collection, DailyRun};
use crate::words::Phrase;
use std::collections::HashMap;

type Game = &'static dyn AnyGame;

/// One game's ways to play.
pub struct Lineup {
    pub game: Game,
    /// The board that stands for it: the first of its first collection. A game that has no page of
    /// its own has only its lesson.
    pub front: Verified,
    /// Its dailies, then its campaigns.
    pub specials: Vec<Offer>,
    pub collections: Vec<Offer>,
    /// Each collection's title for after its game's name, by its index in the config.
    pub titles: HashMap<usize, String>,
    /// The name of its first collection of each kind.
    banks: HashMap<Kind, String>,
    first_bank: Option<String>,
}

/// A variant and a level, by name.
type Kind = (Option<&'static str>, Option<&'static str>);

/// An entry of a game's menu.
pub struct Offer {
    pub title: String,
    pub note: String,
    pub address: String,
    /// For a collection, its index in the config.
    index: usize,
}

pub fn kind(puzzle: &Verified) -> Kind {
    (puzzle.variant().map(|variant| variant.name), puzzle.level().map(|level| level.name))
}

impl Lineup {
    pub fn of(site: &Site, game: Game) -> Result<Self, Problem> {
        let config = &site.project.config;
        let mut lineup = Self {
            game,
            front: front(site, game)?,
            specials: specials(site, game),
            collections: Vec::new(),
            titles: HashMap::new(),
            banks: HashMap::new(),
            first_bank: None,
        };
        let numbered = config.collections.iter().enumerate();
        let own: Vec<_> = numbered.filter(|(_, each)| each.order.recipe.game == game).collect();
        let mut counts: HashMap<_, usize> = HashMap::new();
        for (_, collection) in &own {
            let (variant, _) = kind(site.first_of(collection));
            *counts.entry(variant).or_default() += 1;
        }
        for (index, collection) in own {
            let (name, (variant, level)) =
                (&collection.order.name, kind(site.first_of(collection)));
            lineup.first_bank.get_or_insert_with(|| name.clone());
            lineup.banks.entry((variant, level)).or_insert_with(|| name.clone());
            lineup.titles.insert(index, site.collection_title(collection));
            lineup.collections.push(Offer {
                title: site.collection_label(collection, counts[&variant] == 1),
                note: site.collection_note(collection),
                address: address::collection(collection, "index"),
                index,
            });
        }
        Ok(lineup)
    }

    /// The collection that leads on from a board that is in none.
    pub fn bank_for(&self, puzzle: &Verified) -> Option<&String> {
        self.banks.get(&kind(puzzle)).or(self.first_bank.as_ref())
    }

    /// At most `most` of its collections: those round the one with this index in the config.
    pub fn collections_near(&self, index: usize, most: usize) -> &[Offer] {
        let place = self.collections.partition_point(|offer| offer.index < index);
        let end = (place.saturating_sub(most / 2) + most).min(self.collections.len());
        &self.collections[end.saturating_sub(most)..end]
    }
}

fn front(site: &Site, game: Game) -> Result<Verified, Problem> {
    let config = &site.project.config;
    let orders =
        config.collections.iter().map(|collection| &collection.order).chain(&config.fronts);
    let own = orders.filter(|order| order.recipe.game == game);
    match own.flat_map(|order| site.catalog.puzzles(order)).next() {
        Some(first) => Ok(first.clone()),
        None => {
            Ok(Verified::promised(&*game.read_code(game.lesson().code)?)?.in_words(site.words()))
        }
    }
}

fn specials(site: &Site, game: Game) -> Vec<Offer> {
    let (config, words) = (&site.project.config, site.words());
    let offer = |title, note, address| Offer { title, note, address, index: 0 };
    let dailies = config.dailies.iter().filter(|run| run.game == game).map(|run| {
        let usual = run.is_games_own() && run.title.is_none();
        let title = if usual { words.get("site.daily").to_owned() } else { site.run_name(run) };
        offer(title, words.get("site.daily-note").to_owned(), address::daily(run, "index"))
    });
    let campaigns = config.campaigns().filter(|campaign| campaign.game == game.name());
    let campaigns = campaigns.map(|campaign| {
        let [title, note] =
            ["", "-note"].map(|ending| words.of("site", &[campaign.name, ending].concat()));
        offer(title.to_owned(), note.to_owned(), address::game(game, campaign.name))
    });
    dailies.chain(campaigns).collect()
}

impl Site {
    /// That of a game that is played here.
    pub(super) fn lineup(&self, game: Game) -> &Lineup {
        let found = self.lineups.iter().find(|lineup| lineup.game == game);
        found.expect("pages are only planned for games that are played")
    }

    pub(super) fn name(&self, game: Game) -> &str {
        self.variant_name(game, None)
    }

    /// A variant's name, or else its game's.
    pub(super) fn variant_name(&self, game: Game, variant: Option<&Variant>) -> &str {
        self.words().of_variant(game.name(), variant.map(|variant| variant.name), "name")
    }

    /// A name and what narrows it down, as one title: "Pipes Hard 3".
    pub(super) fn titled(&self, name: &str, detail: &str) -> String {
        self.say(Phrase::key("site.titled").with(name.to_owned()).with(detail.to_owned()))
    }

    pub(super) fn first_of(&self, collection: &Collection) -> &Verified {
        self.catalog.puzzle(&collection.order.name, &collection.order.slots[0])
    }

    /// A collection's title, for after the name of its game or variant.
    fn collection_title(&self, collection: &Collection) -> String {
        let level = self.first_of(collection).level();
        let mut puzzles = self.catalog.puzzles(&collection.order);
        match (&collection.title, level) {
            (Some(title), _) => title.clone(),
            (None, Some(level)) if puzzles.all(|puzzle| puzzle.level() == Some(level)) => {
                self.words().of("level", level.name).to_owned()
            }
            (None, _) => title_of(&collection.slug),
        }
    }

    /// Its title in a list of its game's collections, where a variant must be named. If it is that
    /// variant's only one, the name is enough.
    fn collection_label(&self, collection: &Collection, is_alone: bool) -> String {
        let (first, title) = (self.first_of(collection), self.collection_title(collection));
        let name = self.variant_name(first.game(), first.variant());
        match first.variant().filter(|_| collection.title.is_none()) {
            Some(_) if is_alone => name.to_owned(),
            Some(_) => self.titled(name, &title),
            None => title,
        }
    }

    /// How many puzzles it has, and their size if they have one.
    pub(super) fn collection_note(&self, collection: &Collection) -> String {
        let (count, size) = (collection.order.slots.len(), self.first_of(collection).size());
        if self.catalog.puzzles(&collection.order).all(|puzzle| puzzle.size() == size) {
            self.say(
                Phrase::key("site.count").with(count).with(format!("{}×{}", size.cols, size.rows)),
            )
        } else {
            self.say(Phrase::key("site.puzzles").with(count))
        }
    }

    /// What a run of dailies is called where it is plain that it is one.
    pub(super) fn run_name(&self, run: &DailyRun) -> String {
        let variant = self.catalog.day(run, run.dates[0]).variant();
        match &run.title {
            Some(title) => title.clone(),
            None if run.is_games_own() => self.variant_name(run.game, variant).to_owned(),
            None if variant.is_some_and(|variant| variant.name == run.slug) => {
                self.variant_name(run.game, variant).to_owned()
            }
            None => self.titled(self.variant_name(run.game, variant), &title_of(&run.slug)),
        }
    }

    /// The same anywhere else: "Daily Pipes".
    pub(super) fn run_title(&self, run: &DailyRun) -> String {
        let usual = || self.say(Phrase::key("site.daily-title").with(self.run_name(run)));
        run.title.clone().unwrap_or_else(usual)
    }
}
