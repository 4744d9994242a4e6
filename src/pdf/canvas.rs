//! Draws one page, and measures what it draws.

use super::colour::{Colour, on_paper};
use super::content::Content;
use super::{Album, Area, Artwork, Fonts, Frame, Mark, Press, Run};
use crate::problem::Problem;
use crate::scene::{Item, Paint, Palette, Rgb, Shape};
use std::sync::Arc;
use usvg::Transform;

/// How far a mitred corner may reach, in line widths across both sides. Right angles are within it.
const MITRE: f32 = 1.5;

/// The ink on a page, in points from its top left and after all scaling.
#[derive(Clone)]
pub struct Survey {
    /// The box round all of it, with the widths of lines and the overhangs of letters.
    pub ink: Area,
    /// The box round each line of text, but for that on boards.
    pub lettering: Vec<Area>,
    pub least_type: f32,
    pub least_line: f32,
    /// The palest grey but white, in per cent of black.
    pub least_grey: f32,
    /// Each picture, with its width.
    pub pictures: Vec<(Arc<Artwork>, f32)>,
}

/// What the PDF's `q` saves, as far as it is known.
#[derive(Clone, Copy)]
struct State {
    /// To the page.
    matrix: Transform,
    /// Points to a unit.
    scale: f32,
    crop: Area,
    fill: Option<Colour>,
    stroke: Option<Colour>,
    width: Option<f32>,
    round: bool,
    dash: Option<(i32, i32)>,
}

pub(super) struct Canvas<'a> {
    pub out: Content,
    pub survey: Survey,
    /// Every run shown, and where in `out` each of their glyphs' codes is still to be written.
    pub runs: Vec<Arc<Run>>,
    pub blanks: Vec<usize>,
    pub links: Vec<(Area, usize)>,
    fonts: &'a Fonts,
    album: &'a Album<'a>,
    press: Press,
    state: State,
}

/// The ink that `page` would put down.
pub fn survey(page: &Frame, fonts: &Fonts, album: &Album, press: Press) -> Result<Survey, Problem> {
    Ok(Canvas::draw(page, fonts, album, press)?.survey)
}

