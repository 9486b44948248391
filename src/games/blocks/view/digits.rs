//! The score in digits three rows high.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;

pub const HEIGHT: u16 = 3;
const WIDTH: usize = 3;

/// The ASCII digits reach their edges, and would run into each other.
const GAP: Glyph = Glyph::new("", " ");

/// Each row holds that row of all ten digits.
const ROWS: [Glyph; HEIGHT as usize] = [
    Glyph::new("┏━┓╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓", " _     _  _     _  _  _  _  _ "),
    Glyph::new("┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫", "| |  | _| _||_||_ |_   ||_||_|"),
    Glyph::new("┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛", "|_|  ||_  _|  | _||_|  ||_| _|"),
];

/// Returns the column after the number.
pub fn draw(canvas: &mut Canvas, area: Rect, number: u64, style: Style) -> u16 {
    let (digits, gap, mut end) = (number.to_string(), canvas.look.glyph(GAP), area.x);
    for (row, glyph) in area.rows().zip(ROWS) {
        let strip = canvas.look.glyph(glyph);
        let slice = |digit: u8| {
            strip.chars().skip(usize::from(digit - b'0') * WIDTH).take(WIDTH).chain(gap.chars())
        };
        end = canvas.put(row.x, row.y, &digits.bytes().flat_map(slice).collect::<String>(), style);
    }
    end
}
