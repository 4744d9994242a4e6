//! Sorts a project's files into pages to publish, pages to hold back, files to copy, and the rest,
//! which stays private.

mod copies;
mod gate;
mod moves;
mod notes;
mod reach;

use super::{address, article::Article, article::Siting};
use crate::parallel;
use crate::paths;
use crate::problem::{Problem, Problems, Source};
use crate::project::{self, Config, Hold, Order, Page, Project, WELL_KNOWN, Writing};
use gate::{Gate, is_named_a_draft};
use std::{
    collections::{BTreeMap, HashMap, HashSet},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

/// Pages that have been read without fault and have not changed since.
pub type Cache = HashMap<PathBuf, Arc<Article>>;

pub struct Content {
    /// The pages to publish, by path.
    pub articles: Vec<Arc<Article>>,
    /// The drafts, future posts and expired ones.
    pub held_back: Vec<Arc<Article>>,
    /// The files to copy, with their addresses, by address.
    pub files: Vec<(String, PathBuf)>,
    /// The addresses of those that have moved with their pages, by their paths from `content/`.
    pub moved_files: HashMap<String, String>,
    /// The files that settings and embeds name.
    pub material: HashSet<PathBuf>,
    /// The files of `content/` that nothing published uses, by their paths from there.
    pub left_out: Vec<String>,
    /// Why each page is held back, by its path from `content/`.
    holds: BTreeMap<String, Hold>,
    /// The addresses that those pages would have, without any `index.html` or `.html`.
    held_addresses: HashSet<String>,
    /// The addresses of the files that come from `static/`.
    from_static: Vec<String>,
    /// The size of each file that is a picture, once it has been asked for.
    sizes: Vec<OnceLock<Option<(u32, u32)>>>,
}

/// A file, with its path from the folder that it is published from.
type Named = (String, PathBuf);

impl Content {
    /// With `drafts`, nothing is held back that could be a page.
    pub fn load(project: &Project, drafts: bool, cache: &Cache) -> Result<Self, Problems> {
        let config = &Arc::new(project.config.clone());
        let (pages, others) = find(&project.root)?;
        let all = read_pages(&pages, Some(config), drafts, cache)?;
        let mut material: HashSet<_> = project.material().into_iter().collect();
        let embedded =
            all.iter().flat_map(|article| &article.embeds).filter_map(|embed| embed.order());
        let embedded = embedded.flat_map(|order| order.recipe.plan.material().files);
        material.extend(embedded.map(|path| paths::tidy(&path)));

        let gate = Gate::new(&all, config, drafts);
        let hold = |(name, _): &Named| Some((name.clone(), gate.folders_hold(name)?));
        let mut holds: BTreeMap<_, _> = pages.iter().filter_map(hold).collect();
        holds.extend(
            all.iter().filter_map(|article| Some((article.path.clone(), gate.hold(article)?))),
        );
        let (held_back, articles): (Vec<_>, Vec<_>) =
            all.iter().cloned().partition(|article| holds.contains_key(&article.path));
        check_lists(&articles)?;
        let reached = reach::follow(project, &articles, others, &gate)?;
        holds.extend(reached.held_back);
        // Pages that were moved in with a blog's own `books/` must not go missing in silence.
        let shelved = named(&project.root.join("content"), project::shelved_pages(&project.root)?);
        let unused =
            reached.unused.into_iter().chain(shelved).filter(|(_, path)| !material.contains(path));
        Ok(Self {
            left_out: unused.map(|(name, _)| name).collect(),
            held_addresses: held_back
                .iter()
                .map(|article| bare(&article.address).to_owned())
                .collect(),
            articles,
            held_back,
            sizes: vec![OnceLock::new(); reached.files.len()],
            files: reached.files,
            moved_files: reached.moved,
            from_static: reached.from_static,
            material,
            holds,
        })
    }

    /// The pages' own faults, for when the config cannot be read.
    pub fn faults(root: &Path, drafts: bool) -> Problems {
        let (pages, _) = find(root).unwrap_or_default();
        read_pages(&pages, None, drafts, &Cache::new()).err().unwrap_or_default()
    }

    /// What the published pages' embeds ask for.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        self.articles.iter().flat_map(|article| &article.embeds).filter_map(|embed| embed.order())
    }

    /// What future posts' embeds ask for. It is locked now, so that a locked build can publish them.
    pub fn coming_orders(&self) -> impl Iterator<Item = &Order> {
        let is_coming =
            |article: &&Arc<Article>| matches!(self.holds[&article.path], Hold::Until(_));
        let posts = self.held_back.iter().filter(is_coming);
        posts.flat_map(|article| &article.embeds).filter_map(|embed| embed.order())
    }

    /// Whether this is the file or the address of a page that is held back.
    pub fn is_held_back(&self, address: &str) -> bool {
        self.holds.contains_key(address) || self.held_addresses.contains(bare(address))
    }
}

