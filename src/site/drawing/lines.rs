//! Joins straight lines that go on from one another, as the hatching of neighbouring cells does.

use crate::scene::{Path, Point, Segment};
use std::collections::BTreeMap;

/// The path of a solid stroke, with each run of its loose lines as one.
pub fn joined(path: Path) -> Path {
    let mut joined = Path::new();
    // The index of each loose line's last segment, by where it ends and which way it runs.
    let mut ends = BTreeMap::new();
    let starts_an_outline = |segment: &Segment| {
        matches!(segment, Segment::Move(_) | Segment::Circle { .. } | Segment::Rect { .. })
    };
    for outline in path.0.chunk_by(|_, next| !starts_an_outline(next)) {
        let way = match *outline {
            [Segment::Move(from), Segment::Line(to)] => way(to - from).map(|way| (from, to, way)),
            _ => None,
        };
        let Some((from, to, way)) = way else {
            joined.0.extend(outline);
            continue;
        };
        let index = ends.remove(&(from.x, from.y, way)).unwrap_or_else(|| {
            joined.add_line(from, to);
            joined.0.len() - 1
        });
        joined.0[index] = Segment::Line(to);
        ends.insert((to.x, to.y, way), index);
    }
    joined
}

/// Which of the eight points of the compass a step is towards, if any.
fn way(Point { x, y }: Point) -> Option<(i32, i32)> {
    let is_true = (x == 0) != (y == 0) || (x != 0 && x.abs() == y.abs());
    is_true.then_some((x.signum(), y.signum()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::point;

    fn lines(ends: &[[i32; 4]]) -> Path {
        let mut path = Path::new();
        for &[left, top, right, bottom] in ends {
            path.add_line(point(left, top), point(right, bottom));
        }
        path
    }

    #[test]
    fn only_a_line_that_goes_straight_on_is_joined() {
        let drawn = lines(&[[0, 0, 5, 5], [5, 5, 5, 9], [5, 5, 7, 7], [8, 8, 9, 9], [7, 7, 9, 8]]);
        assert_eq!(joined(drawn), lines(&[[0, 0, 7, 7], [5, 5, 5, 9], [8, 8, 9, 9], [7, 7, 9, 8]]));
    }
}
