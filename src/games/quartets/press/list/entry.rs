//! One theme of an author's list: a name, and four tiles or more.

use super::{picture, trace};
use crate::games::quartets::group::{Face, Group};
use crate::games::quartets::press::wording::{check_tiles, group_name};
use crate::kit::{Lot, Material, Rng};
use crate::problem::{Place, Problem};
use crate::project::list::{Theme, folded};
use std::{collections::BTreeSet, path::Path, sync::Arc};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

pub struct Entry {
    pub name: String,
    pub faces: Vec<Face>,
    /// The print of each of `faces`.
    pub prints: Vec<u16>,
    /// The same in any list that has this theme, whatever the order of its tiles.
    pub lot: Lot,
    pub place: Place,
    /// Its name and its tiles' marks. Themes that share one never share a board.
    marks: BTreeSet<String>,
}

impl Entry {
    /// Pictures are read from `folder` and added to `material`.
    pub fn new(theme: &Theme, folder: &Path, material: &mut Material) -> Result<Self, Problem> {
        let place = theme.place.clone();
        let Some(name) = &theme.name else {
            return Err(Problem::new("these tiles have no group name")
                .hint("write each group on a line, such as Fruit: apple, pear, plum, fig")
                .at(&place));
        };
        let name = group_name(name).map_err(|problem| problem.at(&place))?;
        let mut faces = Vec::new();
        for word in &theme.words {
            faces.push(
                picture::face(word, folder, material).map_err(|fault| fault.at(&word.place))?,
            );
        }
        check_tiles(&name, &faces).map_err(|problem| problem.at(&place))?;
        // No tile holds a line break, so a name can match only another name.
        let marks = faces.iter().flat_map(Face::marks).chain([folded(&name) + "\n"]);
        let marks: BTreeSet<String> = marks.collect();
        let digest = |digest, mark: &String| xxh3_64_with_seed(mark.as_bytes(), digest);
        let lot = Lot(marks.iter().fold(xxh3_64(b"group"), digest));
        let prints = faces.iter().map(|face| trace::print(&face.label)).collect();
        Ok(Self { name, faces, prints, lot, place, marks })
    }

    /// The group of the tiles at these places.
    pub fn group(&self, places: [usize; 4]) -> Arc<Group> {
        let faces = places.map(|place| self.faces[place].clone());
        Arc::new(Group { name: self.name.clone(), faces, number: None })
    }

    pub fn any_four(&self, rng: &mut Rng) -> Arc<Group> {
        let mut places: Vec<usize> = (0..self.faces.len()).collect();
        rng.shuffle(&mut places);
        places[..4].sort_unstable();
        self.group([places[0], places[1], places[2], places[3]])
    }

    pub fn holds(&self, group: &Group) -> bool {
        self.name == group.name && group.faces.iter().all(|face| self.faces.contains(face))
    }

    pub fn clashes_with(&self, other: &Self) -> bool {
        !self.marks.is_disjoint(&other.marks)
    }

    /// Says what it shares with an earlier theme.
    pub fn clash_with(&self, earlier: &Self) -> Problem {
        let is_shared = |face: &&Face| face.marks().any(|mark| earlier.marks.contains(&mark));
        let shared = self.faces.iter().find(is_shared);
        let what = shared.map_or("name".to_owned(), |face| format!("tile \"{}\"", face.label));
        let message = format!(
            "the groups \"{}\" ({}) and \"{}\" share the {what}",
            earlier.name, earlier.place, self.name
        );
        Problem::new(message).at(&self.place)
    }
}
