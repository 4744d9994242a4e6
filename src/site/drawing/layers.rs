//! Sorts a scene's items into as few layers as will paint the same picture. An item sinks to an
//! earlier layer of its own look if it overlaps nothing on the way.

use crate::scene::{Align, Group, Item, Picture, Point, Segment, Shape, Text, advance, point};

/// How many layers an item may sink through.
const DEEPEST: usize = 12;

/// Items that look alike.
pub enum Layer {
    /// They can be painted as one path.
    Shapes(Vec<Shape>),
    Texts(Vec<Text>),
    Pictures(Vec<Picture>),
    /// A group that cannot be opened, and that nothing sinks through.
    Turned(Group),
}

pub fn of(items: &[Item]) -> Vec<Layer> {
    let mut stack = Stack::default();
    stack.add_all(items, Point::default());
    stack.0.into_iter().map(|(layer, _)| layer).collect()
}

/// From the bottom up, each layer with the areas of its items.
#[derive(Default)]
struct Stack(Vec<(Layer, Vec<Area>)>);

impl Stack {
    fn add_all(&mut self, items: &[Item], offset: Point) {
        for item in items {
            match item {
                Item::Group(group) if group.turn % 360 == 0 => {
                    self.add_all(&group.items, offset + group.at);
                }
                Item::Group(group) => {
                    let moved = Group { at: group.at + offset, motion: None, ..group.clone() };
                    self.add(Layer::Turned(moved), Area::EVERYWHERE);
                }
                Item::Shape(shape) if shape.path.0.is_empty() => {}
                Item::Shape(shape) => {
                    let mut moved = shape.clone();
                    moved.path.0.iter_mut().for_each(|segment| shift(segment, offset));
                    let area = Area::of_shape(&moved);
                    self.add(Layer::Shapes(vec![moved]), area);
                }
                Item::Text(text) => {
                    let moved = Text { at: text.at + offset, ..text.clone() };
                    let area = Area::of_text(&moved);
                    self.add(Layer::Texts(vec![moved]), area);
                }
                Item::Picture(picture) => {
                    let at = picture.at + offset;
                    let area = Area { low: at, high: at + point(picture.width, picture.height) };
                    self.add(Layer::Pictures(vec![Picture { at, ..picture.clone() }]), area);
                }
            }
        }
    }

    /// `new` is a layer of one item.
    fn add(&mut self, mut new: Layer, area: Area) {
        for (layer, areas) in self.0.iter_mut().rev().take(DEEPEST) {
            let overlaps = || areas.iter().any(|other| other.overlaps(area));
            if layer.absorb(&mut new, overlaps) {
                return areas.push(area);
            }
            if overlaps() {
                break;
            }
        }
        self.0.push((new, vec![area]));
    }
}

impl Layer {
    /// Takes the items of `new` if they belong with its own, and says whether it did.
    fn absorb(&mut self, new: &mut Self, overlaps: impl Fn() -> bool) -> bool {
        let text_look = |text: &Text| (text.size, text.align, text.bold, text.paint);
        let shape_look = |shape: &Shape| (shape.fill, shape.stroke);
        match (self, new) {
            // In one path, a fill could cancel another, or lie under an outline that it hid.
            (Self::Shapes(own), Self::Shapes(new))
                if shape_look(&own[0]) == shape_look(&new[0])
                    && (new[0].fill.is_none() || !overlaps()) =>
            {
                own.append(new);
            }
            (Self::Texts(own), Self::Texts(new)) if text_look(&own[0]) == text_look(&new[0]) => {
                own.append(new);
            }
            (Self::Pictures(own), Self::Pictures(new)) => own.append(new),
            _ => return false,
        }
        true
    }
}

fn shift(segment: &mut Segment, by: Point) {
    match segment {
        Segment::Move(at)
        | Segment::Line(at)
        | Segment::Circle { centre: at, .. }
        | Segment::Rect { at, .. } => *at = *at + by,
        Segment::Curve(first, second, to) => {
            (*first, *second, *to) = (*first + by, *second + by, *to + by);
        }
        Segment::Close => {}
    }
}

/// A box that holds all of an item's ink.
#[derive(Clone, Copy)]
struct Area {
    low: Point,
    high: Point,
}

impl Area {
    const FAR: i32 = i32::MAX / 2;
    const EVERYWHERE: Self =
        Self { low: point(-Self::FAR, -Self::FAR), high: point(Self::FAR, Self::FAR) };
    const NOWHERE: Self = Self { low: Self::EVERYWHERE.high, high: Self::EVERYWHERE.low };

    fn of_shape(shape: &Shape) -> Self {
        let mut area = Self::NOWHERE;
        for &segment in &shape.path.0 {
            match segment {
                Segment::Move(to) | Segment::Line(to) => area.include(&[to]),
                Segment::Curve(first, second, to) => area.include(&[first, second, to]),
                Segment::Close => {}
                Segment::Circle { centre, radius } => {
                    area.include(&[centre - point(radius, radius), centre + point(radius, radius)]);
                }
                Segment::Rect { at, width, height, .. } => {
                    area.include(&[at, at + point(width, height)]);
                }
            }
        }
        let reach = match shape.stroke {
            None => 0,
            Some(stroke) if stroke.round => (stroke.width + 1) / 2,
            // A mitred corner reaches further.
            Some(stroke) => stroke.width,
        };
        Self { low: area.low - point(reach, reach), high: area.high + point(reach, reach) }
    }

    fn of_text(text: &Text) -> Self {
        let width = text.text.chars().map(advance).sum::<i32>() * text.size / 100;
        let left = match text.align {
            Align::Start => 0,
            Align::Middle => width / 2,
            Align::End => width,
        };
        let low = text.at - point(left, text.size);
        Self { low, high: low + point(width, text.size * 5 / 4) }
    }

    fn include(&mut self, points: &[Point]) {
        for at in points {
            self.low = point(self.low.x.min(at.x), self.low.y.min(at.y));
            self.high = point(self.high.x.max(at.x), self.high.y.max(at.y));
        }
    }

    fn overlaps(self, other: Self) -> bool {
        let across = self.low.x < other.high.x && other.low.x < self.high.x;
        across && self.low.y < other.high.y && other.low.y < self.high.y
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Paint, Path};

    fn layers_of(squares: &[(i32, Paint)]) -> usize {
        let square = |&(x, paint): &(i32, Paint)| Path::rect(point(x, 0), 10, 10, 0).filled(paint);
        of(&squares.iter().map(square).map(Item::from).collect::<Vec<_>>()).len()
    }

    #[test]
    fn an_item_sinks_to_its_own_look_only_past_what_it_does_not_touch() {
        assert_eq!(layers_of(&[(0, Paint::Ink), (5, Paint::Paper), (20, Paint::Ink)]), 2);
        assert_eq!(layers_of(&[(0, Paint::Ink), (15, Paint::Paper), (20, Paint::Ink)]), 3);
    }
}
