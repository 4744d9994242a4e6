//! A board spelt out in words: a record's JSON, and what the notation is read into.

use crate::games::quartets::generate::Tier;
use crate::games::quartets::group::{Face, Group, is_picture_name};
use crate::games::quartets::library;
use crate::games::quartets::rules::{Board, FEWEST_ROWS, HIGHEST_LIMIT, MOST_ROWS, Tile};
use crate::kit::{Cell, Difficulty};
use crate::problem::{Problem, excerpt};
use crate::project::list::folded;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    /// Labels, row by row.
    pub tiles: Vec<String>,
    pub groups: Vec<GroupRecord>,
    /// This and `needed` follow from the tiles, so they are not read.
    #[serde(skip_deserializing)]
    pub head_starts: Vec<u8>,
    #[serde(skip_deserializing)]
    pub needed: u32,
    pub limit: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct GroupRecord {
    pub name: String,
    pub tiles: Vec<String>,
    /// For an author's group: the picture of each tile, where `null` is a tile that is a word.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<Option<String>>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerRecord {
    pub swaps: Vec<[Cell; 2]>,
}

impl Board {
    /// The same deal, with each built-in group as `group` gives it for its number.
    pub fn with_built_in(&self, group: impl Fn(usize) -> Arc<Group>) -> Self {
        let groups = self.groups.iter().map(|old| old.number.map_or_else(|| old.clone(), &group));
        Self { groups: groups.collect(), ..self.clone() }
    }
}

impl GroupRecord {
    pub fn of(group: &Group) -> Self {
        let tiles = group.faces.iter().map(|face| face.label.clone()).collect();
        let mut record = Self { name: group.name.clone(), tiles, pictures: Vec::new() };
        let has_pictures = group.faces.iter().any(|face| face.picture.is_some());
        // Four nulls tell an author's words from a built-in group that is spelt the same.
        if group.number.is_none() && (has_pictures || record.built_in().is_some()) {
            record.pictures = group.faces.iter().map(|face| face.picture.clone()).collect();
        }
        record
    }

    fn built_in(&self) -> Option<&'static Arc<Group>> {
        let group =
            library::all().iter().find(|group| group.name.eq_ignore_ascii_case(&self.name))?;
        let listed =
            |face: &Face| self.tiles.iter().any(|tile| tile.eq_ignore_ascii_case(&face.label));
        let same = self.tiles.len() == 4 && group.faces.iter().all(listed);
        (same && self.pictures.is_empty()).then_some(group)
    }

    fn read(&self) -> Result<Arc<Group>, Problem> {
        if let Some(group) = self.built_in() {
            return Ok(group.clone());
        }
        let face =
            |(slot, label): (usize, &String)| match self.pictures.get(slot).cloned().flatten() {
                Some(name) if !is_picture_name(&name) => {
                    Err(Problem::new(format!("\"{}\" is not a published picture", excerpt(&name)))
                        .hint("pictures come from a list of groups: see `groups`"))
                }
                picture => Face::new(label, picture),
            };
        let faces = self.tiles.iter().enumerate().map(face).collect::<Result<_, _>>()?;
        Group::new(&self.name, faces).map(Arc::new)
    }
}

impl BoardRecord {
    pub fn of(board: &Board) -> Self {
        // Built-in groups are known again by their English names, whatever the page calls them.
        let board = &board.with_built_in(|number| library::all()[number].clone());
        Self {
            tiles: board.tiles.iter().map(|&tile| board.face(tile).label.clone()).collect(),
            groups: board.groups.iter().map(|group| GroupRecord::of(group)).collect(),
            head_starts: board.head_starts(),
            needed: board.needed(),
            limit: Some(board.limit),
        }
    }

    pub fn read(&self) -> Result<Board, Problem> {
        let (count, rows) = (self.tiles.len(), self.groups.len());
        if count != 4 * rows || !(FEWEST_ROWS..=MOST_ROWS).contains(&rows) {
            return Err(Problem::new(format!("this board has {count} tiles in {rows} groups")).hint(
                format!("a board has {FEWEST_ROWS} to {MOST_ROWS} groups, and a row of four tiles for each"),
            ));
        }
        let groups = self.groups.iter().map(GroupRecord::read).collect::<Result<Vec<_>, _>>()?;
        let mut board = Board::new(&groups, &self.place(&groups)?, 0);
        board.limit = self.limit.unwrap_or(board.needed() + Tier::of(Difficulty::Medium).allowance);
        if !(1..=HIGHEST_LIMIT).contains(&board.limit) {
            return Err(Problem::new(format!("the move limit is {}", board.limit))
                .hint(format!("set one from 1 to {HIGHEST_LIMIT}")));
        }
        Ok(board)
    }

    /// Finds each label among the groups.
    fn place(&self, groups: &[Arc<Group>]) -> Result<Vec<Tile>, Problem> {
        let faces = || groups.iter().flat_map(|group| &group.faces);
        let known: Vec<String> = faces().map(|face| folded(&face.label)).collect();
        let mut tiles = Vec::new();
        for label in &self.tiles {
            let wanted = folded(label);
            let mut found =
                (0..).zip(&known).filter(|(_, known)| **known == wanted).map(|(n, _)| Tile(n));
            let tile = match (found.next(), found.next()) {
                (None, _) => {
                    let labels = faces().map(|face| &face.label);
                    return Err(Problem::unknown("tile", label, labels));
                }
                (Some(a), Some(b)) => {
                    let [a, b] = [a, b].map(|tile| &groups[tile.group()].name);
                    return Err(Problem::new(format!(
                        "\"{label}\" is in both \"{a}\" and \"{b}\""
                    ))
                    .hint("a tile belongs to one group of its board"));
                }
                (Some(tile), None) => tile,
            };
            if tiles.contains(&tile) {
                return Err(Problem::new(format!("\"{label}\" is on the board twice"))
                    .hint("place each tile of each group once"));
            }
            tiles.push(tile);
        }
        Ok(tiles)
    }
}
