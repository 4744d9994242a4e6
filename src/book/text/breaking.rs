//! Where lines end: chosen for a whole paragraph at once, so that they are as even as they can be.

use std::ops::Range;

/// More than any line holds, unless they have no width.
const MOST_WORDS: usize = 500;

/// Text between two places where a line may end.
pub struct Word {
    pub bytes: Range<usize>,
    pub width: f32,
    /// The width of the spaces after it.
    pub space: f32,
    /// The width of the hyphen that it takes at the end of a line, or 0.
    pub hyphen: f32,
    pub ends_line: bool,
}

/// What makes one way to break a paragraph worse than another.
pub struct Taste {
    /// Whether a last line should be as long as the others.
    pub even_last: bool,
    /// A hyphen is as bad as a line that is short by this share of its width.
    pub hyphen: f32,
}

/// The words of each line, chosen so that the squares of the space left over add up to least.
pub fn break_lines(words: &[Word], width: f32, taste: &Taste) -> Vec<Range<usize>> {
    // For each number of words: the least cost of setting them, and where their last line starts.
    let mut best = vec![(0.0, 0)];
    for (last, word) in words.iter().enumerate() {
        let (mut length, mut choice) = (word.hyphen - word.space, (f32::INFINITY, last));
        let penalty = if word.hyphen > 0.0 { taste.hyphen.powi(2) } else { 0.0 };
        for first in (0..=last).rev().take(MOST_WORDS) {
            length += words[first].width + words[first].space;
            if first < last && (length > width || words[first].ends_line) {
                break;
            }
            // A last line may be short, but a stub of one looks forgotten.
            let wanted = if word.ends_line && !taste.even_last { width / 4.0 } else { width };
            let cost = best[first].0 + ((wanted - length).max(0.0) / width).powi(2) + penalty + 1.0;
            if cost < choice.0 {
                choice = (cost, first);
            }
        }
        best.push(choice);
    }
    let (mut lines, mut end) = (Vec::new(), words.len());
    while end > 0 {
        lines.push(best[end].1..end);
        end = best[end].1;
    }
    lines.reverse();
    lines
}
