//! SVG as a PDF form, where it has only what every press takes: flat, opaque fills and strokes.

use super::Press;
use super::content::{Content, deflated};
use crate::scene::Rgb;
use lopdf::{Object, Stream, dictionary};
use usvg::tiny_skia_path::{PathSegment, Point};
use usvg::{FillRule, Group, LineCap, LineJoin, Node, Opacity, Paint, PaintOrder, Transform, Tree};

/// A form's longer side in its own units, of which numbers keep a hundredth.
const SIDE: f32 = 1000.0;

struct Pen {
    out: Content,
    press: Press,
    /// The thinnest line, in the form's units.
    thinnest: f32,
}

/// `None` if the drawing needs more. Its lines print even when it is only `points` wide.
pub fn form(tree: &Tree, points: f32, press: Press) -> Option<Stream> {
    let scale = SIDE / tree.size().width().max(tree.size().height());
    let (width, height) = (tree.size().width() * scale, tree.size().height() * scale);
    let thinnest = press.line * width / points + 0.01;
    let mut pen = Pen { out: Content::default(), press, thinnest };
    pen.group(tree.root(), Transform::from_scale(scale, scale))?;
    let numbers =
        |values: &[f32]| values.iter().map(|&value| value.into()).collect::<Vec<Object>>();
    let entries = dictionary! {
        "Type" => "XObject", "Subtype" => "Form", "Resources" => dictionary! {},
        "BBox" => numbers(&[0.0, 0.0, width, height]),
        "Matrix" => numbers(&[1.0 / width, 0.0, 0.0, -1.0 / height, 0.0, 1.0]),
    };
    Some(deflated(entries, &pen.out.0))
}

impl Pen {
    fn group(&mut self, group: &Group, outer: Transform) -> Option<()> {
        if group.should_isolate() {
            return None;
        }
        let matrix = outer.pre_concat(group.transform());
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.group(group, matrix),
            Node::Text(text) => self.group(text.flattened(), matrix),
            Node::Path(path) if path.is_visible() => self.path(path, matrix),
            Node::Path(_) => Some(()),
            Node::Image(_) => None,
        })
    }

    fn colour(&mut self, paint: &Paint, opacity: Opacity, stroking: bool) -> Option<()> {
        let Paint::Color(colour) = paint else { return None };
        self.out.colour(self.press.flat(Rgb(colour.red, colour.green, colour.blue)), stroking);
        (opacity == Opacity::ONE).then_some(())
    }

    fn path(&mut self, path: &usvg::Path, matrix: Transform) -> Option<()> {
        if let Some(fill) = path.fill() {
            self.colour(fill.paint(), fill.opacity(), false)?;
        }
        if let Some(stroke) = path.stroke() {
            let (across, down) = matrix.get_scale();
            let under_fill =
                path.paint_order() == PaintOrder::StrokeAndFill && path.fill().is_some();
            if under_fill || (across - down).abs() > across / 100.0 {
                return None;
            }
            self.colour(stroke.paint(), stroke.opacity(), true)?;
            self.stroke(stroke, across);
        }
        let mut pen = Point::zero();
        for segment in path.data().clone().transform(matrix)?.segments() {
            let (points, operator) = match segment {
                PathSegment::MoveTo(to) => (vec![to], "m"),
                PathSegment::LineTo(to) => (vec![to], "l"),
                PathSegment::CubicTo(first, second, to) => (vec![first, second, to], "c"),
                PathSegment::QuadTo(pull, to) => {
                    let towards = |end: Point| {
                        Point::from_xy((end.x + 2.0 * pull.x) / 3.0, (end.y + 2.0 * pull.y) / 3.0)
                    };
                    (vec![towards(pen), towards(to), to], "c")
                }
                PathSegment::Close => (Vec::new(), "h"),
            };
            for point in points {
                self.out.numbers(&[point.x, point.y]);
                pen = point;
            }
            self.out.op(operator);
        }
        let even_odd = path.fill().is_some_and(|fill| fill.rule() == FillRule::EvenOdd);
        self.out.paint(path.fill().is_some(), path.stroke().is_some(), even_odd);
        Some(())
    }

    fn stroke(&mut self, stroke: &usvg::Stroke, scale: f32) {
        let cap = match stroke.linecap() {
            LineCap::Butt => "0 J",
            LineCap::Round => "1 J",
            LineCap::Square => "2 J",
        };
        let join = match stroke.linejoin() {
            LineJoin::Miter | LineJoin::MiterClip => "0 j",
            LineJoin::Round => "1 j",
            LineJoin::Bevel => "2 j",
        };
        let width = (stroke.width().get() * scale).max(self.thinnest);
        let dashes: Vec<_> =
            stroke.dasharray().unwrap_or_default().iter().map(|dash| dash * scale).collect();
        self.out.op(cap).op(join).numbers(&[width]).op("w");
        self.out.numbers(&[stroke.miterlimit().get()]).op("M");
        self.out
            .raw("[")
            .numbers(&dashes)
            .raw("] ")
            .numbers(&[stroke.dashoffset() * scale])
            .op("d");
    }
}
