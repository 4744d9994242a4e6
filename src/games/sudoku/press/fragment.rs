//! A part of a board as a figure: one box, one row, a jigsaw's region, a killer's cage.

use super::notation::{self, Parts};
use crate::games::sudoku::draw::{SUM_TYPE, add_cages};
use crate::kit::board::regions::{CellSet, Regions};
use crate::kit::logic::EMPTY;
use crate::kit::pencil::{digits::DIGIT_TYPE, sign};
use crate::kit::{Fragment, Size};
use crate::problem::Problem;
use crate::scene::{Paint, Text};

/// Rows of digits, of regions and of cages, each of which may be left out.
pub fn read(text: &str) -> Result<Fragment, Problem> {
    let Parts { givens, regions, cages, sums, .. } = Parts::of(text);
    let (digits, regions, cages) =
        (notation::read_digits(&givens)?, Regions::read_rows(regions)?, Regions::read_rows(cages)?);
    let size = common_size([digits.0, regions.0, cages.0])?;
    let Fragment { mut scene, layout } = Fragment::grid(size)?;
    if let Some(regions) = joined(regions)?.or_else(|| boxes(size)) {
        regions.add_borders(&layout, &mut scene);
    }
    let (labels, sums) = (cages.1.clone(), notation::read_sums(&sums.join(" "))?);
    if let Some(cages) = joined(cages)? {
        let sum_of = |cells: &CellSet| {
            let label = &labels[cells.first()?];
            u8::try_from(sums.iter().find(|(listed, _)| listed == label)?.1).ok()
        };
        let sums: Vec<_> = cages.all().iter().map(|cells| sum_of(cells).unwrap_or(0)).collect();
        add_cages(&cages, &sums, &layout, SUM_TYPE, &mut scene);
    }
    for (at, digit) in size.cells().zip(digits.1).filter(|&(_, digit)| digit != EMPTY) {
        scene.add(Text::centred(sign(digit), layout.centre(at), DIGIT_TYPE, Paint::Ink).bold());
    }
    Ok(Fragment { scene, layout })
}

fn common_size(sizes: [Size; 3]) -> Result<Size, Problem> {
    let mut given = sizes.into_iter().filter(|size| size.rows > 0);
    let size = given.next().unwrap_or(sizes[0]);
    match given.find(|&other| other != size) {
        Some(other) => {
            Err(Problem::new(format!("the parts of this figure are {size} and {other}"))
                .hint("give its digits, regions and cages the same rows and columns"))
        }
        None => Ok(size),
    }
}

/// The cells that are joined and have one label, if there are any labels.
fn joined((size, labels): (Size, Vec<String>)) -> Result<Option<Regions>, Problem> {
    if labels.is_empty() {
        return Ok(None);
    }
    Ok(Some(Regions::joining(Fragment::with_regions(size)?, |a, b| labels[a] == labels[b])))
}

/// Those of a 9x9 board, if the figure could be whole boxes or lines of one.
fn boxes(size: Size) -> Option<Regions> {
    let box_of = |cell| (size.cell(cell).row / 3, size.cell(cell).col / 3);
    let fits = [size.rows, size.cols].iter().all(|side| [1, 3, 6, 9].contains(side));
    fits.then(|| Regions::joining(size, |a, b| box_of(a) == box_of(b)))
}
