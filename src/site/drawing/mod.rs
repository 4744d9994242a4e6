//! Scenes as SVG in a built page. Boards are most of a site's weight, so before the usual writer
//! sees a scene it is sorted into [`layers`] that are each painted once, its [`lines`] are
//! joined, its discs and boxes become [`strokes`], and what is written goes through [`terse`]
//! markup. The player does none of this, since it patches a picture item by item.

mod layers;
mod lines;
mod strokes;
mod terse;

pub use terse::styles;

use crate::scene::svg::{self, Host};
use crate::scene::{
    Elements, Group, Item, Markup, Paint, Point, Scene, Segment, Shape, Text, point,
};
use layers::Layer;
use terse::Terse;

/// An `<svg>` element. `attributes` is markup for its opening tag, and `address` finds a picture.
pub fn svg(scene: &Scene, attributes: &str, address: &dyn Fn(&str) -> String) -> String {
    let mut start = Markup::default();
    start.raw("<svg class=\"drawn\" viewBox=\"0 0 ").int(scene.width).raw(" ").int(scene.height);
    start.raw("\"").raw(attributes).raw(">");
    let mut out = Terse::after(start);
    BuiltPage { address }.items(&scene.items, &mut out);
    out.close("svg");
    out.finish()
}

struct BuiltPage<'a> {
    address: &'a dyn Fn(&str) -> String,
}

impl Host for BuiltPage<'_> {
    fn paint<'a>(&self, paint: Paint, out: &'a mut Markup) -> &'a mut Markup {
        terse::paint(paint, out)
    }

    fn picture(&self, name: &str) -> String {
        (self.address)(name)
    }

    /// An arc cannot end where it began, so this one stops a hair short.
    fn circle(&self, radius: i32, out: &mut Markup) {
        svg::command("a", &[point(radius, radius)], out).raw(" 0 110 .1");
    }

    /// A small curve, such as a round corner, needs only one control point.
    fn curve(&self, steps @ [first, second, end]: [Point; 3], out: &mut Markup) {
        // It then strays by less than a hundredth of a cell.
        const MOST_APART: i32 = 4;
        // Twice that point, as each end of the curve would have it.
        let (from_start, from_end) = (first + first + first, second + second + second - end);
        let (apart, sum) = (from_start - from_end, from_start + from_end);
        if apart.x.abs().max(apart.y.abs()) <= MOST_APART {
            svg::command("q", &[point(sum.x / 4, sum.y / 4), end], out);
        } else {
            svg::command("c", &steps, out);
        }
    }
}

impl BuiltPage<'_> {
    fn items(&self, items: &[Item], out: &mut Terse) {
        for layer in layers::of(items) {
            match layer {
                Layer::Shapes(shapes) => self.shapes(shapes, out),
                Layer::Texts(texts) => self.texts(&texts, out),
                Layer::Pictures(pictures) => {
                    pictures.into_iter().for_each(|picture| svg::item(&picture.into(), self, out));
                }
                Layer::Turned(group) => self.turned(&group, out),
            }
        }
    }

    fn turned(&self, group: &Group, out: &mut Terse) {
        svg::open_group(group, out);
        self.items(&group.items, out);
        out.close("g");
    }

    /// As one path, unless they are outlined boxes, for which SVG has a shorter element.
    fn shapes(&self, mut shapes: Vec<Shape>, out: &mut Terse) {
        if let Some(boxes) = outlined_boxes(&shapes) {
            let look = |out: &mut Terse| svg::shape_look(&shapes[0], self, out);
            return alike(&boxes, &look, out, |attributes, look, out| {
                out.open("rect");
                attributes.iter().for_each(|&(name, number)| _ = out.number(name, number));
                look(out);
                out.empty();
            });
        }
        let mut whole = shapes.remove(0);
        whole.path.0.extend(shapes.into_iter().flat_map(|shape| shape.path.0));
        if whole.fill.is_none() && whole.stroke.is_some_and(|stroke| stroke.dash.is_none()) {
            whole.path = lines::joined(whole.path);
        }
        svg::item(&strokes::shortened(whole).into(), self, out);
    }

    /// Labels and clues of one letter share an element, which has a place for each letter.
    fn texts(&self, texts: &[Text], out: &mut Terse) {
        let (letters, words): (Vec<_>, Vec<_>) = texts.iter().partition(|text| is_letter(text));
        let mut elements: Vec<_> = words.chunks(1).collect();
        elements.extend((!letters.is_empty()).then_some(&letters[..]));
        let look = |out: &mut Terse| svg::text_look(&texts[0], self, out);
        alike(&elements, &look, out, |parts, look, out| {
            out.open("text");
            out.plain("x", &|list| spaced(parts.iter().map(|text| text.at.x), list));
            out.plain("y", &|list| spaced(parts.iter().map(|text| text.at.y), list));
            look(out);
            out.inside();
            parts.iter().for_each(|text| _ = out.text(&text.text));
            out.close("text");
        });
    }
}

/// Writes the attributes that say how an element is painted.
type Look<'a> = &'a dyn Fn(&mut Terse);

/// Writes elements that share a look. If there are several, they inherit it from a group.
fn alike<T>(elements: &[T], look: Look, out: &mut Terse, write: impl Fn(&T, Look, &mut Terse)) {
    if let [only] = elements {
        return write(only, look, out);
    }
    look(out.open("g"));
    out.inside();
    elements.iter().for_each(|element| write(element, &|_| {}, out));
    out.close("g");
}

/// The attributes of a `<rect>` for each segment, if all are outlined boxes with round corners.
fn outlined_boxes(shapes: &[Shape]) -> Option<Vec<[(&'static str, i32); 5]>> {
    // The fill of a later box would hide some of an outline that its own path shows.
    let comes_apart = |shape: &Shape| shape.fill.is_none() || shape.path.0.len() == 1;
    if shapes[0].stroke.is_none() || !shapes.iter().all(comes_apart) {
        return None;
    }
    let attributes = |segment: &Segment| match *segment {
        Segment::Rect { at, width, height, radius } if radius > 0 => {
            Some([("x", at.x), ("y", at.y), ("width", width), ("height", height), ("rx", radius)])
        }
        _ => None,
    };
    shapes.iter().flat_map(|shape| &shape.path.0).map(attributes).collect()
}

fn is_letter(text: &Text) -> bool {
    matches!(text.text.as_bytes(), [b'0'..=b'9' | b'A'..=b'Z'])
}

fn spaced(numbers: impl Iterator<Item = i32>, out: &mut Markup) -> &mut Markup {
    for (index, number) in numbers.enumerate() {
        out.raw(if index > 0 { " " } else { "" }).int(number);
    }
    out
}
