//! Scenes as SVG: inside a page, where CSS variables colour them, or as files of their own.

use super::{
    Align, Elements, Group, Item, Markup, Motion, Paint, Path, Point, Scene, Segment, Shape, Text,
};

/// What differs between SVG in a page and SVG in a file.
pub trait Host {
    /// Writes the value of `fill` or `stroke`.
    fn paint<'a>(&self, paint: Paint, out: &'a mut Markup) -> &'a mut Markup;
    /// The address of a picture.
    fn picture(&self, name: &str) -> String;
}

/// A web page, whose pictures' addresses start with the given text.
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
        Item::Shape(it) => shape(it, host, out),
        Item::Text(it) => text(it, host, out),
        Item::Group(it) => {
            open_group(it, out);
            for each in &it.items {
                self::item(each, host, out);
            }
            out.close("g");
        }
        Item::Picture(it) => {
            out.open("image").number("x", it.at.x).number("y", it.at.y);
            out.number("width", it.width).number("height", it.height);
            out.attribute("href", &host.picture(&it.name)).empty();
        }
    }
}

fn paint(name: &str, paint: Paint, host: &impl Host, out: &mut impl Elements) {
    out.plain(name, &|value| host.paint(paint, value));
}

fn shape(shape: &Shape, host: &impl Host, out: &mut impl Elements) {
    out.open("path").plain("d", &|value| path(&shape.path, value));
    if let Some(fill) = shape.fill {
        paint("fill", fill, host, out);
    }
    if let Some(stroke) = shape.stroke {
        paint("stroke", stroke.paint, host, out);
        out.number("stroke-width", stroke.width);
        if let Some((dash, gap)) = stroke.dash {
            out.plain("stroke-dasharray", &|value| pair("", dash, gap, value));
        }
        if !stroke.round {
            out.attribute("stroke-linecap", "butt").attribute("stroke-linejoin", "miter");
        }
    }
    out.empty();
}

fn text(text: &Text, host: &impl Host, out: &mut impl Elements) {
    out.open("text").number("x", text.at.x).number("y", text.at.y).number("font-size", text.size);
    paint("fill", text.paint, host, out);
    match text.align {
        Align::Start => _ = out.attribute("text-anchor", "start"),
        Align::Middle => {}
        Align::End => _ = out.attribute("text-anchor", "end"),
    }
    if text.bold {
        out.number("font-weight", 700);
    }
    out.inside().text(&text.text).close("text");
}

/// Writes a group's `g` element, up to its items.
pub fn open_group(group: &Group, out: &mut impl Elements) {
    out.open("g");
    if let Some(motion) = group.motion {
        out.attribute("class", if motion == Motion::Glide { "glide" } else { "fade" });
    }
    if group.at != Point::default() || group.turn != 0 || group.motion == Some(Motion::Glide) {
        out.plain("transform", &|value| {
            pair("translate(", group.at.x, group.at.y, value);
            value.raw(")rotate(").int(group.turn).raw(")")
        });
    }
    out.inside();
}

fn pair<'a>(command: &str, x: i32, y: i32, out: &'a mut Markup) -> &'a mut Markup {
    out.raw(command).int(x).raw(" ").int(y)
}

fn arc(radius: i32, x: i32, y: i32, out: &mut Markup) {
    if radius > 0 {
        pair("a", radius, radius, out);
        pair(" 0 0 1 ", x, y, out);
    }
}

fn path<'a>(path: &Path, out: &'a mut Markup) -> &'a mut Markup {
    let mut pen = None;
    for &segment in &path.0 {
        match (segment, pen.take()) {
            (Segment::Move(to), _) => _ = pair("M", to.x, to.y, out),
            (Segment::Line(to), Some(Point { y, .. })) if y == to.y => _ = out.raw("H").int(to.x),
            (Segment::Line(to), Some(Point { x, .. })) if x == to.x => _ = out.raw("V").int(to.y),
            (Segment::Line(to), _) => _ = pair("L", to.x, to.y, out),
            (Segment::Curve(first, second, to), _) => {
                pair("C", first.x, first.y, out);
                pair(" ", second.x, second.y, out);
                pair(" ", to.x, to.y, out);
            }
            (Segment::Close, _) => _ = out.raw("z"),
            (Segment::Circle { centre, radius }, _) => {
                pair("M", centre.x - radius, centre.y, out);
                arc(radius, 2 * radius, 0, out);
                arc(radius, -2 * radius, 0, out);
                out.raw("z");
            }
            (Segment::Rect { at, width, height, radius: r }, _) => {
                pair("M", at.x + r, at.y, out);
                arc(r, r, r, out.raw("h").int(width - 2 * r));
                arc(r, -r, r, out.raw("v").int(height - 2 * r));
                arc(r, -r, -r, out.raw("h").int(2 * r - width));
                arc(r, r, -r, out.raw("v").int(2 * r - height));
                out.raw("z");
            }
        }
        if let Segment::Move(to) | Segment::Line(to) = segment {
            pen = Some(to);
        }
    }
    out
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
