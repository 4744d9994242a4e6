//! TeX as spans of running text. Powers and indices are raised and lowered, and what a screen
//! stacks is written along the line, with the brackets that it then needs: (a + b)/2.

use crate::book::text::paragraph::Span;
use crate::book::text::style::{Style, Type};
use crate::problem::Problem;
use crate::project::tex;
use pulldown_latex::Storage;
use pulldown_latex::event::{
    Content, DelimiterType, EnvironmentFlow, Event, Font, Grouping, ScriptType, StateChange, Visual,
};
use std::vec::IntoIter;

/// The size of a power or an index, and how far each is raised, in ems of what it belongs to.
const SCRIPT: f32 = 0.72;
const POWER: f32 = 0.38;
const INDEX: f32 = -0.18;
const THIN_SPACE: &str = "\u{202f}";

pub fn spans(tex: &str, look: Type, style: &Style) -> Result<Vec<Span>, Problem> {
    let storage = Storage::new();
    let events = tex::read(tex, &storage)?;
    let mut formula = Formula { events: events.into_iter(), least_type: style.least_type };
    let pen = Pen { look, rise: 0.0, is_script: false, is_upright: false };
    let spans = formula.sequence(pen).spans;
    spans.iter().try_for_each(|span| style.fonts.shape(&span.text, span.look.face).check())?;
    Ok(spans)
}

struct Formula<'a> {
    events: IntoIter<Event<'a>>,
    least_type: f32,
}

/// How the part of a formula that is being read looks.
#[derive(Clone, Copy)]
struct Pen {
    look: Type,
    rise: f32,
    is_script: bool,
    /// Otherwise its letters are in italics.
    is_upright: bool,
}

/// A part of a formula, set.
#[derive(Default)]
struct Term {
    spans: Vec<Span>,
    /// Whether it reads as one thing with no brackets round it.
    is_whole: bool,
    /// Whether it is a fraction or a root, whose end only a bar would show.
    is_open: bool,
    /// Whether it ends on a sign, so that a minus after it belongs to the next number.
    awaits_operand: bool,
}

impl Pen {
    fn write(self, text: impl Into<String>) -> Term {
        let span = Span { rise: self.rise, ..Span::new(text, self.look) };
        Term { spans: vec![span], is_whole: true, ..Term::default() }
    }

    /// A sign with space on both sides, after which a line may end.
    fn spaced(self, sign: &str) -> Term {
        let text = if self.is_script { sign.to_owned() } else { format!("\u{a0}{sign} ") };
        Term { awaits_operand: true, ..self.write(text) }
    }

    fn between(self, open: &str, term: Term, close: &str) -> Term {
        Term::joined([self.write(open), term, self.write(close)], true)
    }

    fn as_one(self, term: Term) -> Term {
        if term.is_whole { term } else { self.between("(", term, ")") }
    }
}

impl Term {
    fn joined(terms: impl IntoIterator<Item = Self>, is_whole: bool) -> Self {
        let spans = terms.into_iter().flat_map(|term| term.spans).collect();
        Self { spans, is_whole, ..Self::default() }
    }

    fn open(terms: impl IntoIterator<Item = Self>) -> Self {
        Self { is_open: true, ..Self::joined(terms, false) }
    }
}

