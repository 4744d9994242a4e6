//! What a build tells an author of the files that it passed over, and of doubtful pages.

use super::Content;
use crate::kit::AnyPuzzle;
use crate::problem::{Problem, counted};
use crate::project::Hold;
use std::collections::BTreeMap;

/// A note names so many, and counts the rest.
const MOST_NAMED: usize = 8;

impl Content {
    /// What was left out, held back, or published though nothing refers to it.
    pub fn notes(&self) -> Vec<Problem> {
        let mut notes = Vec::new();
        if !self.left_out.is_empty() {
            let (files, names) = (counted(self.left_out.len(), "file"), some_of(&self.left_out));
            let note = format!("left out {files} of content/ that nothing published uses: {names}");
            notes.push(
                Problem::new(note).hint("to publish a file, link to it, or move it to static/; nothing in books/ is published"),
            );
        }
        if !self.holds.is_empty() {
            let held: Vec<_> =
                self.holds.iter().map(|(path, hold)| format!("{path} ({})", why(*hold))).collect();
            let note = format!("held back {}: {}", counted(held.len(), "page"), some_of(&held));
            notes.push(Problem::new(note).hint(
                "--drafts shows them; to publish one, change its front matter or move it out of its drafts folder",
            ));
        }
        if !self.from_static.is_empty() {
            let (files, names) =
                (counted(self.from_static.len(), "file"), some_of(&self.from_static));
            notes.push(Problem::new(format!("published {files} from static/: {names}")));
        }
        notes.extend(self.levels());
        notes
    }

    /// The level of each board that an author drew to be solved.
    fn levels(&self) -> Option<Problem> {
        let mut lines = Vec::new();
        for article in &self.articles {
            let embeds = article.embeds.iter().filter(|embed| embed.has_puzzle());
            for (embed, exhibit) in embeds.zip(article.exhibits()) {
                let Some(verified) = exhibit.verified().filter(|_| embed.is_hand_made) else {
                    continue;
                };
                let (place, game) = (&embed.place, embed.game().name());
                lines.push(format!("{place}: this {game} board {}", standing(verified.puzzle())));
            }
        }
        lines.dedup();
        let boards = counted(lines.len(), "hand-made board");
        (!lines.is_empty()).then(|| Problem::new(format!("solved {boards}:\n{}", lines.join("\n"))))
    }

    /// Each shortcode in the published pages, and one warning for all their unknown keys.
    pub fn warnings(&self) -> Vec<Problem> {
        let tags = self.articles.iter().flat_map(|article| article.warnings());
        self.unknown_keys().into_iter().chain(tags).collect()
    }

    fn unknown_keys(&self) -> Option<Problem> {
        let unknown = self.articles.iter().flat_map(|article| &article.matter().unknown);
        let (_, first) = unknown.clone().next()?;
        let mut counts = BTreeMap::<&str, usize>::new();
        unknown.for_each(|(key, _)| *counts.entry(key).or_default() += 1);
        // The rarest come first, since they are the likeliest to be slips.
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|(_, count)| *count);
        let keys: Vec<_> = counts
            .iter()
            .map(|(key, count)| format!("`{key}` ({})", counted(*count, "page")))
            .collect();
        let message =
            format!("only your own templates can use this front matter: {}", some_of(&keys));
        Some(
            Problem::new(message)
                .hint("mend any that is misspelt; keys under `extra` draw no warning")
                .at(first),
        )
    }
}

/// What follows "this board": `is easy, with par 4`.
fn standing(puzzle: &dyn AnyPuzzle) -> String {
    let level = match (puzzle.level(), puzzle.likeness()) {
        (Some(level), _) => format!("is {}", level.name),
        (None, Some(level)) => format!("is most like {}", level.name),
        (None, None) => "is sound, but fits no level".to_owned(),
    };
    level + &puzzle.par().map(|par| format!(", with par {par}")).unwrap_or_default()
}

fn why(hold: Hold) -> String {
    match hold {
        Hold::Draft => "a draft".into(),
        Hold::Headless => "not to be rendered".into(),
        Hold::Until(date) => format!("until {date}"),
        Hold::Expired(date) => format!("expired on {date}"),
    }
}

fn some_of(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
