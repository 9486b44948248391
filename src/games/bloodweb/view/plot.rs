//! Thin lines: braille dots, two by four to a cell, or slashes and dashes in ASCII.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::ui::canvas::Canvas;

const BRAILLE: u32 = 0x2800;
/// The bit of each dot, by column and row.
const DOTS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];

/// Columns and rows on the screen; the middle of the top left cell is (0.5, 0.5).
pub type Point = (f64, f64);

pub fn middle(cell: Position) -> Point {
    (f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5)
}

pub fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Thin,
    Thick,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    dots: u8,
    letter: char,
    style: Style,
}

/// A cell has one colour, so a line in another style replaces what the cell held.
pub struct Plot {
    area: Rect,
    ascii: bool,
    cells: Vec<Cell>,
}

impl Plot {
    pub fn new(canvas: &Canvas, area: Rect) -> Self {
        Self { area, ascii: canvas.look.ascii, cells: vec![Cell::default(); area.area() as usize] }
    }

    pub fn dot(&mut self, at: Point, style: Style) {
        self.mark(at, '.', style);
    }

    pub fn line(&mut self, from: Point, to: Point, weight: Weight, style: Style) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let (wide, tall) = if self.ascii { (1.0, 1.0) } else { (2.0, 4.0) };
        let is_flat = across.abs() * wide > down.abs() * tall;
        let steps = (across.abs() * wide).max(down.abs() * tall).round().max(1.0);
        let letter = match weight {
            Weight::Thick => '#',
            Weight::Thin if across.abs() > down.abs() * 3.5 => '-',
            Weight::Thin if across.abs() < down.abs() * 0.8 => '|',
            Weight::Thin if across * down > 0.0 => '\\',
            Weight::Thin => '/',
        };
        for step in 0..=steps as u32 {
            let (x, y) = between(from, to, f64::from(step) / steps);
            self.mark((x, y), letter, style);
            if weight == Weight::Thick && !self.ascii {
                self.mark(if is_flat { (x, y - 0.25) } else { (x - 0.5, y) }, letter, style);
            }
        }
    }

    pub fn show(self, canvas: &mut Canvas) {
        for (at, cell) in self.area.positions().zip(self.cells).filter(|(_, cell)| cell.dots != 0) {
            let braille = char::from_u32(BRAILLE + u32::from(cell.dots)).filter(|_| !self.ascii);
            let symbol = braille.unwrap_or(cell.letter);
            canvas.put(at.x, at.y, symbol.encode_utf8(&mut [0; 4]), cell.style);
        }
    }

    fn mark(&mut self, (x, y): Point, letter: char, style: Style) {
        let at = Position::new(x as u16, y as u16);
        if x < 0.0 || y < 0.0 || !self.area.contains(at) {
            return;
        }
        let row = usize::from(at.y - self.area.y) * usize::from(self.area.width);
        let cell = &mut self.cells[row + usize::from(at.x - self.area.x)];
        let kept = if cell.style == style { cell.dots } else { 0 };
        let dot = DOTS[(x * 2.0) as usize % 2][(y * 4.0) as usize % 4];
        *cell = Cell { dots: kept | dot, letter, style };
    }
}
