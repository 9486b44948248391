//! Pictures in character cells. Paint a [`Pixels`], then hand it to `Canvas::pixels`.

mod cells;
pub mod lettering;
mod shapes;
mod sheet;
mod sprite;

use ratatui::layout::Rect;
use ratatui::style::Color;
pub use shapes::Point;
pub use sheet::Sheet;
pub use sprite::Sprite;

use super::Look;
use super::theme::{Paint, Theme};

/// No colour of a picture is the terminal's default, which leaves that for "see through".
const CLEAR: Color = Color::Reset;

/// How a cell is cut into dots. The finer two show only two colours a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Halves,
    Quadrants,
    Sextants,
}

impl Split {
    /// Dots across and down a cell.
    pub const fn dots(self) -> (i32, i32) {
        match self {
            Self::Halves => (1, 2),
            Self::Quadrants => (2, 2),
            Self::Sextants => (2, 3),
        }
    }
}

/// A picture over an area of the screen, see-through until it is painted. Dots count from its
/// top left, and whatever falls outside is clipped.
pub struct Pixels {
    area: Rect,
    split: Split,
    theme: Theme,
    width: i32,
    height: i32,
    dots: Vec<Color>,
}

impl Pixels {
    /// Square dots, each with a colour of its own: for scenes and sprites.
    pub fn square(area: Rect, look: &Look) -> Self {
        Self::split(area, Split::Halves, look)
    }

    /// The finest dots that the terminal can draw: for curves, lines and figures of one colour.
    pub fn fine(area: Rect, look: &Look) -> Self {
        Self::split(area, look.split, look)
    }

    pub fn split(area: Rect, split: Split, look: &Look) -> Self {
        let (across, down) = split.dots();
        let (width, height) = (i32::from(area.width) * across, i32::from(area.height) * down);
        let dots = vec![CLEAR; (width * height) as usize];
        Self { area, split, theme: look.theme, width, height, dots }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn fill(&mut self, paint: impl Paint) {
        self.dots.fill(paint.color(&self.theme));
    }

    pub fn set(&mut self, x: i32, y: i32, paint: impl Paint) {
        self.rect(x, y, 1, 1, paint);
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, paint: impl Paint) {
        let color = paint.color(&self.theme);
        let (left, right) = (x.max(0), x.saturating_add(width).min(self.width));
        if left < right {
            for row in y.max(0)..y.saturating_add(height).min(self.height) {
                let start = row * self.width;
                self.dots[(start + left) as usize..(start + right) as usize].fill(color);
            }
        }
    }

    /// Stripes of equal height across the picture, from row `top` down to row `bottom`.
    pub fn bands(&mut self, top: i32, bottom: i32, paints: &[impl Paint]) {
        let edge = |band: i32| top + (bottom - top) * band / paints.len().max(1) as i32;
        for (band, paint) in (0..).zip(paints) {
            self.rect(0, edge(band), self.width, edge(band + 1) - edge(band), *paint);
        }
    }

    /// Fills every column from the row that `top` gives for it downwards: hills, water, a chart.
    pub fn skyline(&mut self, paint: impl Paint, top: impl Fn(i32) -> i32) {
        let color = paint.color(&self.theme);
        for x in 0..self.width {
            for y in top(x).max(0)..self.height {
                self.dots[(y * self.width + x) as usize] = color;
            }
        }
    }
}

#[cfg(test)]
mod tests;
