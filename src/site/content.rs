//! Sorts the files of `content/` into pages to publish, files to copy, and what stays private.

use super::{address, article::Article, links};
use crate::problem::{Problem, Problems, Source};
use crate::project::{self, Order, Page, Project};
use jiff::civil::Date;
use rayon::prelude::*;
use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

/// Pages that have been read without fault and have not changed since.
pub type Cache = HashMap<PathBuf, Arc<Article>>;

pub struct Content {
    /// The pages to publish, by path.
    pub articles: Vec<Arc<Article>>,
    /// The drafts and future posts.
    pub held_back: Vec<Arc<Article>>,
    /// The files to copy, with their addresses.
    pub files: Vec<(String, PathBuf)>,
    /// The files that settings name, which are never copied.
    pub material: HashSet<PathBuf>,
}

impl Content {
    pub fn read(
        project: &Project,
        today: Date,
        drafts: bool,
        cache: &Cache,
    ) -> Result<Self, Problems> {
        let folder = project.root.join("content");
        let mut material: HashSet<_> = project.material().into_iter().collect();
        let mut paths = project::site_files(&project.root)?;
        paths.retain(|path| !material.contains(path));
        let (pages, mut others): (Vec<_>, _) =
            paths.into_iter().partition(|it| project::is_markdown(it));
        let all = read_pages(&folder, &pages, drafts, cache)?;
        let embedded = all.iter().flat_map(|it| &it.embeds).filter_map(|embed| embed.order());
        let embedded = embedded.flat_map(|order| order.recipe.plan.material().files);
        material.extend(embedded.map(|path| project::tidy(&path)));
        others.retain(|path| !material.contains(path));
        let named = others.into_iter().map(|path| name(&folder, &path).map(|name| (name, path)));
        let is_held = |article: &Article| !drafts && article.page.is_held_back(today);
        // An index that is held back takes its folder with it, as Zola and Hugo have it.
        let heads = all.iter().filter(|it| it.is_index() && is_held(it));
        let closed: HashSet<_> = heads.map(|it| address::folder(&it.path).to_owned()).collect();
        let is_closed = |path: &str| {
            address::folders(path)
                .any(|it| closed.contains(it) || (!drafts && it.ends_with("_drafts/")))
        };
        let (held_back, articles) =
            all.into_iter().partition(|it| is_held(it) || is_closed(&it.path));
        let mut content = Self { articles, held_back, files: Problems::gather(named)?, material };
        content.hold_back_files(project, &is_closed)?;
        Ok(content)
    }

    /// The pages' own faults, for when the config cannot be read.
    pub fn faults(root: &Path, drafts: bool) -> Problems {
        let mut pages = project::site_files(root).unwrap_or_default();
        pages.retain(|path| project::is_markdown(path));
        read_pages(&root.join("content"), &pages, drafts, &Cache::new()).err().unwrap_or_default()
    }

    /// What the published pages' embeds ask for.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        self.articles.iter().flat_map(|it| &it.embeds).filter_map(|embed| embed.order())
    }

    /// What future posts' embeds ask for. It is locked now, so that a locked build can publish them.
    pub fn coming_orders(&self) -> impl Iterator<Item = &Order> {
        let posts = self.held_back.iter().filter(|article| !article.matter().draft);
        posts.flat_map(|it| &it.embeds).filter_map(|embed| embed.order())
    }

    /// Leaves out the files that only held-back pages use, or that lie in their folders unused.
    fn hold_back_files(
        &mut self,
        project: &Project,
        is_closed: &dyn Fn(&str) -> bool,
    ) -> Result<(), Problem> {
        let of = |article: &Arc<Article>| {
            mentions(article.page.document.source.text(), address::folder(&article.path))
        };
        let used: HashSet<_> = self.held_back.iter().flat_map(of).collect();
        let addresses = self.files.iter().map(|(address, _)| address);
        let mut private: HashSet<_> =
            addresses.filter(|it| used.contains(*it) || is_closed(it)).cloned().collect();
        if private.is_empty() {
            return Ok(());
        }
        let linked = |article: &Arc<Article>| {
            // Only HTML needs the rough search: a name in prose must not publish its file.
            let folder = address::folder(&article.path);
            let links = article.links.iter().map(|(target, _)| target);
            let links = links.chain(article.matter().image.iter().map(|image| &image.target));
            let found = links.filter_map(|target| mention(target, folder));
            found.chain(if article.has_html { of(article) } else { Vec::new() }).collect::<Vec<_>>()
        };
        let mut public: Vec<_> = self.articles.iter().flat_map(linked).collect();
        public.extend(mentions(Source::read(&project.root.join(project::CONFIG))?.text(), ""));
        for path in project.styles()? {
            public.extend(mentions(Source::read(&path)?.text(), "assets/"));
        }
        public.iter().for_each(|address| _ = private.remove(address));
        self.files.retain(|(address, _)| !private.contains(address));
        Ok(())
    }
}

fn read_pages(
    folder: &Path,
    paths: &[PathBuf],
    drafts: bool,
    cache: &Cache,
) -> Result<Vec<Arc<Article>>, Problems> {
    let read = |path: &PathBuf| {
        if let Some(article) = cache.get(path) {
            return Ok(article.clone());
        }
        let (article, problems) = Article::read(Page::read(path)?, name(folder, path)?);
        // A draft may be unfinished. A future post may not, since it will appear unattended.
        let problems =
            if article.matter().draft && !drafts { Problems::default() } else { problems };
        problems.or(Arc::new(article))
    };
    Problems::gather(paths.par_iter().map(read).collect::<Vec<_>>())
}

/// A file's path from `content/`, as an address.
fn name(folder: &Path, path: &Path) -> Result<String, Problem> {
    let name = path.strip_prefix(folder).ok().and_then(Path::to_str);
    match name.filter(|name| !name.contains(char::is_control)) {
        Some(name) => Ok(address::normal(&name.replace(std::path::MAIN_SEPARATOR, "/"))),
        None => Err(Problem::new(format!("the name of {} cannot be an address", path.display()))
            .hint("rename it, with ordinary letters")),
    }
}

/// Every address that a text might be naming, in Markdown, HTML, CSS or settings, finished or not.
fn mentions(text: &str, folder: &str) -> Vec<String> {
    let quoted = text.split(['"', '\'', '<', '>', '\n']);
    let bracketed = quoted.clone().flat_map(|run| run.split(['(', ')']));
    let words = bracketed.clone().flat_map(|run| run.split([' ', '\t', '=', ',']));
    let runs = quoted.chain(bracketed).chain(words).filter(|run| run.contains('.'));
    runs.filter_map(|run| mention(run.trim(), folder)).collect()
}

fn mention(target: &str, folder: &str) -> Option<String> {
    links::locate(target.split(['#', '?']).next()?, folder)
}