/// An embed is locked under its list's name, so two lists of one name would share a board.
fn check_lists(articles: &[Arc<Article>]) -> Result<(), Problem> {
    let mut lists = HashMap::new();
    for order in
        articles.iter().flat_map(|article| &article.embeds).filter_map(|embed| embed.order())
    {
        let Some(list) = order.recipe.plan.material().files.first().map(|path| paths::tidy(path))
        else {
            continue;
        };
        let (first, place) = lists.entry(&order.name).or_insert((list.clone(), &order.place));
        if *first != list {
            return Err(Problem::new(format!(
                "the embed at {place} has another list of the same name"
            ))
            .hint("rename one of the lists, or give this embed a `seed`")
            .at(&order.place));
        }
    }
    Ok(())
}

fn bare(address: &str) -> &str {
    let address = address.strip_suffix("/index.html").unwrap_or(address);
    address.strip_suffix(".html").unwrap_or(address)
}

/// The pages of `content/`, and its other files.
fn find(root: &Path) -> Result<(Vec<Named>, Vec<Named>), Problem> {
    let files = named(&root.join("content"), project::content_files(root)?);
    let is_page = |(name, path): &Named| {
        let is_html_page = || {
            project::is_html(path)
                && Source::read(path).is_ok_and(|source| Page::is_html_page(&source))
        };
        !name.starts_with(WELL_KNOWN) && (project::is_markdown(path) || is_html_page())
    };
    Ok(files.into_iter().partition(is_page))
}

fn named(folder: &Path, paths: Vec<PathBuf>) -> Vec<Named> {
    let name = |path: PathBuf| {
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
        (address::normal(&name.replace(std::path::MAIN_SEPARATOR, "/")), path)
    };
    paths.into_iter().map(name).collect()
}

/// Checks the name of a file that is to be published.
fn check_name((name, path): &Named) -> Result<(), Problem> {
    if name.contains(|letter: char| letter.is_control() || letter == char::REPLACEMENT_CHARACTER) {
        return Err(Problem::new(format!("the name of {} cannot be an address", path.display()))
            .hint("rename it, with ordinary letters"));
    }
    Ok(())
}

fn read_pages(
    pages: &[Named],
    config: Option<&Arc<Config>>,
    drafts: bool,
    cache: &Cache,
) -> Result<Vec<Arc<Article>>, Problems> {
    let usual = Writing::default();
    let writing = config.map_or(&usual, |config| &config.writing);
    let language = config.map_or("en", |config| &config.language.tag);
    let paths: Vec<_> = pages.iter().map(|(name, _)| name.as_str()).collect();
    let siting = Siting::new(writing, language, &paths);
    let read = |named @ (name, path): &Named| -> Result<_, Problems> {
        // The address of an index depends on the pages beside it.
        if let Some(article) = cache.get(path).filter(|article| !article.is_index()) {
            return Ok(Some(article.clone()));
        }
        check_name(named)?;
        let is_put_aside = !drafts && is_named_a_draft(name);
        let source = Source::read(path).map_err(Problems::from);
        let page = match source.and_then(|source| Page::read(source, name, config)) {
            Err(_) if is_put_aside => return Ok(None),
            page => page?,
        };
        let (article, problems) = Article::read(page, name.clone(), &siting);
        // A draft may be unfinished. A future post may not, since it will appear unattended.
        let may_be_unfinished = is_put_aside || (!drafts && article.matter().schedule.is_draft());
        let problems = if may_be_unfinished { Problems::default() } else { problems };
        problems.or(Some(Arc::new(article)))
    };
    let read = Problems::gather(parallel::map(pages, read))?;
    Ok(read.into_iter().flatten().collect())
}