impl<'a> Canvas<'a> {
    pub fn draw(
        page: &Frame,
        fonts: &'a Fonts,
        album: &'a Album,
        press: Press,
    ) -> Result<Self, Problem> {
        let survey = Survey {
            ink: Area::EMPTY,
            lettering: Vec::new(),
            least_type: f32::INFINITY,
            least_line: f32::INFINITY,
            least_grey: 100.0,
            pictures: Vec::new(),
        };
        let state = State {
            matrix: Transform::identity(),
            scale: 1.0,
            crop: Area::new(0.0, 0.0, 0.0, 0.0).grown(f32::MAX),
            fill: None,
            stroke: None,
            width: None,
            round: false,
            dash: None,
        };
        let (out, runs, blanks, links) = Default::default();
        let mut canvas = Self { out, survey, runs, blanks, links, fonts, album, press, state };
        canvas.out.matrix(Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, page.height)).op("cm");
        canvas.out.numbers(&[MITRE]).op("M");
        canvas.frame(page, 0.0, 0.0)?;
        Ok(canvas)
    }

    fn frame(&mut self, frame: &Frame, left: f32, top: f32) -> Result<(), Problem> {
        frame.marks.iter().try_for_each(|(x, y, mark)| self.mark(mark, left + x, top + y))
    }

    fn mark(&mut self, mark: &Mark, x: f32, y: f32) -> Result<(), Problem> {
        let there = Transform::from_translate(x, y);
        match *mark {
            Mark::Text { ref run, size, colour } => {
                let ink = self.text(run, x, y, size, colour)?;
                self.survey.lettering.push(ink);
            }
            Mark::Line { across, down, width, colour } => {
                let reach = self.pen(colour, width, false, None);
                self.out.numbers(&[x, y]).op("m").numbers(&[x + across, y + down]).op("l S");
                self.inked(Area::new(x, y, across, down).grown(reach));
            }
            Mark::Box { width, height, radius, colour } => {
                self.colour(colour, false);
                self.out.rounded(Area::new(x, y, width, height), radius);
                self.out.op("f");
                self.inked(Area::new(x, y, width, height));
            }
            Mark::Scene { ref scene, scale, palette } => {
                self.under(there.pre_scale(scale, scale), |canvas| {
                    canvas.items(&scene.items, palette)
                })?;
            }
            Mark::Artwork { ref artwork, width } => self.artwork(artwork, x, y, width),
            Mark::Link { width, height, page } => {
                self.links.push((Area::new(x, y, width, height).under(self.state.matrix), page));
            }
            Mark::Frame(ref frame) => self.frame(frame, x, y)?,
            Mark::Turned(degrees, ref frame) => self
                .under(there.pre_rotate(degrees), |canvas| {
                    canvas.frame(frame, -frame.width / 2.0, -frame.height / 2.0)
                })?,
            Mark::Cropped(ref frame) => self.under(there, |canvas| {
                let edges = Area::new(0.0, 0.0, frame.width, frame.height);
                canvas.out.rounded(edges, 0.0);
                canvas.out.op("W n");
                canvas.state.crop = edges.under(canvas.state.matrix).within(canvas.state.crop);
                canvas.frame(frame, 0.0, 0.0)
            })?,
        }
        Ok(())
    }

    fn under(
        &mut self,
        matrix: Transform,
        draw: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let saved = self.state;
        self.state.matrix = saved.matrix.pre_concat(matrix);
        self.state.scale = self.state.matrix.get_scale().0;
        self.out.raw("q ").matrix(matrix).op("cm");
        draw(self)?;
        self.out.op("Q");
        self.state = saved;
        Ok(())
    }

    /// Notes ink, and gives its place on the page.
    fn inked(&mut self, area: Area) -> Area {
        let area = area.under(self.state.matrix).within(self.state.crop);
        self.survey.ink.join(area);
        area
    }

    fn colour(&mut self, colour: Rgb, stroking: bool) {
        let colour = self.press.flat(colour);
        let current = if stroking { &mut self.state.stroke } else { &mut self.state.fill };
        if current.replace(colour) != Some(colour) {
            self.out.colour(colour, stroking);
            if let Colour::Grey(grey) = colour
                && grey < u8::MAX
            {
                self.survey.least_grey = self.survey.least_grey.min(f32::from(255 - grey) / 2.55);
            }
        }
    }

    /// Gets ready to stroke, and gives how far the ink can reach from the path.
    fn pen(&mut self, colour: Rgb, width: f32, round: bool, dash: Option<(i32, i32)>) -> f32 {
        self.colour(colour, true);
        // The extra hundredth outlasts the rounding of both the width and the matrix.
        let width = width.max(self.press.line / self.state.scale + 0.01);
        self.survey.least_line = self.survey.least_line.min(width * self.state.scale);
        if self.state.width.replace(width) != Some(width) {
            self.out.numbers(&[width]).op("w");
        }
        if std::mem::replace(&mut self.state.round, round) != round {
            self.out.op(if round { "1 J 1 j" } else { "0 J 0 j" });
        }
        if std::mem::replace(&mut self.state.dash, dash) != dash {
            match dash {
                Some((dash, gap)) => self.out.raw("[").int(dash).int(gap).op("] 0 d"),
                None => self.out.op("[] 0 d"),
            };
        }
        width / 2.0 * if round { 1.0 } else { MITRE }
    }

    fn items(&mut self, items: &[Item], palette: Palette) -> Result<(), Problem> {
        let rgb = |paint| on_paper(paint, palette);
        for item in items {
            match item {
                Item::Shape(shape) => self.shape(shape, rgb),
                Item::Text(text) => {
                    let (run, (x, y)) = self.fonts.place(text);
                    self.text(&run, x, y, text.size as f32, rgb(text.paint))?;
                }
                Item::Picture(picture) => {
                    let (artwork, area) = self.album.place(picture)?;
                    self.artwork(&artwork, area.left, area.top, area.width());
                }
                Item::Group(group) if group.items.is_empty() => {}
                Item::Group(group) => {
                    let there = Transform::from_translate(group.at.x as f32, group.at.y as f32);
                    let matrix =
                        if group.turn == 0 { there } else { there.pre_rotate(group.turn as f32) };
                    self.under(matrix, |canvas| canvas.items(&group.items, palette))?;
                }
            }
        }
        Ok(())
    }

    fn shape(&mut self, shape: &Shape, rgb: impl Fn(Paint) -> Rgb) {
        if shape.path.0.is_empty() {
            return;
        }
        if let Some(fill) = shape.fill {
            self.colour(rgb(fill), false);
        }
        let reach = shape
            .stroke
            .map(|line| self.pen(rgb(line.paint), line.width as f32, line.round, line.dash));
        let bounds = self.out.path(&shape.path);
        self.out.paint(shape.fill.is_some(), reach.is_some(), false);
        self.inked(bounds.grown(reach.unwrap_or(0.0)));
    }

    fn artwork(&mut self, artwork: &Arc<Artwork>, x: f32, y: f32, width: f32) {
        let height = width / artwork.aspect();
        self.out.raw("q ").matrix(Transform::from_row(width, 0.0, 0.0, -height, x, y + height));
        self.out.op(&format!("cm /P{:x} Do Q", artwork.id));
        self.inked(Area::new(x, y, width, height));
        self.survey.pictures.push((artwork.clone(), width * self.state.scale));
    }

    fn text(
        &mut self,
        run: &Arc<Run>,
        x: f32,
        y: f32,
        size: f32,
        colour: Rgb,
    ) -> Result<Area, Problem> {
        run.check()?;
        if run.glyphs.is_empty() {
            return Ok(Area::EMPTY);
        }
        self.colour(colour, false);
        self.out.raw("BT 1 0 0 -1 ").numbers(&[x, y]).raw("Tm");
        let (mut pen, mut font, mut rise) = (0.0, None, 0);
        for glyph in &run.glyphs {
            if font != Some((glyph.font, glyph.zoom)) || rise != glyph.rise {
                self.out.raw(if font.is_some() { ">]TJ /F" } else { " /F" });
                self.out.int(glyph.font as i32).numbers(&[size * glyph.zoom]).raw("Tf ");
                if rise != glyph.rise {
                    self.out.numbers(&[glyph.rise as f32 * size / 1000.0]).raw("Ts ");
                }
                self.out.raw("[<");
                (font, rise) = (Some((glyph.font, glyph.zoom)), glyph.rise);
            }
            let back = ((pen - glyph.x as f32) / glyph.zoom).round();
            if back != 0.0 {
                self.out.raw(">").int(back as i32).raw("<");
            }
            self.blanks.push(self.out.0.len());
            self.out.raw("0000");
            pen += (glyph.width as f32 - back) * glyph.zoom;
        }
        self.out.op(if rise == 0 { ">]TJ ET" } else { ">]TJ 0 Ts ET" });
        self.runs.push(run.clone());
        self.survey.least_type = self.survey.least_type.min(size * self.state.scale);
        Ok(self.inked(run.ink.under(Transform::from_row(size, 0.0, 0.0, size, x, y))))
    }
}
