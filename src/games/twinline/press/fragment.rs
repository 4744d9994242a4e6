//! Any numbers on a grid of any shape, as a figure.

use super::notation;
use crate::games::twinline::draw::{DISC, TYPE};
use crate::kit::{Fragment, size, typed};
use crate::problem::Problem;
use crate::scene::{Paint, Path, Text};

pub fn read(text: &str) -> Result<Fragment, Problem> {
    let (mut shape, mut numbers) = (size(0, 0), Vec::new());
    for words in typed::lines(text).map(notation::cells) {
        numbers.extend(notation::numbers_in(&words, shape.rows)?);
        shape = typed::with_row(shape, words.len(), "cell")?;
    }
    let mut fragment = Fragment::grid(shape)?;
    for (number, at) in numbers {
        let centre = fragment.layout.centre(at);
        fragment.scene.add(Path::circle(centre, DISC).filled(Paint::Ink));
        fragment.scene.add(Text::centred(number.to_string(), centre, TYPE, Paint::Paper).bold());
    }
    Ok(fragment)
}
