//! Makes what stands at one address.

use super::Route;
use crate::problem::Problem;
use crate::project::BookFile;
use crate::site::Site;
use std::path::Path;

/// What is at an address.
pub enum Body<'a> {
    Bytes(Vec<u8>),
    File(&'a Path),
    /// One of a book's [downloads](super::downloads), which are only set when they are wanted.
    Book(&'a BookFile),
}

impl Site {
    pub fn render<'a>(&'a self, at: &str, route: &Route) -> Result<Body<'a>, Problem> {
        let (collections, runs) = (&self.project.config.collections, &self.project.config.dailies);
        let text = |text: String| Ok(Body::Bytes(text.into()));
        let page = match *route {
            Route::Asset(ref bytes) => return Ok(Body::Bytes(bytes.to_vec())),
            Route::File(index) => return self.content.body(index),
            Route::Download(index) => return Ok(Body::Book(&self.project.books[index])),
            Route::Share(subject) => return self.share_picture(subject).map(Body::Bytes),
            Route::AppIcon(side) => return self.app_icon(side).map(Body::Bytes),
            Route::Alias(index) => return text(self.relink(at, self.alias_page(at, index))),
            Route::Embed(game) => return text(self.embed_page(at, game)?),
            Route::Day(date) => return text(self.day_script(date)),
            Route::Feed => return text(self.feed()?),
            Route::DailiesFeed => return text(self.dailies_feed()),
            Route::Sitemap(part) => return text(self.sitemap(part)),
            Route::SitemapIndex(parts) => return text(self.sitemap_index(parts)),
            Route::Manifest => return text(self.manifest()),
            Route::Worker => return text(self.worker()),
            Route::Home(intro) => self.home(intro)?,
            Route::Game(game) => self.game_page(at, game)?,
            Route::Play(game) => self.play_page(at, game)?,
            Route::Campaign(game, campaign) => self.campaign_page(at, game, campaign)?,
            Route::Collection(index) => self.collection_page(at, index)?,
            Route::Puzzle(index, number) => self.puzzle_page(at, index, number)?,
            Route::Moved(index) => self.not_found_page(at, Some(&collections[index])),
            Route::Answer(index, number) => self.answer_page(at, index, number)?,
            Route::Today(index) => self.today_page(at, &runs[index])?,
            Route::Daily(index, date) => self.daily_page(at, index, date)?,
            Route::Archive(index) => self.archive_page(at, &runs[index]),
            Route::Progress => self.progress_page(),
            Route::Article(index) => self.post_page(at, index)?,
            Route::Folder(index, page) => self.posts_page(at, &self.lists.folders[index], page)?,
            Route::Tag(index, page) => self.posts_page(at, &self.lists.tags[index], page)?,
            Route::Tags => self.tags_page(),
            Route::Books => self.books_page(at)?,
            Route::Book(index) => self.book_page(at, &self.project.books[index]),
            Route::NotFound => self.not_found_page(at, None),
        };
        text(self.lay_out(at, page)?)
    }
}
