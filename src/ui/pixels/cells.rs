//! Turns dots into cells: a symbol and two colours.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::pixel::{QUADRANTS, SEXTANTS};

use super::{CLEAR, Pixels, Split};
use crate::ui::theme::rgb::Rgb;

/// By their dots: the top one is bit 0.
pub(super) const HALVES: [&str; 4] = [" ", "▀", "▄", "█"];
const MOST_DOTS: usize = 6;

impl Pixels {
    /// Lays the picture over `buffer`, inside `clip`. `before` is told of each cell that changes
    /// while its left neighbour does not.
    pub(in crate::ui) fn lay(
        &self,
        buffer: &mut Buffer,
        clip: Rect,
        before: impl Fn(&mut Buffer, u16, u16),
    ) {
        let (across, down) = self.split.dots();
        let (across, down, width) = (across as usize, down as usize, self.width as usize);
        let shown = self.area.intersection(clip);
        let mut dots = [CLEAR; MOST_DOTS];
        let dots = &mut dots[..across * down];
        for y in shown.top()..shown.bottom() {
            let mut follows_a_change = false;
            for x in shown.left()..shown.right() {
                let first = usize::from(y - self.area.y) * down * width
                    + usize::from(x - self.area.x) * across;
                for row in 0..down {
                    for column in 0..across {
                        dots[row * across + column] = self.dots[first + row * width + column];
                    }
                }
                let changes = dots.iter().any(|dot| *dot != CLEAR);
                if changes && !follows_a_change {
                    before(buffer, x, y);
                }
                if changes {
                    paint(&mut buffer[(x, y)], dots, self.split);
                }
                follows_a_change = changes;
            }
        }
    }
}

/// The background is the commonest colour, so that text written over the cell leaves no hole.
fn paint(cell: &mut Cell, dots: &mut [Color], split: Split) {
    let count = dots.len();
    for (index, dot) in dots.iter_mut().enumerate().filter(|(_, dot)| **dot == CLEAR) {
        let half = HALVES[if index < count / 2 { 1 } else { 2 }];
        *dot = if [half, HALVES[3]].contains(&cell.symbol()) { cell.fg } else { cell.bg };
    }
    let (front, back);
    if dots.iter().all(|dot| *dot == dots[0]) {
        (front, back, *cell) = (dots[0], dots[0], Cell::EMPTY);
    } else if let [top, bottom] = *dots {
        (front, back, *cell) = (top, bottom, const { Cell::new(HALVES[1]) });
    } else {
        back = commonest(dots, CLEAR).unwrap_or(CLEAR);
        front = commonest(dots, back).unwrap_or(back);
        let is_front = |dot: Color| dot != back && (dot == front || is_nearer(dot, front, back));
        let pattern =
            dots.iter().rev().fold(0, |bits, dot| bits << 1 | usize::from(is_front(*dot)));
        *cell = Cell::EMPTY;
        cell.set_char(if split == Split::Sextants {
            SEXTANTS[pattern]
        } else {
            QUADRANTS[pattern]
        });
    }
    (cell.fg, cell.bg) = (front, back);
}

fn commonest(dots: &[Color], except: Color) -> Option<Color> {
    let others = dots.iter().copied().filter(|dot| *dot != except);
    others.max_by_key(|color| dots.iter().filter(|dot| *dot == color).count())
}

fn is_nearer(dot: Color, this: Color, that: Color) -> bool {
    let distance = |color| Some(Rgb::of(dot)?.distance(Rgb::of(color)?));
    distance(this) < distance(that)
}
