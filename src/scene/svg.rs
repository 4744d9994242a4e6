//! Scenes as SVG: inside a page, where CSS variables colour them, or as files of their own.

use super::{Align, Elements, Group, Item, Markup, Motion, Paint, Path, Point, point};
use super::{Scene, Segment, Shape, Text};

/// What differs between SVG in a page and SVG in a file.
pub trait Host {
    /// Writes the value of `fill` or `stroke`.
    fn paint<'a>(&self, paint: Paint, out: &'a mut Markup) -> &'a mut Markup;
    /// The address of a picture.
    fn picture(&self, name: &str) -> String;

    /// Writes the path data of a circle, clockwise from its leftmost point.
    fn circle(&self, radius: i32, out: &mut Markup) {
        arc(radius, 2 * radius, 0, out);
        arc(radius, -2 * radius, 0, out);
    }

    /// Writes the path data of a curve, from its control points and its end as steps from the pen.
    fn curve(&self, steps: [Point; 3], out: &mut Markup) {
        command("c", &steps, out);
    }
}

/// The player's page, whose pictures' addresses start with the given text.
pub struct Page<'a>(pub &'a str);

impl Host for Page<'_> {
    fn paint<'a>(&self, paint: Paint, out: &'a mut Markup) -> &'a mut Markup {
        match paint {
            Paint::Fixed(colour) => out.colour(colour),
            role => out.raw("var(--").raw(role.name()).raw(")"),
        }
    }

    fn picture(&self, name: &str) -> String {
        self.0.to_owned() + name
    }
}

/// What every item inherits from the `<svg>` element.
const DEFAULTS: &str =
    r#" fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle""#;

/// Writes an `<svg>` element. `attributes` is markup to go into its opening tag.
pub fn element(scene: &Scene, host: &impl Host, attributes: &str, out: &mut Markup) {
    out.raw("<svg viewBox=\"0 0 ").int(scene.width).raw(" ").int(scene.height).raw("\"");
    out.raw(DEFAULTS).raw(attributes).raw(">");
    for each in &scene.items {
        item(each, host, out);
    }
    out.raw("</svg>");
}

/// Writes one item as one element.
pub fn item(item: &Item, host: &impl Host, out: &mut impl Elements) {
    match item {
        Item::Shape(shape) => {
            out.open("path").plain("d", &|data| path(&shape.path, host, data));
            shape_look(shape, host, out);
            out.empty();
        }
        Item::Text(text) => {
            out.open("text").number("x", text.at.x).number("y", text.at.y);
            text_look(text, host, out);
            out.inside().text(&text.text).close("text");
        }
        Item::Group(group) => {
            open_group(group, out);
            for each in &group.items {
                self::item(each, host, out);
            }
            out.close("g");
        }
        Item::Picture(picture) => {
            out.open("image").number("x", picture.at.x).number("y", picture.at.y);
            out.number("width", picture.width).number("height", picture.height);
            out.attribute("href", &host.picture(&picture.name)).empty();
        }
    }
}

fn paint(name: &str, paint: Paint, host: &impl Host, out: &mut impl Elements) {
    out.plain(name, &|value| host.paint(paint, value));
}

/// Writes the attributes that say how a shape is painted.
pub fn shape_look(shape: &Shape, host: &impl Host, out: &mut impl Elements) {
    if let Some(fill) = shape.fill {
        paint("fill", fill, host, out);
    }
    if let Some(stroke) = shape.stroke {
        paint("stroke", stroke.paint, host, out);
        out.number("stroke-width", stroke.width);
        if let Some((dash, gap)) = stroke.dash {
            out.plain("stroke-dasharray", &|value| command("", &[point(dash, gap)], value));
        }
        if !stroke.round {
            out.attribute("stroke-linecap", "butt").attribute("stroke-linejoin", "miter");
        }
    }
}

/// The same for a text.
pub fn text_look(text: &Text, host: &impl Host, out: &mut impl Elements) {
    out.number("font-size", text.size);
    paint("fill", text.paint, host, out);
    match text.align {
        Align::Start => _ = out.attribute("text-anchor", "start"),
        Align::Middle => {}
        Align::End => _ = out.attribute("text-anchor", "end"),
    }
    if text.bold {
        out.number("font-weight", 700);
    }
}

