//! Points and outlines.

use super::{Paint, Shape, Stroke};
use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

/// Circles and rounded boxes are segments of their own, since integer curves would dent them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic curve: two control points and the end.
    Curve(Point, Point, Point),
    Close,
    Circle {
        centre: Point,
        radius: i32,
    },
    Rect {
        at: Point,
        width: i32,
        height: i32,
        radius: i32,
    },
}

/// Any number of outlines. Many outlines in one path make far smaller files than many shapes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// A path of one circle.
    pub fn circle(centre: Point, radius: i32) -> Self {
        Self(vec![Segment::Circle { centre, radius }])
    }

    /// A path of one box, with corners rounded by `radius`.
    pub fn rect(at: Point, width: i32, height: i32, radius: i32) -> Self {
        Self(vec![Segment::Rect { at, width, height, radius }])
    }

    pub fn add_circle(&mut self, centre: Point, radius: i32) -> &mut Self {
        self.push(Segment::Circle { centre, radius })
    }

    pub fn add_rect(&mut self, at: Point, width: i32, height: i32, radius: i32) -> &mut Self {
        self.push(Segment::Rect { at, width, height, radius })
    }

    pub fn add_line(&mut self, from: Point, to: Point) -> &mut Self {
        self.move_to(from).line_to(to)
    }

    pub fn move_to(&mut self, to: Point) -> &mut Self {
        self.push(Segment::Move(to))
    }

    pub fn line_to(&mut self, to: Point) -> &mut Self {
        self.push(Segment::Line(to))
    }

    pub fn curve_to(&mut self, first: Point, second: Point, to: Point) -> &mut Self {
        self.push(Segment::Curve(first, second, to))
    }

    pub fn close(&mut self) -> &mut Self {
        self.push(Segment::Close)
    }

    fn push(&mut self, segment: Segment) -> &mut Self {
        self.0.push(segment);
        self
    }

    pub fn filled(self, paint: Paint) -> Shape {
        Shape { path: self, fill: Some(paint), stroke: None }
    }

    pub fn stroked(self, stroke: Stroke) -> Shape {
        Shape { path: self, fill: None, stroke: Some(stroke) }
    }
}
