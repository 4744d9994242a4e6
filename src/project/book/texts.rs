//! The author's own Markdown in a book, and the pictures that it shows.

use super::BookFile;
use crate::problem::{Problem, excerpt};
use crate::project::fields::{Entry, Node, Value};
use crate::project::{Config, Document, Fields, Page, Piece, Project};
use pulldown_cmark::{Event, Tag};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A chapter with no puzzles.
#[derive(Clone)]
pub struct Prose {
    /// In place of its first heading.
    pub title: Option<String>,
    /// What it says.
    pub text: Document,
    /// How many chapters of puzzles come before it.
    pub position: usize,
}

impl Prose {
    pub(super) fn read(fields: &mut Fields, position: usize) -> Option<Self> {
        let title = fields.line("title");
        Some(Self { title, text: Document::read_setting(fields, "text")?, position })
    }
}

/// Reads a list of which each item names a Markdown file, or is Markdown itself.
pub(super) fn read_list(fields: &mut Fields, key: &'static str) -> Vec<Document> {
    let items = fields.list(key, |item| Ok(item.to_owned())).unwrap_or_default();
    let place = fields.place_of(key);
    let read = |item: String| {
        let value = Node { value: Value::Single(item), place: place.clone() };
        let alone = vec![Entry { key: key.into(), key_place: place.clone(), value }];
        let document = Fields::run(place.clone(), alone, |within| {
            within.language.clone_from(&fields.language);
            Document::read_setting(within, key)
        });
        fields.keep(document)
    };
    items.into_iter().filter_map(read).collect()
}

impl BookFile {
    /// All of its Markdown.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        let openings = self.chapters.iter().flat_map(|chapter| &chapter.text);
        let prose = self.prose.iter().map(|prose| &prose.text);
        self.intro.iter().chain(openings).chain(prose).chain(&self.after).chain(&self.blurb)
    }

    /// Has its pages read as the site would read them: with its `maths`, and its collections to
    /// show. A blurb is plain Markdown everywhere.
    pub(super) fn take_site_settings(&mut self, config: &Config) {
        let openings = self.chapters.iter_mut().flat_map(|chapter| &mut chapter.text);
        let prose = self.prose.iter_mut().map(|prose| &mut prose.text);
        let mut shared = None;
        for document in self.intro.iter_mut().chain(openings).chain(prose).chain(&mut self.after) {
            let site = shared.get_or_insert_with(|| Arc::new(config.clone()));
            let page = Page::read(document.source.clone(), "", Some(site));
            document.maths = page.map_or(config.writing.maths, |page| page.document.maths);
            document.site = Some(site.clone());
        }
    }

    /// The pictures in its Markdown that can be found. Any fault is reported when it is set.
    pub(super) fn pictures(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for document in self.documents() {
            _ = document.walk(false, |piece| {
                if let Piece::Markdown(Event::Start(Tag::Image { dest_url, .. }), _) = piece {
                    paths.extend(Self::locate_picture(&dest_url, document.source.folder()));
                }
            });
        }
        paths
    }

    /// The file that an address means, as on a page of the site. Markdown may be someone else's
    /// work, so it reaches no further than its project or, outside one, its own `folder`.
    pub fn locate_picture(address: &str, folder: &Path) -> Result<PathBuf, Problem> {
        let refuse = |fault: String| {
            Problem::new(fault).hint("save the picture beside the Markdown, and name that file")
        };
        if address.contains("://") || address.starts_with("data:") {
            return Err(refuse(format!("a book cannot fetch \"{}\"", excerpt(address))));
        }
        let real =
            |path: &Path| path.canonicalize().map_err(|error| Problem::io("read", path, &error));
        let folder = real(&Path::new(".").join(folder))?;
        let project = Project::find(&folder);
        let name = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
        let name = name.replace('\\', "/");
        let path = real(&match project.zip(name.strip_prefix('/').or(name.strip_prefix("@/"))) {
            Some((root, rest)) => {
                let places = ["content", "static"].map(|within| root.join(within).join(rest));
                places.iter().find(|path| path.exists()).unwrap_or(&places[0]).clone()
            }
            None => folder.join(&name),
        })?;
        if !path.starts_with(project.unwrap_or(&folder)) {
            let fault = format!("the picture \"{}\" is outside the project", excerpt(address));
            return Err(refuse(fault));
        }
        Ok(path)
    }
}
