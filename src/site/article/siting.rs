//! Where a page ends up: the address that its file's place gives it, and the one that `permalinks`
//! or its own front matter does.

use crate::games;
use crate::project::{Matter, Naming, Writing, is_among_posts, split_date};
use crate::site::address;
use std::collections::HashMap;

/// All that a page's address depends on besides the page itself.
pub struct Siting<'a> {
    pub writing: &'a Writing,
    /// The site's own language, whose pages get no folder of its name.
    language: &'a str,
    is_jekylls: bool,
    /// How many pages there are in each folder and below it, not counting its own index.
    crowds: HashMap<&'a str, usize>,
    /// How many files share each path, but for a language and an ending.
    versions: HashMap<&'a str, usize>,
}

/// A page's path, taken apart. An index has the name of its folder, and lies in the one above.
pub struct Name<'a> {
    folder: &'a str,
    stem: &'a str,
    /// That of a translation, such as `post.fr.md`.
    pub language: Option<&'a str>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Page,
    /// An `index.md` with no other page in its folder: a post with its files beside it.
    Bundle,
    /// An `index.md` above other pages, or in a game's folder.
    Head,
    /// An `_index.md`, which heads a list even if that has nothing in it.
    Section,
}

impl<'a> Siting<'a> {
    /// `paths` are those of all the site's pages, from `content/`.
    pub fn new(writing: &'a Writing, language: &'a str, paths: &[&'a str]) -> Self {
        let (mut crowds, mut versions) = (HashMap::new(), HashMap::new());
        for path in paths.iter().filter(|_| writing.has_permalinks()) {
            let (base, _) = split_language(without_ending(path));
            *versions.entry(base).or_default() += 1;
            let is_index = names_an_index(&base[address::folder(base).len()..]);
            for folder in address::folders(path).skip(is_index.into()) {
                *crowds.entry(folder).or_default() += 1;
            }
        }
        let is_jekylls = writing.is_jekylls() || paths.iter().any(|path| is_among_posts(path));
        let language = language.split('-').next().unwrap_or(language);
        Self { writing, language, is_jekylls, crowds, versions }
    }

    pub fn name<'p>(&self, path: &'p str) -> Name<'p> {
        let (base, language) = match split_language(without_ending(path)) {
            (base, language) if self.versions.get(base) > Some(&1) => (base, language),
            _ => (without_ending(path), None),
        };
        let split = |path: &'p str| path.split_at(address::folder(path).len());
        let (folder, stem) = split(base);
        let is_games = games::ALL.iter().any(|game| folder.split('/').next() == Some(game.name()));
        let role = if !names_an_index(stem) {
            return Name { folder, stem, language, role: Role::Page };
        } else if stem.starts_with('_') {
            Role::Section
        } else if folder.is_empty() || is_games || self.crowds.contains_key(folder) {
            Role::Head
        } else {
            Role::Bundle
        };
        let (folder, stem) = split(folder.trim_end_matches('/'));
        Name { folder, stem, language, role }
    }

    /// The address that a page's place gives it, which decides the lists that it is in.
    pub fn filed(&self, name: &Name, matter: &Matter) -> String {
        let stem = matter.slug.as_ref().map_or(name.stem, |(slug, _)| slug);
        let filed = match name.role {
            Role::Page => format!("{}{stem}.html", self.respelt(name.folder)),
            _ if stem.is_empty() => address::HOME.to_owned(),
            _ => self.respelt(&format!("{}{stem}/", name.folder)) + address::HOME,
        };
        self.in_language(name, filed)
    }

    /// The address that its front matter or `permalinks` gives it, if either does.
    pub fn permalink(&self, name: &Name, matter: &Matter, title: &str) -> Option<String> {
        let naming = Naming {
            folder: name.folder,
            file_name: name.stem,
            name: name.undated(),
            slug: matter.typed_slug.as_deref(),
            title,
            date: matter.date,
            categories: &matter.categories,
            is_jekylls: self.is_jekylls,
        };
        if let Some(own) = matter.address.as_ref().and_then(|(pattern, _)| pattern.fill(&naming)) {
            return Some(address::normal(&own));
        }
        // The heads of lists stay with their folders, and hosts look for the 404 page by name.
        let stays = match name.role {
            Role::Page => name.folder.is_empty() && name.stem == "404",
            Role::Bundle => false,
            Role::Head => matter.date.is_none() || name.stem.is_empty(),
            Role::Section => true,
        };
        let address = if stays { None } else { self.writing.address(&naming) };
        Some(self.in_language(name, address::normal(&address?)))
    }

    fn respelt(&self, folder: &str) -> String {
        self.writing.folder(folder, self.is_jekylls)
    }

    fn in_language(&self, name: &Name, address: String) -> String {
        match name.language.filter(|language| !language.starts_with(self.language)) {
            Some(language) => format!("{}/{address}", language.to_lowercase()),
            None => address,
        }
    }
}

impl<'a> Name<'a> {
    /// Its name without any date in front.
    pub fn undated(&self) -> &'a str {
        let rest = split_date(self.stem).map(|(_, rest)| rest);
        rest.filter(|rest| !rest.is_empty()).unwrap_or(self.stem)
    }
}

fn names_an_index(stem: &str) -> bool {
    stem.trim_start_matches('_').eq_ignore_ascii_case("index")
}

pub fn without_ending(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

/// Takes off what may be a language, such as `.fr` or `.pt-BR`.
fn split_language(stem: &str) -> (&str, Option<&str>) {
    let is_language = |tag: &str| {
        let (language, region) = tag.split_once('-').unwrap_or((tag, ""));
        language.len() == 2
            && language.bytes().all(|letter| letter.is_ascii_lowercase())
            && region.len() <= 4
            && region.bytes().all(|letter| letter.is_ascii_alphabetic())
    };
    match stem.rsplit_once('.') {
        Some((base, tag)) if is_language(tag) => (base, Some(tag)),
        _ => (stem, None),
    }
}
