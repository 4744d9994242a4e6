//! Follows references from all that is published, to find the files that must be published too.

use super::{Gate, Named, check_name, moves::Moves, named};
use crate::paths::has_extension;
use crate::problem::{Problem, Source, read_bytes};
use crate::project::{self, Hold, Page, Project, WELL_KNOWN, is_html};
use crate::site::links::{markup, readings};
use crate::site::{address, article::Article};
use serde_json::Value as Json;
use std::{collections::BTreeMap, collections::HashMap, path::Path, path::PathBuf, sync::Arc};

/// The files at the top of `content/` that hosts and browsers ask for by name.
const ASKED_FOR: [&str; 5] = ["CNAME", "robots.txt", "favicon.ico", "_headers", "_redirects"];

pub struct Reached {
    /// By address.
    pub files: Vec<Named>,
    /// The new address of each file that has one, by its path from `content/`.
    pub moved: HashMap<String, String>,
    pub from_static: Vec<String>,
    /// The HTML pages that are drafts, or that lie among drafts.
    pub held_back: Vec<(String, Hold)>,
    pub unused: Vec<Named>,
}

struct Search<'a> {
    base_url: Option<&'a str>,
    moved: HashMap<String, String>,
    /// The files of `content/` that nothing has referred to yet.
    unused: BTreeMap<String, PathBuf>,
    published: BTreeMap<String, PathBuf>,
    /// The published files whose own references are still to be followed.
    waiting: Vec<Named>,
}

/// `others` are the files of `content/` that are not Markdown pages.
pub(super) fn follow(
    project: &Project,
    articles: &[Arc<Article>],
    others: Vec<Named>,
    gate: &Gate,
) -> Result<Reached, Problem> {
    let mut search = Search {
        base_url: project.config.writing.base_url.as_deref(),
        moved: HashMap::new(),
        unused: BTreeMap::new(),
        published: BTreeMap::new(),
        waiting: Vec::new(),
    };
    let (moves, mut held_back) = (Moves::of(articles), Vec::new());
    for (name, path) in others {
        let address = moves.address(&name).unwrap_or_else(|| name.clone());
        if address != name {
            search.moved.insert(name.clone(), address.clone());
        }
        if let Some(hold) = is_html(&path).then(|| html_hold(&name, &path, gate)).flatten() {
            held_back.push((name, hold));
        } else if is_html(&path) || ASKED_FOR.contains(&&*name) || name.starts_with(WELL_KNOWN) {
            search.publish((address, path));
        } else {
            search.unused.insert(address, path);
        }
    }
    let templates = search.follow_theme(project)?;
    articles.iter().for_each(|article| search.follow_article(article, &templates));
    let statics = named(&project.root.join("static"), project::static_files(&project.root)?);
    search.waiting.extend(statics.iter().cloned());
    while let Some(file) = search.waiting.pop() {
        search.follow_file(&file)?;
    }
    // Where both folders have a file, the one in `content/` is published.
    let statics = statics.into_iter().filter(|(name, _)| !search.published.contains_key(name));
    let statics: Vec<_> = statics.collect();
    let from_static = statics.iter().map(|(name, _)| name.clone()).collect();
    search.published.extend(statics);
    let is_loose = |(name, _): &Named| gate.folders_hold(name).is_none();
    let unused = named(&project.root.join("content"), search.unused.into_values().collect());
    let unused = unused.into_iter().filter(is_loose).collect();
    let (files, moved) = (search.published.into_iter().collect(), search.moved);
    Ok(Reached { files, moved, from_static, held_back, unused })
}

/// Hugo and Jekyll let a whole HTML document have front matter too.
fn html_hold(name: &str, path: &Path, gate: &Gate) -> Option<Hold> {
    let own = || gate.own_hold(&Page::read(Source::read(path).ok()?, "", Some(gate.config)).ok()?);
    gate.folders_hold(name).or_else(own)
}

fn text_of(path: &Path) -> Result<String, Problem> {
    Ok(String::from_utf8_lossy(&read_bytes(path)?).into_owned())
}

