//! The built-in tiles and groups in a language: the words `tile.NAME` and `group.NAME`.

use crate::games::quartets::group::{Face, Group};
use crate::games::quartets::library::{GROUP_NAMES, HAS_PUNS, TILE_NAMES, all, groups, tiles};
use crate::project::list::spaced;
use crate::words::Words;

/// The word for what records call `name`: `tile.alarm-clock`, for `alarm clock`.
fn word(words: &Words, topic: &str, name: &str) -> String {
    let text = spaced(words.of(topic, &slug::slugify(name)));
    if text.is_empty() { name.to_owned() } else { text }
}

/// The built-in group of this number, in these words.
pub fn group(number: usize, words: &Words) -> Group {
    let Group { name, faces, .. } = &*all()[number];
    let face = |face: &Face| Face { label: word(words, "tile", &face.label), ..face.clone() };
    Group {
        name: word(words, "group", name),
        faces: faces.each_ref().map(face),
        number: Some(number),
    }
}

/// All the names, as the browser takes them.
pub fn for_browser(words: &Words) -> Vec<(&'static str, String)> {
    let lines = |topic, names: &str| {
        names.lines().map(|name| word(words, topic, name)).collect::<Vec<_>>().join("\n")
    };
    let labels = lines("tile", tiles::NAMES);
    // A play on words needs the tiles to have their English names, as most do in any English.
    let in_english = labels.lines().zip(tiles::NAMES.lines()).filter(|(label, name)| label == name);
    let has_puns = 2 * in_english.count() > tiles::NAMES.lines().count();
    let mut names = vec![(GROUP_NAMES, lines("group", groups::NAMES)), (TILE_NAMES, labels)];
    names.extend(has_puns.then(|| (HAS_PUNS, "yes".to_owned())));
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::quartets::draw::SCREEN;
    use crate::games::quartets::group::{LONGEST_NAME, is_wording};
    use crate::project::list::folded;
    use std::collections::HashMap;

    #[test]
    fn every_tile_and_group_has_a_name_of_its_own_in_every_language() {
        for language in crate::words::languages() {
            let words = Words::built_in(language);
            for (topic, names) in [("tile", tiles::NAMES), ("group", groups::NAMES)] {
                let mut seen = HashMap::new();
                for name in names.lines() {
                    let text = words.of(topic, &slug::slugify(name));
                    assert!(is_wording(text, LONGEST_NAME), "{language}: {topic} {name}");
                    assert_eq!(seen.insert(folded(text), name), None, "{language}: {name}: {text}");
                }
                let prefix = format!("{topic}.");
                let count = words.entries().filter(|(key, _)| key.starts_with(&prefix)).count();
                assert_eq!(count, seen.len(), "{language} has a {topic} too many");
            }
        }
    }

    #[test]
    fn no_tile_has_a_name_that_is_split_or_too_small_to_read() {
        let mut cramped = std::collections::BTreeSet::new();
        for words in crate::words::languages().map(Words::built_in) {
            for face in (0..all().len()).flat_map(|number| group(number, &words).faces) {
                let lettering = SCREEN.lettering(&face);
                if lettering.split || lettering.size < SCREEN.name.legible {
                    cramped.insert(face.label);
                }
            }
        }
        assert!(cramped.is_empty(), "{cramped:?}");
    }
}
