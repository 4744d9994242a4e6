//! Puzzles as one playable file, which needs no other: one board, or a game's collections.

use super::board::{Boards, Data, Pictures};
use super::scripts::{self, SiteData};
use super::{layout::html, lineup, pictures, styles};
use crate::kit::Verified;
use crate::problem::{Problem, Source};
use crate::project::{Language, Project, Theme};
use crate::scene::Gallery;
use crate::words::{Phrase, Words};
use askama::Template;

/// What goes into a file.
pub struct Bundle<'a> {
    /// The board that it opens on.
    pub first: &'a Verified,
    /// The collections that lead on from it, if any.
    pub shelves: Vec<Shelf<'a>>,
    /// Whether it has New board, where the browser can deal this game.
    pub deals: bool,
    /// The author's pictures that its boards may show.
    pub pictures: &'a Gallery,
}

/// A collection in a file.
pub struct Shelf<'a> {
    /// `GAME/SLUG`.
    pub name: &'a str,
    /// In place of its level's name.
    pub title: Option<&'a str>,
    /// At least one.
    pub puzzles: Vec<&'a Verified>,
}

#[derive(Template)]
#[template(path = "standalone.html")]
struct Standalone<'a> {
    language: &'a str,
    game: &'a str,
    title: &'a str,
    detail: String,
    /// The site that it comes from, and perhaps its address.
    home: Option<(&'a str, Option<&'a str>)>,
    style: String,
    board: String,
    shelves: Vec<(&'a Shelf<'a>, String)>,
    rules: String,
    credit: &'a str,
    notices: Vec<String>,
    scripts: String,
}

/// A page with the puzzle, its player, its styles and its pictures inside it. `own` holds any of
/// the author's pictures that it shows.
pub fn standalone(
    puzzle: &Verified,
    language: &Language,
    own: &Gallery,
) -> Result<String, Problem> {
    let alone = Bundle { first: puzzle, shelves: Vec::new(), deals: false, pictures: own };
    alone.page(language, styles::sheet(&Theme::default()), None)
}

/// The same for any bundle, in a project's language, colours and styles.
pub fn bundle(bundle: &Bundle, project: &Project) -> Result<String, Problem> {
    let config = &project.config;
    let mut style = styles::sheet(&config.theme);
    for path in project.styles()? {
        // In CSS the two mean the same, and this one cannot end the page's `<style>`.
        style += &Source::read(&path)?.text().replace("</", "<\\/");
    }
    bundle.page(&config.language, style, Some((&config.title, config.base_url.as_deref())))
}

impl Bundle<'_> {
    fn page(
        &self,
        language: &Language,
        style: String,
        home: Option<(&str, Option<&str>)>,
    ) -> Result<String, Problem> {
        let (game, words) = (self.first.game(), &*language.words);
        let deals = self.deals && game.deals();
        let gallery = self.gallery(deals)?;
        let boards = Boards { words, pictures: Pictures::Inline(&gallery) };
        let mut data = Data::new();
        if deals || !self.shelves.is_empty() {
            data.push(("hash", "optional".into()));
        }
        data.extend(self.shelves.first().map(|shelf| ("bank", shelf.name.to_owned())));
        let shelves: Vec<_> =
            self.shelves.iter().map(|shelf| (shelf, shelf.heading(words))).collect();
        let detail = match shelves.first() {
            Some((_, title)) => {
                words.say(&Phrase::key("site.numbered").with(title.clone()).with(1_u32))
            }
            None => level_name(self.first, words).to_owned(),
        };
        let notices = pictures::notices(&gallery)?;
        Ok(html(Standalone {
            language: &language.tag,
            game: game.name(),
            title: words.of_variant(game.name(), lineup::kind(self.first).0, "name"),
            detail,
            home,
            style,
            board: boards.hero(&self.first.in_words(words), deals, data)?,
            shelves,
            rules: boards.rules(self.first.puzzle(), true),
            credit: words.get("site.licence"),
            notices: notices.iter().map(|(_, text)| String::from_utf8_lossy(text).into()).collect(),
            scripts: self.scripts(words, &gallery),
        }))
    }

    fn gallery(&self, deals: bool) -> Result<Gallery, Problem> {
        let shelved = self.shelves.iter().flat_map(|shelf| &shelf.puzzles);
        let puzzles: Vec<_> = shelved.chain([&self.first]).map(|puzzle| puzzle.puzzle()).collect();
        let mut gallery = pictures::shown_by(&puzzles, &[self.first.game()], self.pictures)?;
        if deals {
            gallery.extend(pictures::built_in(self.first.game()));
        }
        Ok(gallery)
    }

    fn scripts(&self, words: &Words, gallery: &Gallery) -> String {
        let game = self.first.game();
        let collections = self.shelves.iter().map(|shelf| {
            let (variant, level) = lineup::kind(shelf.puzzles[0]);
            (shelf.name, variant.unwrap_or(""), level.unwrap_or(""))
        });
        let data = SiteData {
            pictures: gallery.iter().map(|(name, _)| (name, gallery.data_url(name))).collect(),
            collections: collections.collect(),
            ..SiteData::new(words, &[game])
        };
        let mut scripts = scripts::handing("site", &data);
        scripts += &scripts::module(game.name(), &[game.name()], words);
        for shelf in &self.shelves {
            scripts += &scripts::bank(shelf.name, shelf.puzzles.iter().copied());
        }
        scripts + scripts::pages() + scripts::shell()
    }
}

impl Shelf<'_> {
    fn heading(&self, words: &Words) -> String {
        self.title.unwrap_or_else(|| level_name(self.puzzles[0], words)).to_owned()
    }
}

fn level_name<'a>(puzzle: &Verified, words: &'a Words) -> &'a str {
    puzzle.level().map_or("", |level| words.of("level", level.name))
}
