//! The one way onto the screen: clipped, free of control codes, and careful with wide characters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::glyph::Glyph;
use super::pointer::{Spots, Zone};
use super::{Look, glyph, layout};
use crate::text::format;

/// What a frame leaves behind besides its cells.
#[derive(Default)]
pub struct Traces {
    pub spots: Spots,
    /// Where the terminal's own cursor goes.
    pub caret: Option<Position>,
    /// Text that should have fitted and did not. Tests expect none.
    pub cut_off: Vec<String>,
}

pub struct Canvas<'a> {
    pub look: &'a Look,
    pub traces: Traces,
    buffer: &'a mut Buffer,
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: &'a Look) -> Self {
        Self { look, traces: Traces::default(), clip: buffer.area, buffer }
    }

    /// Runs `draw` with everything outside `area` out of its reach.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// Writes `text` from a cell on, and returns the column after it. The colours that `style`
    /// leaves unset stay as they were.
    pub fn put(&mut self, mut x: u16, y: u16, text: &str, style: Style) -> u16 {
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            for index in 0..text.len() {
                x = self.put_symbol(x, y, &text[index..=index], 1, style);
            }
        } else {
            for symbol in format::harmless(text).graphemes(true) {
                x = self.put_symbol(x, y, symbol, symbol.width().min(2) as u16, style);
            }
        }
        x
    }

    /// Writes a glyph of one column `count` times. Much quicker than `put`, for filling a picture.
    pub fn repeat(&mut self, x: u16, y: u16, glyph: Glyph, count: u16, style: Style) {
        let (symbol, area) = (self.look.glyph(glyph), Rect::new(x, y, count, 1));
        let area = area.intersection(self.clip);
        if !area.is_empty() {
            self.blank_straddler(area.x, y);
            for x in area.left()..area.right() {
                self.buffer[(x, y)].set_symbol(symbol).set_style(style);
            }
        }
    }

    /// Draws our own text on the first row of `area`, where it is expected to fit.
    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        let line = line.into();
        let needed = line_width(&line);
        if needed > area.width || (area.height == 0 && needed > 0) {
            self.traces.cut_off.push(line.to_string());
        }
        self.line_shortened(area, line);
    }

    /// Draws text of any length, such as a name from a file, with an ellipsis if it is too long.
    pub fn line_shortened<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        let line = line.into();
        let needed = line_width(&line);
        let spare = area.width.saturating_sub(needed);
        let mut x = area.x
            + match line.alignment {
                Some(Alignment::Center) => spare / 2,
                Some(Alignment::Right) => spare,
                _ => 0,
            };
        let ellipsis = self.look.glyph(glyph::ELLIPSIS);
        self.clipped(area, |canvas| {
            for span in &line.spans {
                x = canvas.put(x, area.y, &span.content, line.style.patch(span.style));
            }
            if needed > area.width {
                canvas.put(area.right().saturating_sub(1), area.y, ellipsis, Style::new());
            }
        });
    }

    /// Draws wrapped text, and returns the part of `area` below it.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) -> Rect {
        for line in format::wrap(text, area.width) {
            self.line(area, Line::styled(line, style));
            area = layout::split_top(area, 1).1;
        }
        area
    }

    /// Blanks `area` in `style`.
    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.clip);
        let style = self.look.theme.base.patch(style);
        for y in area.top()..area.bottom() {
            self.blank_straddler(area.x, y);
            for x in area.left()..area.right() {
                let cell = &mut self.buffer[(x, y)];
                cell.reset();
                cell.set_style(style);
            }
        }
    }

    /// Lays `style` over what is already drawn.
    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area.intersection(self.clip), style);
    }

    /// Blanks `area`, frames it under a title that may be empty, and returns the inside.
    pub fn panel(&mut self, area: Rect, title: &str, border: Style) -> Rect {
        let look = self.look;
        let inner = layout::inset(area, 1, 1);
        self.fill(area, look.theme.base);
        let [top_left, top_right, bottom_left, bottom_right] =
            glyph::CORNERS.map(|g| look.glyph(g));
        let edge = look.glyph(glyph::HORIZONTAL).repeat(inner.width.into());
        self.clipped(area, |canvas| {
            canvas.put(area.x, area.y, &format!("{top_left}{edge}{top_right}"), border);
            canvas.put(
                area.x,
                inner.bottom(),
                &format!("{bottom_left}{edge}{bottom_right}"),
                border,
            );
            for y in inner.top()..inner.bottom() {
                canvas.put(area.x, y, look.glyph(glyph::VERTICAL), border);
                canvas.put(inner.right(), y, look.glyph(glyph::VERTICAL), border);
            }
        });
        if !title.is_empty() {
            let heading = Line::styled(format!(" {title} "), look.theme.strong.not_dim());
            self.line(layout::inset(layout::row(area, 0), 2, 0), heading);
        }
        inner
    }

    /// A bar across the first row of `area`, `part` of `whole` full.
    pub fn meter(&mut self, area: Rect, part: u64, whole: u64, style: Style) {
        let share = u128::from(part.min(whole)) * u128::from(area.width) / u128::from(whole.max(1));
        let (full, look) = (share as usize, self.look);
        let x = self.put(area.x, area.y, &look.glyph(glyph::METER_FULL).repeat(full), style);
        let rest = look.glyph(glyph::METER_EMPTY).repeat(usize::from(area.width) - full);
        self.put(x, area.y, &rest, look.theme.faint);
    }

    /// One bar of a chart: fills `area` from the bottom, `part` of `whole` high.
    pub fn bar(&mut self, area: Rect, part: u64, whole: u64, style: Style) {
        let scaled = u128::from(part.min(whole)) * u128::from(area.height) * 8;
        let mut eighths = scaled.div_ceil(whole.max(1).into()) as usize;
        for y in (area.top()..area.bottom()).rev() {
            let symbol = self.look.glyph(glyph::LEVELS[eighths.min(8)]);
            self.put(area.x, y, &symbol.repeat(area.width.into()), style);
            eighths = eighths.saturating_sub(8);
        }
    }

    /// Makes `area` clickable.
    pub fn spot(&mut self, area: Rect, zone: Zone, index: usize) {
        self.traces.spots.add(area.intersection(self.clip), zone, index);
    }

    /// Shows the terminal's cursor here; an input method composes its syllable at it.
    pub fn caret(&mut self, x: u16, y: u16) {
        self.traces.caret = Some(Position { x, y }).filter(|at| self.clip.contains(*at));
    }

    fn put_symbol(&mut self, x: u16, y: u16, symbol: &str, width: u16, style: Style) -> u16 {
        let end = x.saturating_add(width);
        if width > 0 && self.clip.contains(Position { x, y }) && end <= self.clip.right() {
            self.blank_straddler(x, y);
            self.buffer[(x, y)].set_symbol(symbol).set_style(style);
            if width == 2 {
                self.buffer[(x + 1, y)].set_symbol(" ").set_style(style);
            }
        }
        end
    }

    /// Half a wide character cannot be shown, and it would hide what is drawn at `x`.
    fn blank_straddler(&mut self, x: u16, y: u16) {
        if let Some(cell) = x.checked_sub(1).and_then(|left| self.buffer.cell_mut((left, y)))
            && cell.symbol().len() > 1
            && cell.symbol().width() > 1
        {
            cell.set_symbol(" ");
        }
    }
}

pub fn line_width(line: &Line) -> u16 {
    line.spans.iter().fold(0, |sum, span| sum.saturating_add(format::width(&span.content)))
}
