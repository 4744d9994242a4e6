//! Two things that cannot both be published: at one address, at addresses that differ only in
//! letter case, or as a file and a folder of one name.

use super::routes::{Route, Routes};
use super::{Site, address, article::Article};
use crate::problem::{Place, Problem, shown};
use std::collections::{HashMap, HashSet};

/// An address, and what wants it.
type Claim<'a> = (&'a str, &'a Route);

/// Where an article's front matter chooses its address, if it does.
fn chosen_at(article: &Article) -> Option<&Place> {
    let (address, slug) = (&article.matter().address, &article.matter().slug);
    address.as_ref().map(|(_, place)| place).or(slug.as_ref().map(|(_, place)| place))
}

impl Site {
    /// The problem of two things at one address.
    pub(super) fn clash(&self, first: Claim, second: Claim) -> Problem {
        let fault = if first.0 == second.0 {
            format!("both have the address {}", first.0)
        } else {
            format!(
                "have the addresses {} and {}, which some hosts cannot tell apart",
                first.0, second.0
            )
        };
        self.blame(first.1, second.1, &fault)
    }

    /// A problem for each folder that is also a file, or that is spelt in two ways.
    pub(super) fn folder_clashes(&self, routes: &Routes) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut checked = HashSet::new();
        let mut spellings: HashMap<String, Claim> = HashMap::new();
        for (at, route) in routes.iter() {
            for folder in address::folders(at).take_while(|&folder| checked.insert(folder)) {
                if let Some((file, owner)) = routes.find(folder.trim_end_matches('/')) {
                    let fault = format!("need {file} to be both a file and a folder");
                    problems.push(self.blame(owner, route, &fault));
                }
                if let Some((other, owner)) =
                    spellings.insert(folder.to_lowercase(), (folder, route))
                {
                    let fault = format!(
                        "are in the folders {other} and {folder}, which some hosts cannot tell apart"
                    );
                    problems.push(self.blame(owner, route, &fault));
                }
            }
        }
        problems
    }

    fn blame(&self, first: &Route, second: &Route, fault: &str) -> Problem {
        let problem =
            Problem::new(format!("{} and {} {fault}", self.owner(first), self.owner(second)));
        let articles = [second, first].into_iter().filter_map(|route| self.source_of(route));
        let Some(article) = articles.min_by_key(|article| chosen_at(article).is_none()) else {
            return problem.hint("rename one of them");
        };
        let (problem, document) =
            (problem.hint("rename one, or give it another `slug`"), &article.page.document);
        match chosen_at(article) {
            Some(place) => problem.at(place),
            None => problem.at(&document.first_line(0..document.source.text().len())),
        }
    }

    fn source_of(&self, route: &Route) -> Option<&Article> {
        let index = match *route {
            Route::Article(index) | Route::Alias(index) | Route::Home(Some(index)) => index,
            Route::Folder(list, 0) => self.lists.folders[list].intro?,
            _ => return None,
        };
        Some(&self.content.articles[index])
    }

    /// What the author knows a route as.
    fn owner(&self, route: &Route) -> String {
        match (route, self.source_of(route)) {
            (_, Some(article)) => format!("content/{}", article.path),
            (&Route::File(index), _) => shown(&self.content.files[index].1),
            (&Route::Folder(list, _), _) => {
                format!(
                    "the list of content/{}",
                    address::folder(&self.lists.folders[list].address)
                )
            }
            (&Route::Tag(list, _), _) => {
                format!("the list of the tag \"{}\"", self.lists.tags[list].title)
            }
            (&(Route::Book(index) | Route::Download(index)), _) => {
                self.project.books[index].source.name()
            }
            _ => "a page that puzzlefolio makes".to_owned(),
        }
    }
}
