//! One set of strokes for both looks: pixels where there are any, and text otherwise. Places are
//! in dots of the easel's area, a column wide and half a row high.

use ratatui::layout::Rect;

use super::palette::{SHADOW, Silk};
use super::tile::{Shine, Tile};
use super::{pattern, silk};
use crate::games::blocks::rules::cells::{Cells, Spot, spots};
use crate::ui::canvas::Canvas;
use crate::ui::motion::{self, Burst, ease};
use crate::ui::pixels::lettering::{self, Lettering};
use crate::ui::pixels::{Pixels, Point};

/// Where the cells of a board or a piece lie. In text, `cell` and `y` are even.
#[derive(Clone, Copy)]
pub struct Grid {
    pub x: i32,
    pub y: i32,
    pub cell: i32,
}

impl Grid {
    pub fn corner(self, spot: Spot) -> (i32, i32) {
        (self.x + self.cell * i32::from(spot.column), self.y + self.cell * i32::from(spot.row))
    }

    /// The middle of some cells.
    pub fn middle(self, cells: Cells) -> Point {
        let corners = spots(cells).map(|spot| self.corner(spot));
        let sum =
            corners.fold(Point::default(), |sum, (x, y)| sum + Point::new(x as f32, y as f32));
        sum * (1.0 / cells.count_ones().max(1) as f32) + Point::new(0.5, 0.5) * self.cell as f32
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }
}

pub struct Easel<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    /// `None` in the looks that are drawn in text.
    pub pixels: Option<Pixels>,
    area: Rect,
    /// Text waits until the picture is laid.
    words: Vec<(Point, String, f32)>,
}

impl<'a, 'b> Easel<'a, 'b> {
    pub fn draw(canvas: &'a mut Canvas<'b>, area: Rect, strokes: impl FnOnce(&mut Self)) {
        let pixels = canvas.look.has_pixels().then(|| Pixels::square(area, canvas.look));
        let mut easel = Self { canvas, pixels, area, words: Vec::new() };
        strokes(&mut easel);
        let Self { canvas, pixels, words, .. } = easel;
        if let Some(pixels) = pixels {
            canvas.pixels(&pixels);
        }
        for (from, text, progress) in words {
            motion::pop_up(
                canvas,
                area,
                from,
                &text,
                canvas.look.theme.accent.not_reversed(),
                progress,
            );
        }
    }

    /// A grid that starts in the corner of `place`.
    pub fn grid(&self, place: Rect, cell: i32) -> Grid {
        let from = |start: u16, origin: u16| i32::from(start) - i32::from(origin);
        Grid { x: from(place.x, self.area.x), y: 2 * from(place.y, self.area.y), cell }
    }

    /// The columns and rows of the screen that a cell covers.
    pub fn place(&self, grid: Grid, spot: Spot) -> Rect {
        let (x, y) = grid.corner(spot);
        let [top, bottom] = [y, y + grid.cell].map(|y| ((y + 1) / 2).max(0) as u16);
        Rect::new(self.area.x + x.max(0) as u16, self.area.y + top, grid.cell as u16, bottom - top)
    }

    pub fn tile(&mut self, grid: Grid, spot: Spot, tile: Tile, shine: Shine) {
        let place = self.place(grid, spot);
        match &mut self.pixels {
            Some(pixels) => silk::paint(pixels, grid.corner(spot), grid.cell, tile, shine),
            None => {
                self.canvas.clipped(self.area, |canvas| pattern::write(canvas, place, tile, shine))
            }
        }
    }

    pub fn tiles(&mut self, grid: Grid, cells: Cells, tile: Tile) {
        spots(cells).for_each(|spot| self.tile(grid, spot, tile, Shine::Plain));
    }

    /// Scraps of a silk, `size` dots wide.
    pub fn sparks(&mut self, burst: Burst, progress: f32, size: i32, silk: Silk) {
        match &mut self.pixels {
            Some(pixels) => {
                burst.paint(pixels, progress, size, &[silk.light, silk.pale, silk.base])
            }
            None => burst.write(self.canvas, self.area, progress, self.canvas.look.theme.accent),
        }
    }

    /// Words that rise from a point, in plain text.
    pub fn say(&mut self, from: Point, text: &str, progress: f32) {
        let margin = if self.pixels.is_some() { "" } else { " " };
        self.words.push((from, format!("{margin}{text}{margin}"), progress));
    }

    /// The same in large letters, where the look and the language have them.
    pub fn shout(&mut self, from: Point, text: &str, scale: i32, silk: Silk, progress: f32) {
        let (Some(pixels), Some(letters)) = (&mut self.pixels, Lettering::of(text)) else {
            return self.say(from, text, progress);
        };
        let width = letters.width() * scale;
        let x = (from.x as i32 - width / 2).min(pixels.width() - width - 1).max(1);
        let risen = (ease::overshoot(progress) * 3.0 * scale as f32) as i32;
        let y = (from.y as i32 - lettering::HEIGHT * scale / 2 - risen).max(1);
        for (right, down) in (-1..=1).flat_map(|right| (-1..=1).map(move |down| (right, down))) {
            pixels.letter(&letters, x + right, y + down, scale, SHADOW);
        }
        pixels.letter(&letters, x, y, scale, if progress < 0.2 { silk.pale } else { silk.light });
    }
}
