//! An author's list of groups: checked, picked from, and referred to by the lock.

mod entry;
mod lock;
mod picture;
mod trace;

use crate::games::quartets::generate::HALF_SIZE;
use crate::games::quartets::group::Group;
use crate::games::quartets::press::choose::choose;
use crate::games::quartets::rules::MOST_ROWS;
use crate::kit::{Hand, Ledger, Lot, Material, Rng, Stock};
use crate::problem::{Place, Problem, Problems, counted, excerpt};
use crate::project::list::{List, Set, Wanted};
use entry::Entry;
use std::collections::{HashMap, HashSet};
use std::{path::Path, sync::Arc};

/// Far more than a teacher's year of word lists.
const MOST_GROUPS: usize = 5_000;
/// So many of the freshest groups nearly always hold enough that do not clash.
const FIRST_LOOK: usize = 4 * MOST_ROWS;
const WANTED: Wanted = Wanted { theme: "group", word: "tile", fewest: 4, usual: Some(4) };

pub struct OwnGroups {
    entries: Vec<Entry>,
    by_lot: HashMap<Lot, usize>,
    /// The entries that have a tile with each print.
    by_print: HashMap<u16, Vec<usize>>,
    pub sets: Vec<Set>,
    /// The entries that are in no set, and their lots.
    loose: Vec<usize>,
    stock: Stock,
    /// Enough loose groups for one board, none of which clash. A list of sets may have too few.
    one_board: Option<Vec<usize>>,
    pub place: Place,
    pub material: Material,
}

impl OwnGroups {
    /// Reads a list that has sets, or else enough groups to fill a board of `rows`.
    pub fn read(path: &Path, rows: usize) -> Result<Self, Problems> {
        let list = List::read(path, WANTED).map_err(|problems| {
            Problems(problems.0.into_iter().map(|problem| problem.about("groups")).collect())
        })?;
        if let Some(extra) = list.themes.get(MOST_GROUPS) {
            let problem = Problem::new(format!("this list has more than {MOST_GROUPS} groups"));
            return Err(problem.hint("split it").at(&extra.place).into());
        }
        let (files, readings) = (vec![path.to_owned()], vec![list.reading]);
        let mut material = Material { files, readings, ..Material::default() };
        let folder = path.parent().unwrap_or(Path::new(""));
        let entries = list.themes.iter().map(|theme| Entry::new(theme, folder, &mut material));
        let entries = Problems::gather(entries)?;

        let (mut by_lot, mut by_print) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (number, entry) in entries.iter().enumerate() {
            by_lot.entry(entry.lot).or_insert(number);
            entry.prints.iter().for_each(|&print| by_print.entry(print).or_default().push(number));
        }
        let in_sets: HashSet<_> = list.sets.iter().flat_map(|set| &set.themes).collect();
        let loose: Vec<_> = (0..entries.len()).filter(|number| !in_sets.contains(number)).collect();
        let stock = Stock::new(loose.iter().map(|&number| entries[number].lot));
        let (sets, place, one_board) = (list.sets, list.place, None);
        let mut groups =
            Self { entries, by_lot, by_print, sets, loose, stock, one_board, place, material };

        Problems::gather(groups.sets.iter().map(|set| groups.check_set(set)))?;
        groups.one_board = groups.without_clashes(&groups.loose, rows);
        if groups.one_board.is_none() && groups.sets.is_empty() {
            return Err(groups.too_few(rows).into());
        }
        Ok(groups)
    }

    fn check_set(&self, set: &Set) -> Result<(), Problem> {
        let name = excerpt(&set.name);
        if !(HALF_SIZE..=MOST_ROWS).contains(&set.themes.len()) {
            let groups = counted(set.themes.len(), "group");
            return Err(Problem::new(format!("the set \"{name}\" has {groups}"))
                .hint(format!(
                    "a board has {HALF_SIZE} to {MOST_ROWS}: write the set or the date beside each"
                ))
                .at(&set.place));
        }
        match self.first_clash(&set.themes) {
            Some(clash) => Err(clash.hint(format!("both are in the set \"{name}\": change one"))),
            None => Ok(()),
        }
    }

    fn without_clashes(&self, order: &[usize], rows: usize) -> Option<Vec<usize>> {
        let clash = |a: usize, b: usize| self.entries[a].clashes_with(&self.entries[b]);
        choose(order, rows, &|chosen, next| !chosen.iter().any(|&other| clash(next, other)))
    }

    pub fn hand_of(&self, numbers: &[usize]) -> Hand {
        numbers.iter().map(|&number| self.entries[number].lot).collect()
    }

    /// Whether the groups that are in no set can fill a board.
    pub fn has_loose_board(&self) -> bool {
        self.one_board.is_some()
    }

    /// The freshest groups outside the sets that fill a board, no two of which clash.
    pub fn freshest(&self, ledger: &Ledger) -> Option<Hand> {
        let one_board = self.one_board.as_ref()?;
        let among = |count| {
            let places = self.stock.freshest(ledger).take(count);
            let order: Vec<_> = places.map(|place| self.loose[place]).collect();
            self.without_clashes(&order, one_board.len())
        };
        // A list that is nearly all clashes can use up the search's steps in an unlucky order.
        let chosen = among(FIRST_LOOK).or_else(|| among(usize::MAX));
        Some(self.hand_of(chosen.as_ref().unwrap_or(one_board)))
    }

    /// The group of a lot from this list, with any four of its tiles.
    pub fn group(&self, lot: Lot, rng: &mut Rng) -> Option<Arc<Group>> {
        Some(self.entries[*self.by_lot.get(&lot)?].any_four(rng))
    }

    /// The entry that a group was dealt from.
    fn source_of(&self, group: &Group) -> Option<usize> {
        let candidates = self.by_print.get(&trace::print(&group.faces[0].label))?;
        let holders =
            candidates.iter().copied().filter(|&number| self.entries[number].holds(group));
        holders.min_by_key(|&number| self.entries[number].faces.len())
    }

    pub fn lot_of(&self, group: &Group) -> Option<Lot> {
        self.source_of(group).map(|number| self.entries[number].lot)
    }

    /// Says why the first two of these groups that clash do so.
    fn first_clash(&self, numbers: &[usize]) -> Option<Problem> {
        let entries: Vec<_> = numbers.iter().map(|&number| &self.entries[number]).collect();
        entries.iter().enumerate().find_map(|(index, later)| {
            let earlier = entries[..index].iter().find(|earlier| earlier.clashes_with(later))?;
            Some(later.clash_with(earlier))
        })
    }

    fn too_few(&self, rows: usize) -> Problem {
        let count = self.entries.len();
        if count >= rows
            && let Some(clash) = self.first_clash(&self.loose)
        {
            return clash.hint(format!(
                "change one of them, or add groups: a board needs {rows} that have nothing in common"
            ));
        }
        let place = self.entries.last().map_or(&self.place, |last| &last.place);
        let groups = counted(count, "group");
        let fewer =
            if count >= HALF_SIZE { format!(", or set `rows` to {count}") } else { String::new() };
        Problem::new(format!("this list ends after {groups}, and a board needs {rows}"))
            .hint(format!("add more{fewer}"))
            .at(place)
    }
}
