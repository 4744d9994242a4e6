//! Scenes as SVG in a built page, in as few bytes as will draw the same picture. Boards are most of
//! a site's weight. The player's own SVG is longer, since it is made to be patched.

use crate::scene::{
    Align, Elements, Group, Item, Markup, Paint, Path, Picture, Point, Scene, Segment, Shape, Text,
    point,
};

/// The rules for the classes that drawings use.
pub fn styles() -> String {
    let mut css = String::from(
        ".drawn { fill: none; stroke-linecap: round; stroke-linejoin: round; text-anchor: middle; }\n\
         .drawn .Q { stroke-linecap: butt; stroke-linejoin: miter; }\n\
         .drawn .B { font-weight: 700; }\n\
         .drawn .L { text-anchor: start; }\n\
         .drawn .R { text-anchor: end; }\n",
    );
    for (index, role) in Paint::ROLES.into_iter().map(Paint::name).enumerate() {
        css += &format!(".drawn .F{index} {{ fill: var(--{role}); }} ");
        css += &format!(".drawn .S{index} {{ stroke: var(--{role}); }}\n");
    }
    css
}

/// An `<svg>` element. `attributes` is markup for its opening tag, and `address` finds a picture.
pub fn svg(scene: &Scene, attributes: &str, address: &dyn Fn(&str) -> String) -> String {
    let mut flat = Vec::new();
    flatten(&scene.items, Point::default(), &mut flat);
    let mut writer = Writer { out: Markup::default(), address };
    writer.out.raw("<svg class=\"drawn\" viewBox=\"0 0 ").int(scene.width).raw(" ");
    writer.out.int(scene.height).raw("\"").raw(attributes).raw(">");
    writer.items(&flat);
    writer.out.raw("</svg>");
    writer.out.0
}

/// An item, and how far the groups round it have moved it.
type Placed<'a> = (&'a Item, Point);

/// Opens the groups that only move their items, and drops what paints nothing.
fn flatten<'a>(items: &'a [Item], offset: Point, flat: &mut Vec<Placed<'a>>) {
    for item in items {
        match item {
            Item::Group(group) if group.turn % 360 == 0 => {
                flatten(&group.items, offset + group.at, flat);
            }
            Item::Shape(shape) if shape.path.0.is_empty() => {}
            _ => flat.push((item, offset)),
        }
    }
}

/// Whether two items in a row look alike, so that their look need only be written once.
fn look_alike((one, _): &Placed, (other, _): &Placed) -> bool {
    match (one, other) {
        (Item::Shape(one), Item::Shape(other)) => {
            (one.fill, one.stroke) == (other.fill, other.stroke)
        }
        (Item::Text(one), Item::Text(other)) => {
            let look = |text: &Text| (text.size, text.align, text.bold, text.paint);
            look(one) == look(other) && letter_of(one).is_some() == letter_of(other).is_some()
        }
        _ => false,
    }
}

struct Writer<'a> {
    out: Markup,
    address: &'a dyn Fn(&str) -> String,
}

