//! The one way onto the screen: clipped, free of control codes, and careful with wide characters.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::glyph::Glyph;
use super::motion::{AMBIENT_FRAME, FRAME, Moment};
use super::pixels::Pixels;
use super::pointer::{Spots, Zone};
use super::theme::Swatch;
use super::theme::rgb::Rgb;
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
    /// The room beside or under a game's board.
    pub aside: Option<Rect>,
    /// When the next frame is due, if something is moving.
    pub next_frame: Option<Duration>,
}

impl Traces {
    /// What is left of them under a popup.
    pub fn covered(self) -> Self {
        Self { spots: Spots::default(), caret: None, ..self }
    }
}

pub struct Canvas<'a> {
    pub look: &'a Look,
    pub traces: Traces,
    /// While a page is drawn that has a popup over it. Its own notices should then stay away.
    pub is_covered: bool,
    moment: Moment,
    buffer: &'a mut Buffer,
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: &'a Look, moment: Moment) -> Self {
        Self {
            look,
            traces: Traces::default(),
            is_covered: false,
            moment,
            clip: buffer.area,
            buffer,
        }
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

    /// Like `put`, over a picture: where the colour of `style` could not be read against what
    /// is there, the letters are black or white.
    pub fn label(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        let end = self.put(x, y, text, style);
        let fallbacks = [0x000000, 0xffffff].map(|hex| self.look.theme.paint(Swatch::hex(hex)));
        for at in Rect::new(x, y, end - x, 1).intersection(self.clip).positions() {
            let cell = &mut self.buffer[at];
            let Some(back) = Rgb::of(cell.bg) else { continue };
            let is_readable =
                |ink: &Color| Rgb::of(*ink).is_some_and(|ink| ink.contrast(back) >= 4.5);
            let own = style.fg.or(self.look.theme.base.fg);
            cell.fg = own.into_iter().chain(fallbacks).find(is_readable).unwrap_or(cell.fg);
        }
        end
    }

    /// Lays a picture over what is drawn. For looks that have pixels.
    pub fn pixels(&mut self, pixels: &Pixels) {
        debug_assert!(self.look.has_pixels(), "this look draws its pictures in text");
        pixels.lay(self.buffer, self.clip, blank_straddler);
    }

    /// How far, from 0 to 1, something has got that moves from `start` on; `None` once it has
    /// ended, or with reduced motion. Until then, another frame follows.
    pub fn progress(&mut self, start: Duration, length: Duration) -> Option<f32> {
        let passed = self.moment.now.saturating_sub(start);
        (passed < length && !self.look.reduced_motion).then(|| {
            self.ask_for_frame(FRAME);
            passed.div_duration_f32(length)
        })
    }

    /// Seconds on the scenery's clock, for a lantern or a cloud. It runs, with frames to show
    /// it, for a few seconds after each key.
    pub fn ambient(&mut self) -> f32 {
        if self.look.reduced_motion {
            return 0.0;
        }
        if self.moment.is_stirring() {
            self.ask_for_frame(AMBIENT_FRAME);
        }
        self.moment.ambient.as_secs_f32()
    }

    /// Marks where the result and the how-to may go without hiding the position: at least 28 by
    /// 18 beside the board, or 76 by 7 under it.
    pub fn aside(&mut self, area: Rect) {
        self.traces.aside = Some(area.intersection(self.clip));
    }

    /// Writes a glyph of one column `count` times. Much quicker than `put`, for filling a picture.
    pub fn repeat(&mut self, x: u16, y: u16, glyph: Glyph, count: u16, style: Style) {
        let (symbol, area) = (self.look.glyph(glyph), Rect::new(x, y, count, 1));
        let area = area.intersection(self.clip);
        if !area.is_empty() {
            blank_straddler(self.buffer, area.x, y);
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
            blank_straddler(self.buffer, area.x, y);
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
            blank_straddler(self.buffer, x, y);
            self.buffer[(x, y)].set_symbol(symbol).set_style(style);
            if width == 2 {
                self.buffer[(x + 1, y)].set_symbol(" ").set_style(style);
            }
        }
        end
    }

    fn ask_for_frame(&mut self, after: Duration) {
        let due = self.moment.now + after;
        self.traces.next_frame = Some(self.traces.next_frame.map_or(due, |asked| asked.min(due)));
    }
}

/// Half a wide character cannot be shown, and it would hide what is drawn at `x`.
fn blank_straddler(buffer: &mut Buffer, x: u16, y: u16) {
    if let Some(cell) = x.checked_sub(1).and_then(|left| buffer.cell_mut((left, y)))
        && cell.symbol().len() > 1
        && cell.symbol().width() > 1
    {
        cell.set_symbol(" ");
    }
}

pub fn line_width(line: &Line) -> u16 {
    line.spans.iter().fold(0, |sum, span| sum.saturating_add(format::width(&span.content)))
}
