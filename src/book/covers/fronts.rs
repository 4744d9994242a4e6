//! The built-in designs for a front.

use super::Cover;
use super::pieces::{TALL, polar, polygons};
use crate::book::parts::emblem;
use crate::book::text::flow::ornament;
use crate::book::text::paragraph::Align;
use crate::pdf::{Area, Frame, Mark, Pair, WHITE};
use crate::problem::Problem;
use crate::project::{BookStyle, CoverStyle};

impl Cover<'_> {
    /// A front of this `size`, bleed and all, with its text within `safe`.
    pub(super) fn designed_front(&self, size: Pair, safe: Area) -> Result<Frame, Problem> {
        let mut front = Frame::filled(size.0, size.1, 0.0, self.colours.ground);
        match self.manuscript.design.cover_style {
            CoverStyle::Cards => self.cards(&mut front, safe)?,
            CoverStyle::Band => self.band(&mut front, safe)?,
            CoverStyle::Frame => self.framed(&mut front, safe)?,
            CoverStyle::Burst => self.burst(&mut front, safe)?,
        }
        Ok(front.cropped())
    }

    /// The titles with the badge under them, centred.
    fn headline(&self, size: f32, room: Pair) -> Frame {
        let mut headline = self.titles(size, room, Align::Centre);
        let badge = self.badge(room.0.min(room.1 * 2.0));
        if badge.height > 0.0 {
            headline.stack(badge.height * 0.35, badge.centred_in(room.0));
        }
        headline
    }

    /// The count at the left, the volume at the right, and the author between them.
    fn add_foot(&self, front: &mut Frame, safe: Area, star: bool) -> f32 {
        let side = (safe.width() * 0.28).min(safe.height() * 0.19);
        let (count, volume) = (self.count_stamp(side, star), self.volume_stamp(side));
        let (from, to) = (count.width + side * 0.12, volume.width + side * 0.12);
        let align =
            if volume.width == 0.0 && count.width > 0.0 { Align::Right } else { Align::Centre };
        let author = self.author((safe.width() - from - to, side * 0.3), align);
        front.put(safe.left + from, safe.bottom - side * 0.3 - author.height / 2.0, author);
        front.put(safe.left, safe.bottom - side, count);
        front.put(safe.right - side, safe.bottom - side, volume);
        side
    }

    /// Cards within `area`: each game's in rows, or one game's two overlapping.
    fn deal(&self, front: &mut Frame, area: Area, most: usize, tilt: f32) -> Result<(), Problem> {
        let boards = self.boards(most)?;
        let room = (area.width(), area.height().max(1.0) / TALL);
        let (mut centres, mut side) = emblem::squares(boards.len(), room);
        if boards.len() == 2 {
            side = (room.0 * 0.66).min(room.1 * 0.9);
            let (across, down) = ((room.0 - side) * 0.42, ((room.1 - side) * 0.42).min(side * 0.2));
            centres = [-1.0, 1.0]
                .map(|way| (room.0 / 2.0 + way * across, room.1 / 2.0 + way * down))
                .into();
        }
        let turns = [-4.0, 3.0, -2.0, 4.0, -3.0].into_iter().cycle();
        for ((board, (x, y)), turn) in boards.into_iter().zip(centres).zip(turns) {
            let card = self.card(board, side * 0.93);
            front.put(area.left + x, area.top + y * TALL, Mark::Turned(turn * tilt, card));
        }
        Ok(())
    }

    fn cards(&self, front: &mut Frame, safe: Area) -> Result<(), Problem> {
        let (step, colour) =
            (safe.width() / 10.0, self.colours.strong.over(self.colours.ground, 8));
        let line = |across, down| Mark::Line { across, down, width: 1.0, colour };
        for count in 0..(front.width.max(front.height) / step) as u16 + 1 {
            let at = step * (f32::from(count) + 0.5);
            front.put(at, 0.0, line(0.0, front.height));
            front.put(0.0, at, line(front.width, 0.0));
        }
        let headline = self.headline(safe.width() * 0.16, (safe.width(), safe.height() * 0.36));
        let top = safe.top + headline.height + safe.height() * 0.03;
        front.put(safe.left, safe.top, headline);
        let foot = self.add_foot(front, safe, false);
        self.deal(front, Area { top, bottom: safe.bottom - foot * 1.05, ..safe }, 6, 1.0)
    }

    fn band(&self, front: &mut Frame, safe: Area) -> Result<(), Problem> {
        let (width, unit) = (safe.width(), safe.width().min(safe.height() * 0.66));
        let mut words = self.count_line(unit * 0.25, width);
        words.stack(
            unit * 0.04,
            self.titles(unit * 0.15, (width, safe.height() * 0.32), Align::Left),
        );
        let (edge, strip) = (safe.top + words.height + unit * 0.12, safe.bottom - unit * 0.1);
        front.put(safe.left, safe.top, words);

        let mut field = Frame::filled(front.width, (strip - edge).max(1.0), 0.0, WHITE);
        let side = field.width.max(field.height) * 1.22;
        for board in self.boards(1)? {
            let side = side * (board.scene.width.max(board.scene.height) as f32)
                / board.scene.width.min(board.scene.height) as f32;
            let picture = emblem::window(board.scene, board.kind.game, (side, side), &self.style);
            field.put(field.width / 2.0, field.height / 2.0, Mark::Turned(-7.0, picture));
        }
        front.put(0.0, edge, field.cropped());
        let (badge, volume) = (self.badge(unit), self.volume_stamp(unit * 0.3));
        front.put(safe.left, edge - badge.height / 2.0, badge);
        let author = self.author((width - volume.width - 6.0, unit * 0.075), Align::Left);
        front.put(safe.left, safe.bottom - author.height, author);
        front.put(safe.right - volume.width, safe.bottom - volume.height, volume);
        Ok(())
    }

    fn framed(&self, front: &mut Frame, safe: Area) -> Result<(), Problem> {
        let (ground, flash, unit) =
            (self.colours.ground, self.colours.flash, safe.width().min(safe.height() * 0.66));
        for (inset, colour) in [(-6.0, flash), (0.0, ground), (3.0, flash), (4.0, ground)] {
            let border = safe.grown(-inset);
            front.put(
                border.left,
                border.top,
                Frame::filled(border.width(), border.height(), 0.0, colour),
            );
        }
        let inner = safe.grown(-unit * 0.07);
        let width = inner.width();
        let mut head = self.headline(unit * 0.135, (width, inner.height() * 0.34));
        head.stack(unit * 0.03, ornament(BookStyle::Classic, width, flash));
        let mut foot = Frame::new(width, 0.0);
        let mut numbers = self.count_line(unit * 0.19, width * 0.72);
        let volume = self.volume_stamp(unit * 0.24);
        if volume.height > 0.0 {
            let mut both = Frame::new(width, volume.height);
            both.put(0.0, (volume.height - numbers.height) / 2.0, numbers);
            both.put(width - volume.width, 0.0, volume);
            numbers = both;
        }
        foot.stack(0.0, numbers.centred_in(width));
        foot.stack(unit * 0.03, self.author((width, unit * 0.075), Align::Centre));
        let top = inner.top + head.height + unit * 0.03;
        let room = (width, (inner.bottom - foot.height - unit * 0.04 - top).max(1.0));
        front.put(inner.left, inner.top, head);
        front.put(inner.left, inner.bottom - foot.height, foot);
        let boards = self.boards(match self.manuscript.debuts().len() {
            1 => 1,
            2 | 3 => 3,
            4 | 5 => 4,
            _ => 6,
        })?;
        let (centres, side) = emblem::squares(boards.len(), room);
        for (board, (x, y)) in boards.into_iter().zip(centres) {
            let side = side * 0.94;
            let mut mount = Frame::filled(side, side, 0.0, flash);
            mount.put(1.5, 1.5, self.tile(board, side - 3.0, 0.0));
            front.put(inner.left + x - side / 2.0, top + y - side / 2.0, mount);
        }
        Ok(())
    }

    fn burst(&self, front: &mut Frame, safe: Area) -> Result<(), Problem> {
        const RAYS: u8 = 14;
        let (size, unit) = ((front.width, front.height), safe.width().min(safe.height() * 0.66));
        let centre = (safe.left + safe.width() / 2.0, safe.top + safe.height() * 0.62);
        let ray = |index: u8| {
            let edge = |half: f32| {
                polar(centre, size.0 + size.1, (f32::from(index) + half) / f32::from(RAYS))
            };
            vec![centre, edge(0.0), edge(0.5)]
        };
        front.put(
            0.0,
            0.0,
            polygons(size, (0..RAYS).map(ray), WHITE.over(self.colours.ground, 20)),
        );

        let headline = self.headline(unit * 0.165, (safe.width() * 0.92, safe.height() * 0.35));
        let (foot, dip) = (safe.top + headline.height + unit * 0.05, unit * 0.05);
        let banner = |drop: f32| {
            vec![
                (0.0, 0.0),
                (size.0, 0.0),
                (size.0, foot + drop),
                (centre.0, foot + dip + drop),
                (0.0, foot + drop),
            ]
        };
        front.put(0.0, 0.0, polygons(size, [banner(unit * 0.018)], self.colours.flash));
        let plain =
            if self.colours.strong == WHITE { self.colours.shade() } else { self.colours.ground };
        front.put(0.0, 0.0, polygons(size, [banner(0.0)], plain));
        front.put(centre.0 - headline.width / 2.0, safe.top, headline);
        let area = Area { top: foot + 2.0 * dip, bottom: safe.bottom - unit * 0.3, ..safe };
        self.deal(front, area, 4, 2.0)?;
        self.add_foot(front, safe, true);
        Ok(())
    }
}
