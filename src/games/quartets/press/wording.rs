//! Words as people type them, made into the faces of tiles and the names of groups.

use crate::games::quartets::group::{Face, Group, LONGEST_LABEL, LONGEST_NAME, is_wording};
use crate::problem::{Problem, counted, excerpt};
use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// Equal for two texts that differ only in spacing, letter case or Unicode form.
pub fn folded(text: &str) -> String {
    let text = spaced(text);
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Compatibility caseless matching, as the Unicode Standard defines it.
    text.nfd().default_case_fold().nfkd().default_case_fold().nfkd().collect()
}

fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn tidy(what: &str, text: &str, longest: usize) -> Result<String, Problem> {
    let text: String = spaced(text).nfc().collect();
    let (shown, length) = (excerpt(&text), text.chars().count());
    if is_wording(&text, longest) {
        Ok(text)
    } else if length == 0 {
        Err(Problem::new(format!("a {what} is empty")).hint("fill it in"))
    } else if length > longest {
        Err(Problem::new(format!("the {what} \"{shown}\" has {length} characters"))
            .hint(format!("shorten it to {longest} or fewer")))
    } else {
        Err(Problem::new(format!("the {what} {shown:?} holds a control character"))
            .hint("type it again"))
    }
}

impl Face {
    pub fn new(label: &str, picture: Option<String>) -> Result<Self, Problem> {
        Ok(Self { label: tidy("tile", label, LONGEST_LABEL)?, picture })
    }

    /// A tile matches another that has any of the same marks: its word, and its picture.
    pub fn marks(&self) -> impl Iterator<Item = String> {
        [Some(folded(&self.label)), self.picture.clone()].into_iter().flatten()
    }
}

impl Group {
    /// An author's group, which must have four different tiles.
    pub fn new(name: &str, faces: Vec<Face>) -> Result<Self, Problem> {
        let name = tidy("group name", name, LONGEST_NAME)?;
        let faces: [Face; 4] = faces.try_into().map_err(|faces: Vec<Face>| {
            let tiles = counted(faces.len(), "tile");
            Problem::new(format!("the group \"{name}\" has {tiles}"))
                .hint("a group is a name and exactly four tiles")
        })?;
        let mut seen = Vec::new();
        for face in &faces {
            let marks: Vec<String> = face.marks().collect();
            if marks.iter().any(|mark| seen.contains(mark)) {
                return Err(Problem::new(format!(
                    "the group \"{name}\" has \"{}\" twice",
                    face.label
                ))
                .hint("give it four different tiles"));
            }
            seen.extend(marks);
        }
        Ok(Self { name, faces, number: None })
    }
}