impl Formula<'_> {
    /// All up to the end of the group, or of the formula.
    fn sequence(&mut self, mut pen: Pen) -> Term {
        let mut terms: Vec<Term> = Vec::new();
        while let Some(event) = self.events.next().filter(|event| *event != Event::End) {
            let awaits_operand = terms.last().is_none_or(|last| last.awaits_operand);
            match event {
                Event::StateChange(StateChange::Font(font)) => {
                    pen.is_upright = !matches!(font, None | Some(Font::Italic | Font::BoldItalic));
                    if matches!(font, Some(Font::Bold | Font::BoldItalic | Font::BoldSymbol)) {
                        pen.look = pen.look.bold();
                    }
                }
                Event::StateChange(_) => {}
                Event::Content(Content::BinaryOp { content, .. }) if awaits_operand => {
                    terms.push(pen.write(content));
                }
                event => terms.push(self.term(event, pen)),
            }
        }
        if terms.len() == 1 {
            return terms.remove(0);
        }
        // A fraction or a root must not seem to take in a factor that follows it.
        for index in 1..terms.len() {
            if terms[index - 1].is_open && !terms[index].awaits_operand {
                terms[index - 1] = pen.as_one(std::mem::take(&mut terms[index - 1]));
            }
        }
        Term::joined(terms, false)
    }

    fn next(&mut self, pen: Pen) -> Term {
        self.events.next().map(|event| self.term(event, pen)).unwrap_or_default()
    }

    fn script(&mut self, rise: f32, pen: Pen) -> Term {
        let look = pen.look.sized((pen.look.size * SCRIPT).max(self.least_type));
        self.next(Pen { look, rise: pen.rise + rise * pen.look.size, is_script: true, ..pen })
    }

    /// What starts with `event`.
    fn term(&mut self, event: Event, pen: Pen) -> Term {
        match event {
            Event::Content(content) => symbol(content, pen),
            Event::Begin(Grouping::LeftRight(open, close)) => {
                let [open, close] = [open, close].map(String::from_iter);
                pen.between(&open, self.sequence(pen), &close)
            }
            Event::Begin(_) => self.sequence(pen),
            Event::Visual(visual) => self.visual(visual, pen),
            Event::Script { ty, .. } => {
                let base = self.next(pen);
                let mut terms = vec![if base.is_open { pen.as_one(base) } else { base }];
                if ty != ScriptType::Superscript {
                    terms.push(self.script(INDEX, pen));
                }
                if ty != ScriptType::Subscript {
                    terms.push(self.script(POWER, pen));
                }
                // The limits of a sum must not run into what is summed.
                if ty == ScriptType::SubSuperscript {
                    terms.push(pen.write(THIN_SPACE));
                }
                Term::joined(terms, true)
            }
            Event::Space { width: Some(width), .. } if width.value > 0.0 => {
                let space = if width.value < 1.0 { THIN_SPACE } else { "  " };
                Term { awaits_operand: pen.is_script, ..pen.write(space) }
            }
            Event::EnvironmentFlow(EnvironmentFlow::Alignment) => pen.write("  "),
            Event::EnvironmentFlow(EnvironmentFlow::NewLine { .. }) => {
                Term { awaits_operand: true, ..pen.write("\n") }
            }
            _ => Term::default(),
        }
    }

    fn visual(&mut self, visual: Visual, pen: Pen) -> Term {
        let first = self.next(pen);
        match visual {
            Visual::SquareRoot => Term::open([pen.write("√"), pen.as_one(first)]),
            Visual::Root => {
                Term::open([self.script(POWER, pen), pen.write("√"), pen.as_one(first)])
            }
            // With no bar it is a binomial, whose brackets are round it already.
            Visual::Fraction(Some(bar)) if bar.value == 0.0 => {
                let rise = POWER * pen.look.size;
                Term::joined([raised(first, rise), raised(self.next(pen), -rise)], true)
            }
            Visual::Fraction(_) => {
                let parts = [pen.as_one(first), pen.write("/"), pen.as_one(self.next(pen))];
                Term::open(parts)
            }
            Visual::Negation => {
                let mut negated = first;
                if let Some(span) = negated.spans.last_mut() {
                    span.text.insert(span.text.trim_end().len(), '\u{338}');
                }
                negated
            }
        }
    }
}

fn raised(mut term: Term, by: f32) -> Term {
    term.spans.iter_mut().for_each(|span| span.rise += by);
    term
}

fn symbol(content: Content, pen: Pen) -> Term {
    match content {
        Content::Text(text) | Content::Number(text) => pen.write(text),
        Content::Function(name) => pen.write(format!("{name}{THIN_SPACE}")),
        Content::Ordinary { content, .. } if content.is_alphabetic() && !pen.is_upright => {
            Pen { look: pen.look.italic(), ..pen }.write(content)
        }
        Content::Ordinary { content, .. } | Content::LargeOp { content, .. } => pen.write(content),
        Content::BinaryOp { content, .. } => pen.spaced(&content.to_string()),
        Content::Relation { content, .. } => {
            pen.spaced(&String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])))
        }
        Content::Delimiter { content, ty, .. } => {
            Term { awaits_operand: ty == DelimiterType::Open, ..pen.write(content) }
        }
        Content::Punctuation(mark) => {
            Term { awaits_operand: true, ..pen.write(format!("{mark}{THIN_SPACE}")) }
        }
    }
}
