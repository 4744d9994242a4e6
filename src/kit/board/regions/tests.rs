use super::*;
use crate::kit::{Layout, Symmetry};
use crate::scene::point;

fn typed(rows: &str) -> Result<Regions, String> {
    let read = Regions::read_rows(rows.lines());
    let regions = read.and_then(|(size, labels)| Regions::labelled(size, &labels, "region"));
    regions.map_err(|problem| problem.message)
}

#[test]
fn any_labels_give_the_same_regions_and_each_must_be_in_one_piece() {
    let regions = typed("77x\n7Xx").unwrap();
    assert_eq!(regions.write_rows(), "A A B\nA B B\n");
    assert_eq!(typed(&regions.write_rows()), Ok(regions));
    assert_eq!(typed("ab\nba").unwrap_err(), "B1 and A2 are in one region, but are not joined");
    assert_eq!(typed("aab\nab").unwrap_err(), "row 2 has 2 letters, but row 1 has 3");
}

#[test]
fn a_turned_board_has_the_same_least_reading() {
    let least = |rows| Symmetry::least(|way| typed(rows).unwrap().reading(way));
    assert_eq!(least("aab\nabb\nccb"), least("caa\ncba\nbbb"));
    assert_ne!(least("aab\nabb\nccb"), least("aab\nacb\nccb"));
}

#[test]
fn an_outline_follows_inner_corners_and_goes_round_a_hole() {
    let grid = Layout { origin: point(0, 0), ..Layout::bare(size(3, 3)) };
    let bent = typed("aab\nabb\nbbb").unwrap().outlines(0, &grid, 5);
    let corners = [(115, 5), (115, 55), (55, 55), (55, 115), (5, 115), (5, 5)];
    assert_eq!(bent, [corners.map(|(x, y)| point(x, y))]);
    let ring = typed("aaa\naba\naaa").unwrap().outlines(0, &grid, 5);
    assert_eq!(ring.iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
    assert!(ring[1].contains(&point(55, 55)) && ring[1].contains(&point(125, 125)));
}