impl Writer<'_> {
    fn items(&mut self, flat: &[Placed]) {
        for run in flat.chunk_by(look_alike) {
            if let [(item, offset)] = run {
                self.item(item, *offset, true);
            } else if let Some(letters) = single_letters(run) {
                self.letters(run[0].0, &letters);
            } else {
                self.out.open("g");
                self.look(run[0].0);
                self.out.inside();
                run.iter().for_each(|(item, offset)| self.item(item, *offset, false));
                self.out.close("g");
            }
        }
    }

    fn item(&mut self, item: &Item, offset: Point, with_look: bool) {
        match item {
            Item::Group(group) => return self.turned(group, offset),
            Item::Picture(picture) => return self.picture(picture, offset),
            Item::Shape(shape) => self.open_shape(shape, offset),
            Item::Text(text) => self.open_at("text", text.at + offset),
        }
        if with_look {
            self.look(item);
        }
        if let Item::Text(text) = item {
            self.out.inside().text(&text.text).close("text");
        } else {
            // Straight after a bare number, the slash would be read as part of it.
            let is_quoted = self.out.0.ends_with('"');
            self.out.raw(if is_quoted { "" } else { " " }).empty();
        }
    }

    fn open_at(&mut self, tag: &str, at: Point) {
        self.out.open(tag);
        self.numbers(&[("x", at.x), ("y", at.y)]);
    }

    /// HTML needs no quotes round a number.
    fn numbers(&mut self, attributes: &[(&str, i32)]) {
        for &(name, number) in attributes {
            self.out.raw(" ").raw(name).raw("=").int(number);
        }
    }

    fn open_shape(&mut self, shape: &Shape, offset: Point) {
        if let [Segment::Rect { at, width, height, radius }] = shape.path.0[..] {
            self.open_at("rect", at + offset);
            self.numbers(&[("width", width), ("height", height)]);
            if radius > 0 {
                self.numbers(&[("rx", radius)]);
            }
        } else {
            self.out.open("path").plain("d", &|data| path(&shape.path, offset, data));
        }
    }

    /// One element for a run of labels or clues, with a place for each letter.
    fn letters(&mut self, first: &Item, letters: &[(char, Point)]) {
        let list = |part: fn(Point) -> i32| {
            let numbers: Vec<_> = letters.iter().map(|&(_, at)| part(at).to_string()).collect();
            numbers.join(" ")
        };
        self.out.open("text").attribute("x", &list(|at| at.x)).attribute("y", &list(|at| at.y));
        self.look(first);
        let text: String = letters.iter().map(|(letter, _)| letter).collect();
        self.out.inside().text(&text).close("text");
    }

    fn picture(&mut self, picture: &Picture, offset: Point) {
        self.open_at("image", picture.at + offset);
        self.numbers(&[("width", picture.width), ("height", picture.height)]);
        self.out.attribute("href", &(self.address)(&picture.name)).empty();
    }

    fn turned(&mut self, group: &Group, offset: Point) {
        let Point { x, y } = group.at + offset;
        let transform = format!("translate({x} {y})rotate({})", group.turn);
        self.out.open("g").attribute("transform", &transform).inside();
        let mut flat = Vec::new();
        flatten(&group.items, Point::default(), &mut flat);
        self.items(&flat);
        self.out.close("g");
    }

    /// The attributes that say how a shape or a text is painted.
    fn look(&mut self, item: &Item) {
        let mut classes = String::new();
        match item {
            Item::Shape(Shape { fill, stroke, .. }) => {
                if let Some(fill) = fill {
                    self.paint(*fill, "fill", " F", &mut classes);
                }
                if let Some(stroke) = stroke {
                    self.paint(stroke.paint, "stroke", " S", &mut classes);
                    classes += if stroke.round { "" } else { " Q" };
                    self.numbers(&[("stroke-width", stroke.width)]);
                    if let Some((dash, gap)) = stroke.dash {
                        self.out.attribute("stroke-dasharray", &format!("{dash} {gap}"));
                    }
                }
            }
            Item::Text(text) => {
                self.paint(text.paint, "fill", " F", &mut classes);
                classes += if text.bold { " B" } else { "" };
                classes += match text.align {
                    Align::Start => " L",
                    Align::Middle => "",
                    Align::End => " R",
                };
                self.numbers(&[("font-size", text.size)]);
            }
            Item::Picture(_) | Item::Group(_) => {}
        }
        if !classes.is_empty() {
            self.out.attribute("class", classes.trim_start());
        }
    }

    fn paint(&mut self, paint: Paint, attribute: &str, class: &str, classes: &mut String) {
        if let Paint::Fixed(colour) = paint {
            self.out.plain(attribute, &|value| value.colour(colour));
        } else if let Some(index) = Paint::ROLES.iter().position(|&role| role == paint) {
            *classes += class;
            *classes += &index.to_string();
        }
    }
}

/// The letters of a run of texts and their places, if each is one digit or capital.
fn single_letters(run: &[Placed]) -> Option<Vec<(char, Point)>> {
    let letter = |(item, offset): &Placed| match item {
        Item::Text(text) => Some((letter_of(text)?, text.at + *offset)),
        _ => None,
    };
    run.iter().map(letter).collect()
}

fn letter_of(text: &Text) -> Option<char> {
    match text.text.as_bytes() {
        &[letter @ (b'0'..=b'9' | b'A'..=b'Z')] => Some(letter.into()),
        _ => None,
    }
}

/// Path data in steps from the pen, which are shorter than places.
fn path<'a>(path: &Path, offset: Point, out: &'a mut Markup) -> &'a mut Markup {
    let mut pen = Point::default() - offset;
    let mut start = pen;
    for &segment in &path.0 {
        match segment {
            Segment::Move(to) => {
                steps("m", &[to - pen], out);
                (pen, start) = (to, to);
            }
            Segment::Line(to) => {
                match to - pen {
                    Point { x, y: 0 } => out.raw("h").int(x),
                    Point { x: 0, y } => out.raw("v").int(y),
                    step => steps("l", &[step], out),
                };
                pen = to;
            }
            Segment::Curve(first, second, to) => {
                steps("c", &[first - pen, second - pen, to - pen], out);
                pen = to;
            }
            Segment::Close => {
                out.raw("z");
                pen = start;
            }
            Segment::Circle { centre, radius } => {
                start = centre - point(radius, 0);
                steps("m", &[start - pen], out);
                // An arc cannot end where it began, so it stops a hair short.
                steps("a", &[point(radius, radius)], out).raw(" 0 1 1 0 .1z");
                pen = start;
            }
            Segment::Rect { at, width, height, radius } => {
                start = at + point(radius, 0);
                steps("m", &[start - pen], out);
                rounded_box(width - 2 * radius, height - 2 * radius, radius, out);
                pen = start;
            }
        }
    }
    out
}

/// A box with straight sides of these lengths, clockwise from the left end of its top.
fn rounded_box(across: i32, down: i32, radius: i32, out: &mut Markup) {
    let sides =
        [("h", across, 1, 1), ("v", down, -1, 1), ("h", -across, -1, -1), ("v", -down, 1, -1)];
    for (command, length, x, y) in sides {
        out.raw(command).int(length);
        if radius > 0 {
            steps("a", &[point(radius, radius)], out);
            steps(" 0 0 1 ", &[point(x * radius, y * radius)], out);
        }
    }
    out.raw("z");
}

fn steps<'a>(command: &str, steps: &[Point], out: &'a mut Markup) -> &'a mut Markup {
    out.raw(command);
    for (index, number) in steps.iter().flat_map(|step| [step.x, step.y]).enumerate() {
        // A minus sign parts two numbers as well as a space does.
        out.raw(if index > 0 && number >= 0 { " " } else { "" }).int(number);
    }
    out
}
