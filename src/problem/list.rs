//! Many problems at once, grouped by kind so that they can be mended a kind at a time.

use super::{Problem, counted};
use std::collections::HashMap;

/// Every problem on a line of its own, under a heading for its kind. `noun` is what one is called.
pub(super) fn by_kind(problems: &[Problem], noun: &str) -> String {
    let mut groups: Vec<Vec<&Problem>> = Vec::new();
    let mut numbers = HashMap::new();
    for problem in problems {
        let number = *numbers.entry(kind(&problem.message)).or_insert(groups.len());
        groups.resize_with(groups.len().max(number + 1), Vec::new);
        groups[number].push(problem);
    }
    groups.iter().map(|group| list(group, noun)).collect::<Vec<_>>().join("\n\n")
}

fn list(group: &[&Problem], noun: &str) -> String {
    let first = group[0];
    let mut text = format!("{}: {}", counted(group.len(), noun), kind(&first.message));
    let shares_hint = group.iter().all(|problem| problem.hint == first.hint);
    text.extend(first.hint.iter().filter(|_| shares_hint).map(|hint| format!("\n  hint: {hint}")));
    for Problem { message, hint, place, .. } in group {
        text += "\n  ";
        text.extend(place.iter().map(|place| format!("{place}: ")));
        text += message;
        text.extend(hint.iter().filter(|_| !shares_hint).map(|hint| format!(" ({hint})")));
    }
    text
}

/// A message without its particulars: what it quotes, and its numbers and paths.
fn kind(message: &str) -> String {
    let parts = message.split(['"', '`']).enumerate();
    let unquoted: String =
        parts.map(|(index, part)| if index % 2 == 0 { part } else { "…" }).collect();
    let is_particular = |word: &str| {
        word.trim_end_matches('.')
            .contains(|letter: char| letter.is_ascii_digit() || "/.".contains(letter))
    };
    let words = unquoted.split(' ').map(|word| if is_particular(word) { "…" } else { word });
    words.collect::<Vec<_>>().join(" ")
}
