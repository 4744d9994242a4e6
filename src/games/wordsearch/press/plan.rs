//! A request for word searches, with the portions that are dealt to it in turn.

use super::filler::{self, Bag};
use super::generate::Makings;
use super::offensive::Offensive;
use super::spelling::{Spelling, base_language};
use super::themes::{BUILT_IN, Cutter, Lots, Portion};
use crate::games::wordsearch::WordSearch;
use crate::games::wordsearch::board::{Board, MOST_WORDS, SIDES, Word};
use crate::kit::refusal::{found_none, size_within};
use crate::kit::{
    Difficulty, Hand, Ledger, Level, Lot, Material, Purpose, Request, Rng, Size, Stock, size,
};
use crate::problem::{Problem, Problems, counted, excerpt};
use crate::project::list::{List, Wanted};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

const LEAST_SIDE: i32 = 6;
const WANTED: Wanted = Wanted { theme: "theme", word: "word", fewest: 2, usual: None };
/// How many choices of a built-in theme's words are tried before the generator gives up.
const CHOICES: usize = 20;

pub struct Plan {
    level: &'static Level,
    size: Size,
    /// How many words the level asks for at this size.
    count: usize,
    /// An author's; or the built-in themes, from which `count` words are drawn.
    pub portions: Vec<Portion>,
    by_lot: HashMap<Lot, usize>,
    /// For each spelling, the author's portions that have it.
    by_word: HashMap<Vec<char>, Vec<usize>>,
    /// The portions that are dealt in turn, which are the first of them.
    stock: Stock,
    language_filler: Option<Bag>,
    list_filler: Bag,
    offensive: Offensive,
    pub material: Material,
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, Problems> {
        let size = size_within::<WordSearch>(request, LEAST_SIDE..=*SIDES.end())?;
        let usual = [10, 15, 20, 28][request.level.difficulty as usize - Difficulty::Easy as usize];
        let count = (usual * size.area() / request.level.size.area()).clamp(4, 60);
        let mut material = Material { lot_name: Some("theme"), ..Material::default() };
        let (portions, dealt) = match request.setting("list") {
            Some(name) => {
                let cutter = Cutter {
                    spelling: Spelling::of(&request.language),
                    size,
                    count,
                    warnings: Vec::new(),
                };
                read_list(request.folder.join(name), request.purpose, cutter, &mut material)?
            }
            None => built_in(request, count)?,
        };
        let (mut by_word, mut list_filler) = (HashMap::<_, Vec<_>>::new(), Bag::new());
        for (place, portion) in
            portions.iter().enumerate().filter(|(_, portion)| portion.place.is_some())
        {
            portion
                .words
                .iter()
                .for_each(|word| by_word.entry(word.spelt.clone()).or_default().push(place));
            list_filler.extend(filler::of_words(&portion.words));
        }
        Ok(Self {
            level: request.level,
            size,
            count,
            by_lot: portions
                .iter()
                .enumerate()
                .map(|(place, portion)| (portion.lot, place))
                .collect(),
            by_word,
            stock: Stock::new(portions[..dealt].iter().map(|portion| portion.lot)),
            portions,
            language_filler: filler::of_language(&request.language),
            list_filler,
            offensive: Offensive::of(&request.language),
            material,
        })
    }

    pub fn choose(&self, slot: &str, ledger: &Ledger) -> Hand {
        match self.material.appointed.get(slot) {
            Some((hand, _)) => hand.clone(),
            None => {
                self.stock.freshest(ledger).take(1).map(|place| self.portions[place].lot).collect()
            }
        }
    }

    pub fn hand(&self, board: &Board) -> Hand {
        let by_title = || self.portions.iter().find(|portion| portion.title == board.title);
        let source = if self.material.files.is_empty() { by_title() } else { self.likest(board) };
        source.map(|portion| portion.lot).into_iter().collect()
    }

    /// The author's portion that has the most of a board's words, if that is half of them.
    pub fn likest(&self, board: &Board) -> Option<&Portion> {
        let mut shared = HashMap::<usize, usize>::new();
        for &place in board.words.iter().filter_map(|word| self.by_word.get(&word.spelt)).flatten()
        {
            *shared.entry(place).or_default() += 1;
        }
        let likeness = |&(place, count): &(usize, usize)| {
            let portion = &self.portions[place];
            (
                count,
                portion.words.len() == board.words.len(),
                portion.title == board.title,
                std::cmp::Reverse(place),
            )
        };
        let (place, count) = shared.into_iter().max_by_key(likeness)?;
        (count * 2 >= board.words.len()).then(|| &self.portions[place])
    }

    pub fn generate(&self, hand: &[Lot], rng: &mut Rng) -> Result<Board, Problem> {
        let none = || found_none::<WordSearch>(self.level, self.size);
        let portion =
            &self.portions[*hand.first().and_then(|lot| self.by_lot.get(lot)).ok_or_else(none)?];
        if portion.place.is_some() {
            return self.lay_out(portion, rng);
        }
        let mut words = portion.words.clone();
        let choice = |_| {
            rng.shuffle(&mut words);
            self.grid(self.size, &portion.title, &words[..self.count.min(words.len())], rng)
        };
        (0..CHOICES).find_map(choice).ok_or_else(none)
    }

