//! The room beside or under a game's board, where the shell's cards go.

use ratatui::layout::Rect;

use crate::ui::canvas::Canvas;
use crate::ui::layout;

const LOWEST_BESIDE: u16 = 16;
const WIDEST_BESIDE: u16 = 52;
const WIDEST_UNDER: u16 = 120;
/// For a view that marks no room.
const USUAL_WIDTH: u16 = 32;
/// A thinner strip of what lies behind a card would only be clutter.
const LEAST_SHOWN: u16 = 6;

#[derive(Clone, Copy)]
pub struct Aside(Rect);

impl Aside {
    pub fn find(canvas: &Canvas, screen: Rect) -> Self {
        let room = Self(canvas.traces.aside.unwrap_or(layout::split_right(screen, USUAL_WIDTH).1));
        let widest = if room.is_under() { WIDEST_UNDER } else { WIDEST_BESIDE };
        Self(layout::centered(room.0, fitted(widest, room.0.width), room.0.height))
    }

    pub fn is_under(self) -> bool {
        self.0.height < LOWEST_BESIDE
    }

    /// Of a card's inside.
    pub fn size(self) -> (u16, u16) {
        (self.0.width.saturating_sub(2), self.0.height.saturating_sub(2))
    }

    /// The frame of a card with so many rows inside.
    pub fn frame(self, rows: u16) -> Rect {
        let height = fitted(rows + 2, self.0.height);
        if self.is_under() {
            layout::split_bottom(self.0, height).1
        } else {
            layout::split_top(self.0, height).0
        }
    }
}

fn fitted(wanted: u16, room: u16) -> u16 {
    if wanted + LEAST_SHOWN > room { room } else { wanted }
}