/// Writes a group's `g` element, up to its items.
pub fn open_group(group: &Group, out: &mut impl Elements) {
    out.open("g");
    if let Some(motion) = group.motion {
        out.attribute("class", if motion == Motion::Glide { "glide" } else { "fade" });
    }
    if group.at != Point::default() || group.turn != 0 || group.motion == Some(Motion::Glide) {
        out.plain("transform", &|value| {
            value.raw("translate(").int(group.at.x).raw(" ").int(group.at.y);
            value.raw(")rotate(").int(group.turn).raw(")")
        });
    }
    out.inside();
}

/// Writes a command of path data, and its points.
pub fn command<'a>(name: &str, points: &[Point], out: &'a mut Markup) -> &'a mut Markup {
    // A minus sign parts two numbers as well as a space does.
    let gap = |number: i32| if number < 0 { "" } else { " " };
    for (index, &Point { x, y }) in points.iter().enumerate() {
        out.raw(if index == 0 { name } else { gap(x) }).int(x).raw(gap(y)).int(y);
    }
    out
}

fn arc(radius: i32, x: i32, y: i32, out: &mut Markup) {
    if radius > 0 {
        command("a", &[point(radius, radius)], out);
        command(" 0 0 1 ", &[point(x, y)], out);
    }
}

/// Path data in steps from the pen, which are shorter than places.
fn path<'a>(path: &Path, host: &impl Host, out: &'a mut Markup) -> &'a mut Markup {
    let (mut pen, mut start) = (Point::default(), Point::default());
    for &segment in &path.0 {
        if let Some(first) = first_point(segment) {
            command("m", &[first - pen], out);
            (pen, start) = (first, first);
        }
        match segment {
            Segment::Move(_) => {}
            Segment::Line(to) => {
                match to - pen {
                    Point { x, y: 0 } => out.raw("h").int(x),
                    Point { x: 0, y } => out.raw("v").int(y),
                    step => command("l", &[step], out),
                };
                pen = to;
            }
            Segment::Curve(first, second, to) => {
                host.curve([first - pen, second - pen, to - pen], out);
                pen = to;
            }
            Segment::Close => {
                out.raw("z");
                pen = start;
            }
            Segment::Circle { radius, .. } => {
                host.circle(radius, out);
                out.raw("z");
            }
            Segment::Rect { width, height, radius, .. } => {
                let (across, down) = (width - 2 * radius, height - 2 * radius);
                arc(radius, radius, radius, out.raw("h").int(across));
                arc(radius, -radius, radius, out.raw("v").int(down));
                arc(radius, -radius, -radius, out.raw("h").int(-across));
                if radius > 0 {
                    arc(radius, radius, -radius, out.raw("v").int(-down));
                }
                out.raw("z");
            }
        }
    }
    out
}

/// Where a segment begins, if it starts a new outline.
fn first_point(segment: Segment) -> Option<Point> {
    match segment {
        Segment::Move(to) => Some(to),
        Segment::Circle { centre, radius } => Some(centre - point(radius, 0)),
        Segment::Rect { at, radius, .. } => Some(at + point(radius, 0)),
        _ => None,
    }
}

#[cfg(feature = "press")]
pub use file::file;

#[cfg(feature = "press")]
mod file {
    use super::{Elements, Host, Markup, Paint, Scene};
    use crate::scene::{Gallery, Palette, Path, Point};

    struct File<'a>(Palette, &'a Gallery);

    impl Host for File<'_> {
        fn paint<'a>(&self, paint: Paint, out: &'a mut Markup) -> &'a mut Markup {
            out.colour(self.0.rgb(paint))
        }

        fn picture(&self, name: &str) -> String {
            self.1.data_url(name).unwrap_or_default()
        }
    }

    /// An SVG file that needs no other: on paper, with its colours and pictures inside it.
    pub fn file(mut scene: Scene, palette: Palette, gallery: &Gallery) -> String {
        let paper = Path::rect(Point::default(), scene.width, scene.height, 0);
        scene.items.insert(0, paper.filled(Paint::Paper).into());
        let mut attributes = Markup::default();
        attributes.attribute("xmlns", "http://www.w3.org/2000/svg");
        attributes.attribute("font-family", "'Noto Sans', 'DejaVu Sans', sans-serif");
        attributes.number("width", scene.width).number("height", scene.height);
        let mut out = Markup::default();
        super::element(&scene, &File(palette, gallery), &attributes.0, &mut out);
        out.0 + "\n"
    }
}
