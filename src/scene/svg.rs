//! Scenes as SVG: inside a page, where CSS variables colour them, or as files of their own.

use super::{Align, Group, Item, Markup, Motion, Paint, Path, Point, Scene, Segment, Shape, Text};

/// What differs between SVG in a page and SVG in a file.
pub trait Host {
    /// Writes the value of `fill` or `stroke`.
    fn paint(&self, paint: Paint, out: &mut Markup);
    /// Writes the address of a picture.
    fn picture(&self, name: &str, out: &mut Markup);
}

/// A web page, whose pictures' addresses start with the given text.
pub struct Page<'a>(pub &'a str);

impl Host for Page<'_> {
    fn paint(&self, paint: Paint, out: &mut Markup) {
        match paint {
            Paint::Fixed(colour) => out.colour(colour),
            role => out.raw("var(--").raw(role.name()).raw(")"),
        };
    }

    fn picture(&self, name: &str, out: &mut Markup) {
        out.text(self.0).text(name);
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
pub fn item(item: &Item, host: &impl Host, out: &mut Markup) {
    match item {
        Item::Shape(it) => shape(it, host, out),
        Item::Text(it) => text(it, host, out),
        Item::Group(it) => group(it, host, out),
        Item::Picture(it) => {
            out.raw("<image").number("x", it.at.x).number("y", it.at.y);
            out.number("width", it.width).number("height", it.height).raw(" href=\"");
            host.picture(&it.name, out);
            out.raw("\"/>");
        }
    }
}

fn paint(name: &str, paint: Paint, host: &impl Host, out: &mut Markup) {
    out.raw(" ").raw(name).raw("=\"");
    host.paint(paint, out);
    out.raw("\"");
}

fn shape(shape: &Shape, host: &impl Host, out: &mut Markup) {
    out.raw("<path d=\"");
    path(&shape.path, out);
    out.raw("\"");
    if let Some(fill) = shape.fill {
        paint("fill", fill, host, out);
    }
    if let Some(stroke) = shape.stroke {
        paint("stroke", stroke.paint, host, out);
        out.number("stroke-width", stroke.width);
        if let Some((dash, gap)) = stroke.dash {
            out.raw(" stroke-dasharray=\"").int(dash).raw(" ").int(gap).raw("\"");
        }
        if !stroke.round {
            out.raw(r#" stroke-linecap="butt" stroke-linejoin="miter""#);
        }
    }
    out.raw("/>");
}

fn text(text: &Text, host: &impl Host, out: &mut Markup) {
    out.raw("<text").number("x", text.at.x).number("y", text.at.y).number("font-size", text.size);
    paint("fill", text.paint, host, out);
    out.raw(match text.align {
        Align::Start => r#" text-anchor="start""#,
        Align::Middle => "",
        Align::End => r#" text-anchor="end""#,
    });
    out.raw(if text.bold { r#" font-weight="700">"# } else { ">" }).text(&text.text).raw("</text>");
}

fn group(group: &Group, host: &impl Host, out: &mut Markup) {
    out.raw(match group.motion {
        None => "<g",
        Some(Motion::Glide) => r#"<g class="glide""#,
        Some(Motion::Pop) => r#"<g class="pop""#,
    });
    if group.at != Point::default() || group.turn != 0 || group.motion == Some(Motion::Glide) {
        pair(" transform=\"translate(", group.at.x, group.at.y, out);
        out.raw(")rotate(").int(group.turn).raw(")\"");
    }
    out.raw(">");
    for each in &group.items {
        item(each, host, out);
    }
    out.raw("</g>");
}

fn pair(command: &str, x: i32, y: i32, out: &mut Markup) {
    out.raw(command).int(x).raw(" ").int(y);
}

fn arc(radius: i32, x: i32, y: i32, out: &mut Markup) {
    if radius > 0 {
        pair("a", radius, radius, out);
        pair(" 0 0 1 ", x, y, out);
    }
}

fn path(path: &Path, out: &mut Markup) {
    let mut pen = None;
    for &segment in &path.0 {
        match (segment, pen.take()) {
            (Segment::Move(to), _) => pair("M", to.x, to.y, out),
            (Segment::Line(to), Some(Point { y, .. })) if y == to.y => _ = out.raw("H").int(to.x),
            (Segment::Line(to), Some(Point { x, .. })) if x == to.x => _ = out.raw("V").int(to.y),
            (Segment::Line(to), _) => pair("L", to.x, to.y, out),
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
}

#[cfg(feature = "press")]
pub use file::file;

#[cfg(feature = "press")]
mod file {
    use super::{Host, Markup, Paint, Scene};
    use crate::scene::{Gallery, Palette, Path, Point};

    struct File<'a>(Palette, &'a Gallery);

    impl Host for File<'_> {
        fn paint(&self, paint: Paint, out: &mut Markup) {
            out.colour(self.0.rgb(paint));
        }

        fn picture(&self, name: &str, out: &mut Markup) {
            out.raw(&self.1.data_url(name).unwrap_or_default());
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
