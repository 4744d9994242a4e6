//! Tells taps from drags, for every game.

use super::Input;
use crate::kit::{Cell, Layout};
use crate::scene::{CELL, Point};

/// A press that strays no further than this is still a tap, even over the border of its cell.
const SLIP: i32 = CELL / 4;

/// What a mouse, a pen or one finger did, at a point of the board's scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down(Point),
    Move(Point),
    /// It was lifted where it last moved to.
    Up {
        shift: bool,
    },
    /// The browser took it for a scroll or a pinch.
    Cancel,
    /// A finger has rested since it came down.
    Hold,
    /// A right click.
    Secondary(Point),
}

/// Follows one press at a time.
#[derive(Default)]
pub struct Gestures {
    press: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    began: Point,
    latest: Point,
    /// The last stop that it reached, once it is a drag.
    reached: Option<Cell>,
}

impl Gestures {
    /// Where the pointer is, while it is down.
    pub fn point(&self) -> Option<Point> {
        self.press.map(|press| press.latest)
    }

    /// What a pointer's action means to the game, if anything.
    pub fn read(&mut self, pointer: Pointer, layout: &Layout) -> Option<Input> {
        match pointer {
            Pointer::Down(point) => {
                self.press = None;
                let at = layout.target_at(point)?;
                self.press = Some(Press { began: point, latest: point, reached: None });
                Some(Input::Press(at))
            }
            Pointer::Move(point) => self.press.as_mut()?.move_to(point, layout),
            Pointer::Up { shift } => {
                Some(self.press.take()?.lift(shift, layout).unwrap_or(Input::Cancel))
            }
            Pointer::Cancel => self.press.take().map(|_| Input::Cancel),
            Pointer::Hold => {
                let resting = self.press.filter(|press| press.reached.is_none())?;
                layout.target_at(resting.began).map(Input::Hold)
            }
            Pointer::Secondary(point) => layout.target_at(point).map(Input::Secondary),
        }
    }
}

impl Press {
    fn is_near_start(&self) -> bool {
        let moved = self.latest - self.began;
        moved.x.abs().max(moved.y.abs()) <= SLIP
    }

    fn move_to(&mut self, point: Point, layout: &Layout) -> Option<Input> {
        self.latest = point;
        let (from, to) = (layout.stop_at(self.began)?, layout.stop_at(point)?);
        let is_new = match self.reached {
            Some(reached) => to != reached,
            None => to != from && !self.is_near_start(),
        };
        if is_new {
            self.reached = Some(to);
        }
        is_new.then_some(Input::Drag { from, to })
    }

    /// `None` if it has left the board.
    fn lift(self, shift: bool, layout: &Layout) -> Option<Input> {
        if !self.is_near_start() {
            layout.stop_at(self.latest)?;
        }
        Some(match self.reached {
            Some(to) => Input::Drop { from: layout.stop_at(self.began)?, to },
            None => Input::Tap { at: layout.target_at(self.began)?, shift },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::{cell, size};
    use crate::scene::point;

    fn follow(layout: Layout, points: &[(i32, i32)]) -> Vec<Input> {
        let mut points = points.iter().map(|&(x, y)| Layout::bare(size(3, 3)).origin + point(x, y));
        let mut pointers = vec![Pointer::Down(points.next().unwrap())];
        pointers.extend(points.map(Pointer::Move).chain([Pointer::Up { shift: false }]));
        let mut gestures = Gestures::default();
        pointers.into_iter().filter_map(|pointer| gestures.read(pointer, &layout)).collect()
    }

    #[test]
    fn a_slip_is_a_tap_a_longer_way_is_a_drag_and_leaving_the_board_cancels() {
        let (layout, from, to) = (Layout::bare(size(3, 3)), cell(0, 0), cell(0, 1));
        let (press, drag) = (Input::Press(from), Input::Drag { from, to });
        assert_eq!(
            follow(layout, &[(55, 30), (65, 30)]),
            [press, Input::Tap { at: from, shift: false }]
        );
        assert_eq!(
            follow(layout, &[(30, 30), (70, 30), (90, 30)]),
            [press, drag, Input::Drop { from, to }]
        );
        assert_eq!(follow(layout, &[(30, 30), (70, 30), (70, -40)]), [press, drag, Input::Cancel]);
    }

    #[test]
    fn a_tap_takes_the_nearest_edge_and_a_drag_goes_from_corner_to_corner() {
        let layout = Layout::bare(size(3, 3)).edges();
        assert_eq!(follow(layout, &[(85, 40)])[1], Input::Tap { at: cell(2, 3), shift: false });
        let dragged = follow(layout, &[(62, 58), (80, 80), (115, 80)]);
        assert_eq!(dragged[1], Input::Drag { from: cell(2, 2), to: cell(2, 4) });
    }
}
