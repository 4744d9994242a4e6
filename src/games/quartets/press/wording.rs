//! Words as people type them, made into the faces of tiles and the names of groups.

use crate::games::quartets::group::{Face, Group, LONGEST_LABEL, LONGEST_NAME, is_wording};
use crate::problem::{Problem, counted, excerpt};
use crate::project::list::{folded, spaced};
use std::collections::HashSet;
use unicode_normalization::UnicodeNormalization;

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

pub fn group_name(text: &str) -> Result<String, Problem> {
    tidy("group name", text, LONGEST_NAME)
}

/// An author's group must have at least four tiles, all different.
pub fn check_tiles(name: &str, faces: &[Face]) -> Result<(), Problem> {
    if faces.len() < 4 {
        return Err(wrong_count(name, faces).hint("give it at least four"));
    }
    let mut seen = HashSet::new();
    for face in faces {
        if !face.marks().all(|mark| seen.insert(mark)) {
            let message = format!("the group \"{name}\" has \"{}\" twice", face.label);
            return Err(Problem::new(message).hint("give it different tiles"));
        }
    }
    Ok(())
}

fn wrong_count(name: &str, faces: &[Face]) -> Problem {
    Problem::new(format!("the group \"{name}\" has {}", counted(faces.len(), "tile")))
}

impl Group {
    /// An author's group on a board.
    pub fn new(name: &str, faces: Vec<Face>) -> Result<Self, Problem> {
        let name = group_name(name)?;
        check_tiles(&name, &faces)?;
        let faces = faces.try_into().map_err(|faces: Vec<Face>| {
            wrong_count(&name, &faces).hint("on a board, a group is a name and exactly four tiles")
        })?;
        Ok(Self { name, faces, number: None })
    }
}
