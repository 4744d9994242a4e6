//! A board as text: its rows of givens, after the name of any variant. A jigsaw then has `regions`
//! and a killer `cages`, as rows of letters, and a killer's `sums` come last, such as `A=12`.

use super::record::{self, BoardRecord, CageRecord};
use crate::games::sudoku::rules::{Board, Kind, Rules};
use crate::kit::board::regions::Regions;
use crate::kit::logic::{EMPTY, Value};
use crate::kit::pencil::{read_sign, sign};
use crate::kit::{Size, size, typed};
use crate::problem::{Problem, excerpt};

const HINT: &str = "type a row on each line, with . for a blank";
const SUMS_HINT: &str = "under the line `sums`, give each cage's letter and sum, such as A=12";

pub fn write(Board { rules, givens }: &Board) -> String {
    let mut text = String::new();
    if rules.kind != Kind::Classic {
        text.extend([rules.kind.name(), "\n"]);
    }
    if rules.kind != Kind::Killer || givens.iter().any(|&given| given != EMPTY) {
        write_givens(rules, givens, &mut text);
    }
    if rules.kind == Kind::Jigsaw {
        text.extend(["regions\n", &rules.regions.write_rows()]);
    }
    if rules.kind == Kind::Killer {
        text.extend(["cages\n", &rules.cages.write_rows(), "sums\n"]);
        let sum = |(cage, sum)| format!("{}={sum}", Regions::label(cage));
        for line in rules.sums.iter().enumerate().map(sum).collect::<Vec<_>>().chunks(rules.side) {
            text.extend([&line.join(" "), "\n"]);
        }
    }
    text
}

/// Rules part the boxes, where there are boxes.
fn write_givens(rules: &Rules, givens: &[Value], text: &mut String) {
    let (side, root) = (rules.side, rules.side.isqrt());
    let (width, height) =
        if rules.kind == Kind::Jigsaw { (side, side) } else { (side / root, root) };
    let spaced =
        |digits: &[Value]| digits.iter().flat_map(|&digit| [' ', sign(digit)]).skip(1).collect();
    let rule = vec!["-".repeat(2 * width - 1); side / width].join("-+-");
    for (number, row) in givens.chunks(side).enumerate() {
        if number > 0 && number % height == 0 {
            text.extend([&rule, "\n"]);
        }
        text.extend([&row.chunks(width).map(spaced).collect::<Vec<String>>().join(" | "), "\n"]);
    }
}

/// The lines of a board, sorted by their headings.
pub struct Parts<'a> {
    pub kind: Option<Kind>,
    pub givens: Vec<&'a str>,
    pub regions: Vec<&'a str>,
    pub cages: Vec<&'a str>,
    pub sums: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    pub fn of(text: &'a str) -> Self {
        const HEADINGS: [&str; 4] = ["givens", "regions", "cages", "sums"];
        let (mut parts, mut part, mut kind) = (<[Vec<&str>; 4]>::default(), 0, None);
        for line in typed::lines(text) {
            let word = line.trim_end_matches(':');
            if let Some(heading) =
                HEADINGS.iter().position(|heading| heading.eq_ignore_ascii_case(word))
            {
                part = heading;
            } else if let (0, Ok(named)) = (part, record::kind_named(word)) {
                kind = Some(named);
            } else if !is_rule(line) {
                parts[part].push(line);
            }
        }
        let [givens, regions, cages, sums] = parts;
        Self { kind, givens, regions, cages, sums }
    }
}

pub fn read(text: &str) -> Result<Board, Problem> {
    let Parts { kind, givens, regions, cages, sums } = Parts::of(text);
    let variant = kind.map(|kind| kind.name().into());
    let mut record = BoardRecord { variant, ..BoardRecord::default() };
    (record.size, record.givens) =
        if givens.is_empty() { (cages.len(), Vec::new()) } else { read_givens(&givens)? };
    if record.size == 0 {
        return Err(Problem::new("this board has no cells").hint(HINT));
    }
    let size = record::size_of(record.size)?;
    if !regions.is_empty() {
        record.regions =
            Regions::labelled(size, &Regions::read_rows(regions)?.1, "region")?.numbers().to_vec();
    }
    if !cages.is_empty() {
        record.cages = read_cages(size, &Regions::read_rows(cages)?.1, &sums.join(" "))?;
    }
    record::read_board(record)
}

/// Whether a line is only there to part the boxes.
fn is_rule(line: &str) -> bool {
    line.chars().all(is_ruling)
}

/// Whether a character is only there to lay the board out.
fn is_ruling(character: char) -> bool {
    character.is_whitespace() || "|+-=,;".contains(character) || ('─'..='╬').contains(&character)
}

/// A digit, or one of the signs that people use for a blank.
pub fn read_cell(character: char) -> Option<Value> {
    if "0_*·".contains(character) { Some(EMPTY) } else { read_sign(character) }
}

/// Rows of any one length.
pub fn read_digits(rows: &[&str]) -> Result<(Size, Vec<Value>), Problem> {
    let (mut givens, mut shape) = (Vec::new(), size(0, 0));
    for row in rows {
        let before = givens.len();
        for character in row.chars().filter(|&character| !is_ruling(character)) {
            let fact = || format!("\"{character}\" in row {} is not a digit", shape.rows + 1);
            givens.push(read_cell(character).ok_or_else(|| Problem::new(fact()).hint(HINT))?);
        }
        shape = typed::with_row(shape, givens.len() - before, "cell")?;
    }
    Ok((shape, givens))
}

/// The side and the givens. They may all be on one line.
fn read_givens(rows: &[&str]) -> Result<(usize, Vec<Value>), Problem> {
    let (shape, givens) = read_digits(rows)?;
    let side = givens.len().isqrt();
    if side * side != givens.len() || ![1, shape.cols].contains(&shape.rows) {
        return Err(
            Problem::new(format!("a sudoku board cannot be {shape}")).hint(record::USE_SIDES)
        );
    }
    Ok((side, givens))
}

/// Each cage's label and sum.
pub fn read_sums(sums: &str) -> Result<Vec<(String, usize)>, Problem> {
    let mut listed = Vec::new();
    for word in sums.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()) {
        let sum = word
            .split_once('=')
            .and_then(|(label, sum)| Some((label.to_uppercase(), sum.parse().ok()?)));
        listed.push(sum.ok_or_else(|| {
            Problem::new(format!("\"{}\" is not a sum", excerpt(word))).hint(SUMS_HINT)
        })?);
    }
    Ok(listed)
}

fn read_cages(size: Size, labels: &[String], sums: &str) -> Result<Vec<CageRecord>, Problem> {
    let (listed, mut cages) = (read_sums(sums)?, Vec::new());
    for cage in Regions::labelled(size, labels, "cage")?.all() {
        let label = &labels[cage.first().unwrap_or_default()];
        let mut own = listed.iter().filter(|(listed, _)| listed == label);
        let (Some(&(_, sum)), None) = (own.next(), own.next()) else {
            return Err(
                Problem::new(format!("cage {} needs just one sum", excerpt(label))).hint(SUMS_HINT)
            );
        };
        cages.push(CageRecord { sum, cells: cage.iter().map(|cell| size.cell(cell)).collect() });
    }
    Ok(cages)
}
