//! Turns one frame into the next with few bytes.
//!
//! A colour costs three times what moving the cursor does. So changed cells are gathered into
//! runs that one pen can draw, and the runs go out pen by pen.

mod pen;

use pen::{Pen, push_numbers};
use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

struct Run {
    pen: Pen,
    row: u16,
    columns: std::ops::Range<u16>,
    /// Its place in [`Painter::text`].
    text: std::ops::Range<u32>,
    /// These go first and in reading order, because terminals disagree on what becomes of a wide
    /// character's other half.
    touches_wide: bool,
}

/// It keeps only its memory from one frame to the next.
#[derive(Default)]
pub struct Painter {
    runs: Vec<Run>,
    text: Vec<u8>,
    order: Vec<(u64, u32)>,
}

impl Painter {
    /// Appends nothing if nothing has changed. Without a frame `shown`, every cell has.
    pub fn paint(&mut self, shown: Option<&Buffer>, next: &Buffer, out: &mut Vec<u8>) {
        self.runs.clear();
        self.text.clear();
        let width = usize::from(next.area.width.max(1));
        let mut shown_rows = shown.map(|shown| shown.content.chunks(width));
        for (row, cells) in (0..).zip(next.content.chunks(width)) {
            self.compare(row, shown_rows.as_mut().and_then(Iterator::next), cells);
        }
        self.send(out);
    }

    fn compare(&mut self, row: u16, shown: Option<&[Cell]>, next: &[Cell]) {
        // Whether the cell is the right half of a wide character.
        let (mut was_covered, mut is_covered) = (false, false);
        for (column, cell) in (0..).zip(next) {
            let old = shown.map(|shown| &shown[usize::from(column)]);
            let was_wide = !was_covered && old.is_some_and(is_wide);
            let is_wide = !is_covered && is_wide(cell);
            if !is_covered && (was_covered || old != Some(cell)) {
                let columns = column..column + 1 + u16::from(is_wide);
                self.add(row, columns, cell, is_wide || was_wide || was_covered);
            }
            (was_covered, is_covered) = (was_wide, is_wide);
        }
    }

    fn add(&mut self, row: u16, columns: std::ops::Range<u16>, cell: &Cell, touches_wide: bool) {
        let (pen, symbol) = Pen::of(cell);
        let start = self.text.len() as u32;
        self.text.extend(symbol.as_bytes());
        let text = start..self.text.len() as u32;
        if let Some(run) = self.runs.last_mut()
            && (run.row, run.columns.end) == (row, columns.start)
            && let Some(pen) = run.pen.joined(pen)
        {
            (run.pen, run.columns.end, run.text.end) = (pen, columns.end, text.end);
            run.touches_wide |= touches_wide;
        } else {
            self.runs.push(Run { pen, row, columns, text, touches_wide });
        }
    }

    fn send(&mut self, out: &mut Vec<u8>) {
        let rank = |run: &Run| if run.touches_wide { 0 } else { run.pen.rank() };
        self.order.clear();
        self.order.extend(self.runs.iter().map(rank).zip(0..));
        self.order.sort_by_key(|(rank, _)| *rank);
        let (mut pen, mut cursor) = (Pen::PLAIN, None);
        for run in self.order.iter().map(|(_, index)| &self.runs[*index as usize]) {
            move_cursor(cursor, (run.row, run.columns.start), out);
            pen.change_to(run.pen, out);
            out.extend(&self.text[run.text.start as usize..run.text.end as usize]);
            cursor = Some((run.row, run.columns.end));
        }
        if pen != Pen::PLAIN {
            out.extend(b"\x1b[0m");
        }
    }
}

/// Never by a distance, so that a symbol of unexpected width shifts no other run.
fn move_cursor(from: Option<(u16, u16)>, (row, column): (u16, u16), out: &mut Vec<u8>) {
    if from == Some((row, column)) {
        return;
    }
    out.extend(b"\x1b[");
    if from.is_some_and(|from| from.0 == row) {
        push_numbers([column + 1], out);
        out.push(b'G');
    } else {
        push_numbers([row + 1, column + 1], out);
        out.push(b'H');
    }
}

fn is_wide(cell: &Cell) -> bool {
    match cell.symbol().as_bytes() {
        // ASCII, lines and blocks fill most frames, and need no look-up.
        [_] | [0xe2, 0x94..=0x96, _] => false,
        _ => cell.symbol().width() > 1,
    }
}

#[cfg(test)]
mod tests;
