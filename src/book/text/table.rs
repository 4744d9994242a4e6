//! The tables of an author's Markdown.

use super::flow::{Column, Keep};
use super::paragraph::{Align, Span};
use super::style::{FAINT, rule};
use crate::pdf::Frame;
use pulldown_cmark::Alignment;

pub struct ProseTable {
    pub alignments: Vec<Alignment>,
    /// The heading's cells, then each row's.
    pub rows: Vec<Vec<Vec<Span>>>,
}

impl ProseTable {
    /// Adds it to `column`, whole unless it is longer than a page.
    pub fn set(self, column: &mut Column) {
        let (style, count) = (column.style, self.alignments.len());
        let gap = style.body.size.min(column.width / (4 * count) as f32);
        let mut widths = vec![1.0f32; count];
        for (index, cell) in self.rows.iter().flat_map(|row| row.iter().enumerate()) {
            let natural: f32 = cell.iter().map(|span| style.width(&span.text, span.look)).sum();
            widths[index] = widths[index].max(natural + 1.0);
        }
        share_out(&mut widths, column.width - gap * (count - 1) as f32);
        let total = widths.iter().sum::<f32>() + gap * (count - 1) as f32;
        for (index, cells) in self.rows.into_iter().enumerate() {
            let (mut row, mut x) = (Frame::new(total, 0.0), 0.0);
            for ((cell, &width), alignment) in cells.iter().zip(&widths).zip(&self.alignments) {
                let align = match alignment {
                    Alignment::None | Alignment::Left => Align::Left,
                    Alignment::Center => Align::Centre,
                    Alignment::Right => Align::Right,
                };
                let text = style.paragraph(cell, width, align).frame();
                row.height = row.height.max(text.height + 3.0);
                row.put(x, 3.0, text);
                x += width + gap;
            }
            row.stack(3.0, rule(total, 0.75, if index == 0 { style.body.colour } else { FAINT }));
            if index > 0 {
                column.keep(if index == 1 { Keep::Firmly } else { Keep::Loosely });
            }
            column.add(if index == 0 { column.gap() } else { 0.0 }, row.centred_in(column.width));
        }
        column.add(0.0, Frame::new(0.0, column.gap()));
    }
}

/// Narrows the widest columns, and only those, until all fit in `room`.
fn share_out(widths: &mut [f32], mut room: f32) {
    let mut order: Vec<_> = widths.iter_mut().collect();
    order.sort_by(|a, b| b.total_cmp(a));
    while let Some(narrowest) = order.pop() {
        *narrowest = narrowest.min(room / (order.len() + 1) as f32);
        room -= *narrowest;
    }
}
