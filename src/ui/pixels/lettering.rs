//! Large digits and capitals. Hangul stays real text, so a title in Korean is drawn plainly.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::cells::HALVES;
use super::{Pixels, Sheet, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::theme::Paint;

static FONT: Sheet = Sheet::new(include_str!("lettering.sprites"));
const RUNS: [&str; 4] = ["0123456789", "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", " .,:!?+-/%×'"];

/// In dots, before scaling.
pub const HEIGHT: i32 = 5;

/// A line of text that the font has every character of.
pub struct Lettering {
    /// Whether each dot of each column is lit.
    columns: Vec<[bool; HEIGHT as usize]>,
}

impl Lettering {
    pub fn of(text: &str) -> Option<Self> {
        let mut columns = Vec::new();
        for character in text.chars() {
            let figure = figure(character.to_ascii_uppercase())?;
            let column = |x| std::array::from_fn(|y| figure.covers(x, y as i32));
            columns.extend((0..=figure.width()).map(column));
        }
        columns.pop()?;
        Some(Self { columns })
    }

    /// In dots, before scaling.
    pub fn width(&self) -> i32 {
        self.columns.len() as i32
    }

    fn is_lit(&self, x: i32, y: i32) -> bool {
        self.columns[x as usize].get(y as usize) == Some(&true)
    }
}

fn figure(character: char) -> Option<Sprite> {
    RUNS.iter()
        .find_map(|run| Some(FONT.sprite(run).frame(run.chars().position(|c| c == character)?)))
}

impl Pixels {
    pub fn letter(&mut self, text: &Lettering, x: i32, y: i32, scale: i32, paint: impl Paint) {
        let color = paint.color(&self.theme);
        for column in 0..text.width() {
            for row in (0..HEIGHT).filter(|row| text.is_lit(column, *row)) {
                self.rect(x + column * scale, y + row * scale, scale, scale, color);
            }
        }
    }
}

/// Writes `text` in the middle of `area`, as large as it fits and in any look: in 3 rows (5 in
/// ASCII), a multiple of that, or as plain text.
pub fn headline(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let dots_a_row = if canvas.look.ascii { 1 } else { 2 };
    let fitted = Lettering::of(text).map(|text| {
        let scale = i32::from(area.height) * dots_a_row / HEIGHT;
        (scale.min(i32::from(area.width) / text.width()), text)
    });
    let Some((scale @ 1.., text)) = fitted else {
        let line = Line::styled(text, style.bold()).centered();
        return canvas.line(layout::centered(area, area.width, 1), line);
    };
    let rows = (HEIGHT * scale + dots_a_row - 1) / dots_a_row;
    let place = layout::centered(area, (text.width() * scale) as u16, rows as u16);
    for cell in place.positions() {
        let (x, row) = (i32::from(cell.x - place.x) / scale, i32::from(cell.y - place.y));
        let lit = |half: i32| usize::from(text.is_lit(x, (row * dots_a_row + half) / scale));
        let symbol =
            if canvas.look.ascii { [" ", "#"][lit(0)] } else { HALVES[lit(0) | lit(1) << 1] };
        if symbol != " " {
            canvas.put(cell.x, cell.y, symbol, style);
        }
    }
}