impl Search<'_> {
    fn publish(&mut self, (name, path): Named) {
        self.waiting.push((name.clone(), path.clone()));
        self.published.insert(name, path);
    }

    fn follow(&mut self, link: &str, folders: &[&str]) {
        if self.unused.is_empty() {
            return;
        }
        for address in readings(link, folders, self.base_url) {
            let address = self.moved.get(&address).cloned().unwrap_or(address);
            if let Some(file) = self.unused.remove_entry(&address) {
                return self.publish(file);
            } else if self.published.contains_key(&address) {
                return;
            }
        }
    }

    fn follow_html(&mut self, html: &str, folder: &str) {
        for (_, reference) in markup::read_html(html).references {
            self.follow(&reference.target, &[folder]);
        }
    }

    fn follow_css(&mut self, css: &str, folder: &str) {
        markup::in_css(css).into_iter().for_each(|range| self.follow(&css[range], &[folder]));
    }

    /// Follows the settings, style sheets and templates, and gives the text of the last.
    fn follow_theme(&mut self, project: &Project) -> Result<String, Problem> {
        let theme = &project.config.theme;
        for link in theme.nav.iter().map(|(_, link)| link).chain(&theme.logo).chain(&theme.icon) {
            self.follow(&link.target, &[""]);
        }
        for snippet in [&theme.head, &theme.header, &theme.footer] {
            self.follow_html(&snippet.replace("{root}", "/"), "");
        }
        for path in project.styles()? {
            self.follow_css(&text_of(&path)?, "assets/");
        }
        let mut templates = String::new();
        let is_wanted =
            |entry: &walkdir::DirEntry| entry.file_type().is_dir() || is_html(entry.path());
        for path in project::files_in(&project.root.join("theme"), 8, is_wanted)? {
            let template = text_of(&path)?;
            let (html, quoted) = without_expressions(&template);
            self.follow_html(&html, "");
            quoted.into_iter().for_each(|text| self.follow(text, &[""]));
            templates += &template;
        }
        Ok(templates)
    }

    fn follow_article(&mut self, article: &Article, templates: &str) {
        let folders = article.folders();
        let links = article.links.iter().map(|(link, _)| &link.target);
        for link in links.chain(article.matter().image.iter().map(|image| &image.target)) {
            self.follow(link, &folders);
        }
        // A file that front matter names is used only if a template asks for that key.
        let asked = article.matter().extra.iter().filter(|(key, _)| names_key(templates, key));
        for (_, value) in asked {
            texts_in(value)
                .into_iter()
                .for_each(|text| self.follow(text, &[folders[0], folders[1], ""]));
        }
    }

    fn follow_file(&mut self, file @ (name, path): &Named) -> Result<(), Problem> {
        check_name(file)?;
        let folder = address::folder(name);
        if self.unused.is_empty() {
            // There is nothing left for it to refer to.
        } else if is_html(path) || has_extension(path, "svg") {
            self.follow_html(&text_of(path)?, folder);
        } else if has_extension(path, "css") {
            self.follow_css(&text_of(path)?, folder);
        } else if has_extension(path, "webmanifest") || name.ends_with("manifest.json") {
            let manifest: Json = serde_json::from_str(&text_of(path)?).unwrap_or_default();
            texts_in(&manifest["icons"]).into_iter().for_each(|text| self.follow(text, &[folder]));
        }
        Ok(())
    }
}

/// A template's HTML without its `{{ … }}`, `{% … %}` and `{# … #}`, so that `{{ root }}a.png`
/// names `a.png`; and the quoted texts in the first two.
fn without_expressions(template: &str) -> (String, Vec<&str>) {
    let (mut html, mut quoted, mut rest) = (String::new(), Vec::new(), template);
    while let Some((before, after)) = rest.split_once('{') {
        html += before;
        let closing = [("{", "}}"), ("%", "%}"), ("#", "#}")]
            .into_iter()
            .find(|(open, _)| after.starts_with(open));
        let Some((_, close)) = closing else {
            html.push('{');
            rest = after;
            continue;
        };
        let (inside, next) = after.split_once(close).unwrap_or((after, ""));
        if close != "#}" {
            quoted.extend(inside.split(['"', '\'']).skip(1).step_by(2));
        }
        rest = next;
    }
    (html + rest, quoted)
}

fn names_key(templates: &str, key: &str) -> bool {
    !templates.is_empty()
        && [format!("extra.{key}"), format!("extra[\"{key}\"]"), format!("extra['{key}']")]
            .iter()
            .any(|spelling| templates.contains(spelling))
}

fn texts_in(value: &Json) -> Vec<&str> {
    match value {
        Json::String(text) => vec![text],
        Json::Array(items) => items.iter().flat_map(texts_in).collect(),
        Json::Object(entries) => entries.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}