    /// A grid with every word of a portion, or else the size that they need.
    pub fn lay_out(&self, portion: &Portion, rng: &mut Rng) -> Result<Board, Problem> {
        let Portion { title, words, .. } = portion;
        if let Some(board) = self.grid(self.size, title, words, rng) {
            return Ok(board);
        }
        // A size that works for several seeds in a row will work for the author's too.
        let works = |&side: &i32| {
            (0..8).all(|seed| {
                self.grid(size(side, side), title, words, &mut Rng::new(seed)).is_some()
            })
        };
        let hint = match (self.size.cols.max(self.size.rows) + 1..=*SIDES.end()).find(works) {
            Some(side) => format!("set size = \"{side}x{side}\""),
            None => "use fewer or shorter words".to_owned(),
        };
        let longest =
            words.iter().max_by_key(|word| word.spelt.len()).map_or("", |word| &word.shown);
        let (count, longest) = (counted(words.len(), "word"), excerpt(longest));
        let problem = Problem::new(format!(
            "these {count} do not fit in {}; the longest is \"{longest}\"",
            self.size
        ));
        let problem = problem.hint(hint);
        Err(match &portion.place {
            Some(place) => problem.at(place),
            None => problem,
        })
    }

    fn grid(&self, size: Size, title: &str, words: &[Word], rng: &mut Rng) -> Option<Board> {
        let (difficulty, own) = (self.level.difficulty, filler::of_words(words));
        let usual = self
            .language_filler
            .as_ref()
            .filter(|_| filler::are_latin(words))
            .unwrap_or(&self.list_filler);
        let makings =
            Makings { size, difficulty, title, words, filler: usual, offensive: &self.offensive };
        // A few short words may have too few letters to fill a grid without spelling themselves.
        if difficulty >= Difficulty::Hard
            && let Some(board) = (Makings { filler: &own, ..makings }).generate(rng)
        {
            return Some(board);
        }
        makings.generate(rng)
    }
}

/// The built-in themes that have enough words short enough for the grid, and how many they are.
fn built_in(request: &Request, count: usize) -> Result<(Vec<Portion>, usize), Problem> {
    if base_language(&request.language) != "en" {
        return Err(Problem::new("the built-in word search themes are in English only")
            .hint("write your own themes, and name that file with `list`")
            .about("list"));
    }
    // A word as long as a side walls the grid in two.
    let side = request.size().cols.min(request.size().rows) as usize;
    let longest = side - side / 8;
    let mut themes = BUILT_IN.clone();
    themes.iter_mut().for_each(|theme| theme.words.retain(|word| word.spelt.len() <= longest));
    themes.retain(|theme| theme.words.len() >= count.min(24));
    let dealt = themes.len();
    Ok((themes, dealt))
}

/// An author's portions, and how many of them are dealt in turn. A set is one portion, appointed to
/// its number or its date, and is dealt again only if the list has nothing else.
fn read_list(
    path: PathBuf,
    purpose: Purpose,
    mut cutter: Cutter,
    material: &mut Material,
) -> Result<(Vec<Portion>, usize), Problems> {
    let list = List::read(&path, WANTED).map_err(|Problems(found)| {
        Problems(found.into_iter().map(|problem| problem.about("list")).collect())
    })?;
    let in_sets: HashSet<_> = list.sets.iter().flat_map(|set| &set.themes).collect();
    let loose = (0..list.themes.len()).filter(|theme| !in_sets.contains(theme));
    let themes = Problems::gather(loose.map(|theme| cutter.whole(&list, &[theme])))?;
    let mut portions: Vec<_> = themes.into_iter().flat_map(|theme| cutter.cut(theme)).collect();
    let dealt = portions.len();
    let mut lots = Lots::default();
    portions.iter_mut().for_each(|portion| lots.make_unique(portion));
    for (number, set) in (1..).zip(&list.sets) {
        let mut portion = cutter.whole(&list, &set.themes)?;
        if portion.words.len() > MOST_WORDS {
            let problem = Problem::new(format!("this set has {} words", portion.words.len()));
            return Err(problem
                .hint(format!("a word search has at most {MOST_WORDS}"))
                .at(&set.place)
                .into());
        }
        lots.share_or_make_unique(&mut portion);
        let slot = set
            .date
            .filter(|_| purpose == Purpose::Daily)
            .map_or(number.to_string(), |date| date.to_string());
        material.appointed.insert(slot, (vec![portion.lot], set.place.clone()));
        portions.push(portion);
    }
    portions.iter().for_each(|portion| cutter.note_overlaps(portion));
    (material.files, material.readings, material.warnings) =
        (vec![path], vec![list.reading], cutter.warnings);
    let dealt = if dealt == 0 { portions.len() } else { dealt };
    Ok((portions, dealt))
}
