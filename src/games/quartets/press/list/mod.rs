//! An author's list of groups: read and checked, picked from, and referred to by the lock.

mod csv;
mod header;
mod lock;
mod picture;
mod toml;
mod trace;

use super::wording::folded;
use crate::games::quartets::choose::choose;
use crate::games::quartets::group::{Face, Group};
use crate::kit::{Material, Rng};
use crate::problem::{Place, Problem, Problems, Source, counted};
use std::{collections::HashMap, path::Path, sync::Arc};

/// Far more than a teacher's year of word lists.
const MOST_GROUPS: usize = 5_000;

/// A group as its file has it.
struct Row {
    name: String,
    tiles: Vec<Typed>,
    place: Place,
}

/// A tile as its file has it.
enum Typed {
    /// A word, or a picture's path.
    Plain(String),
    Named {
        name: String,
        picture: String,
    },
}

struct Entry {
    group: Arc<Group>,
    place: Place,
    /// Numbers for its name and its tiles' marks. Groups that share one never share a board.
    marks: Vec<usize>,
    prints: trace::Prints,
}

pub struct List {
    entries: Vec<Entry>,
    /// Enough groups for one board, none of which clash.
    one_board: Vec<usize>,
    source: Source,
    pub material: Material,
}

impl List {
    /// Reads a list that must be able to fill a board of `rows`.
    pub fn read(path: &Path, rows: usize) -> Result<Self, Problems> {
        let source = Source::read(path).map_err(|problem| problem.about("groups"))?;
        let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        let typed = if is_toml { toml::rows(&source)? } else { csv::rows(&source)? };
        if let Some(extra) = typed.get(MOST_GROUPS) {
            let problem = Problem::new(format!("this list has more than {MOST_GROUPS} groups"));
            return Err(problem.hint("split it").at(&extra.place).into());
        }
        let material = Material { files: vec![path.to_owned()], ..Material::default() };
        let mut list = Self { entries: Vec::new(), one_board: Vec::new(), source, material };
        let mut numbers = HashMap::new();
        Problems::gather(
            typed
                .iter()
                .map(|row| list.add(row, &mut numbers).map_err(|problem| problem.at(&row.place))),
        )?;
        let in_order: Vec<usize> = (0..list.entries.len()).collect();
        list.one_board = list.choose(&in_order, rows).ok_or_else(|| list.too_few(rows))?;
        Ok(list)
    }

    fn add(&mut self, row: &Row, numbers: &mut HashMap<String, usize>) -> Result<(), Problem> {
        let face = |tile| picture::face(tile, self.source.folder(), &mut self.material);
        let group = Group::new(&row.name, row.tiles.iter().map(face).collect::<Result<_, _>>()?)?;
        // No tile holds a line break, so a name can match only another name.
        let name = folded(&group.name) + "\n";
        let number = |mark| {
            let next = numbers.len();
            *numbers.entry(mark).or_insert(next)
        };
        let marks = group.faces.iter().flat_map(Face::marks).chain([name]).map(number).collect();
        let (prints, place) = (trace::prints(&group), row.place.clone());
        self.entries.push(Entry { group: Arc::new(group), place, marks, prints });
        Ok(())
    }

    fn clash(&self, a: usize, b: usize) -> bool {
        self.entries[a].marks.iter().any(|mark| self.entries[b].marks.contains(mark))
    }

    fn choose(&self, order: &[usize], rows: usize) -> Option<Vec<usize>> {
        choose(order, rows, &|chosen, next| !chosen.iter().any(|&other| self.clash(next, other)))
    }

    /// Groups for a board, no two of which clash.
    pub fn pick(&self, rng: &mut Rng) -> Vec<Arc<Group>> {
        let mut order: Vec<usize> = (0..self.entries.len()).collect();
        rng.shuffle(&mut order);
        let chosen = self.choose(&order, self.one_board.len());
        // A list that is nearly all clashes can use up the search's steps in an unlucky order.
        self.groups(chosen.as_ref().unwrap_or(&self.one_board))
    }

    fn groups(&self, numbers: &[usize]) -> Vec<Arc<Group>> {
        numbers.iter().map(|&number| self.entries[number].group.clone()).collect()
    }

    /// Says why the first two of these groups that clash do so.
    fn first_clash(&self, numbers: &[usize]) -> Option<Problem> {
        let mut pairs = numbers.iter().flat_map(|&b| numbers.iter().map(move |&a| (a, b)));
        let (a, b) = pairs.find(|&(a, b)| a < b && self.clash(a, b))?;
        let (a, b) = (&self.entries[a], &self.entries[b]);
        let theirs: Vec<String> = a.group.faces.iter().flat_map(Face::marks).collect();
        let shared =
            b.group.faces.iter().find(|face| face.marks().any(|mark| theirs.contains(&mark)));
        let what = shared.map_or("name".to_owned(), |face| format!("tile \"{}\"", face.label));
        let message = format!(
            "the groups \"{}\" ({}) and \"{}\" share the {what}",
            a.group.name, a.place, b.group.name
        );
        Some(Problem::new(message).at(&b.place))
    }

    fn too_few(&self, rows: usize) -> Problem {
        let count = self.entries.len();
        if count >= rows
            && let Some(clash) = self.first_clash(&Vec::from_iter(0..count))
        {
            return clash.hint(format!(
                "change one of them, or add groups: a board needs {rows} that have nothing in common"
            ));
        }
        let place =
            self.entries.last().map_or_else(|| self.source.whole(), |last| last.place.clone());
        let groups = counted(count, "group");
        let fewer = if count >= 4 { format!(", or set `rows` to {count}") } else { String::new() };
        Problem::new(format!("this list ends after {groups}, and a board needs {rows}"))
            .hint(format!("add more{fewer}"))
            .at(&place)
    }
}
