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
        Self(canvas.traces.aside.unwrap_or(layout::split_right(screen, USUAL_WIDTH).1))
    }

    pub fn is_under(self) -> bool {
        self.0.height < LOWEST_BESIDE
    }

    /// Of a card's inside.
    pub fn size(self) -> (u16, u16) {
        (self.width().saturating_sub(2), self.0.height.saturating_sub(2))
    }

    /// The frame of a card with so many rows inside. No scraps of a side panel are left beside it.
    pub fn make_room(self, canvas: &mut Canvas, rows: u16) -> Rect {
        let height = fitted(rows + 2, self.0.height);
        let band = if self.is_under() {
            layout::split_bottom(self.0, height).1
        } else {
            let band = layout::split_top(self.0, height).0;
            canvas.fill(band, canvas.look.theme.base);
            band
        };
        layout::centered(band, self.width(), height)
    }

    fn width(self) -> u16 {
        fitted(if self.is_under() { WIDEST_UNDER } else { WIDEST_BESIDE }, self.0.width)
    }
}

fn fitted(wanted: u16, room: u16) -> u16 {
    if wanted + LEAST_SHOWN > room { room } else { wanted }
}
