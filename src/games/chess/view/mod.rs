//! Drawing: the board at every size, the score sheet, and how they share a window.

mod art;
pub mod board;
pub mod moves;
pub mod names;
pub mod outcome;
mod palette;
pub mod player;
pub mod preview;
pub mod wording;

use board::Scale;
use ratatui::layout::Rect;

use crate::ui::layout;

const NARROWEST_SIDE: u16 = 33;
const WIDEST_SIDE: u16 = 46;
const GAP: u16 = 2;

/// Where things go on the game's screen and on the review's.
pub struct Stage {
    pub scale: Scale,
    pub far_player: Rect,
    pub board: Rect,
    pub near_player: Rect,
    /// Beside the board, and as tall as it is with the players.
    pub side: Rect,
}

impl Stage {
    pub fn new(area: Rect) -> Self {
        let scale = Scale::largest(
            area.width.saturating_sub(NARROWEST_SIDE + GAP),
            area.height.saturating_sub(2),
        );
        let (width, height) = scale.size();
        let side_width =
            area.width.saturating_sub(width + GAP + 2).clamp(NARROWEST_SIDE, WIDEST_SIDE);
        let whole = layout::centered(area, width + GAP + side_width, height + 2);
        let (left, rest) = layout::split_left(whole, width);
        let beside_labels = layout::split_left(left, board::LABEL_WIDTH).1;
        Self {
            scale,
            far_player: layout::row(beside_labels, 0),
            board: layout::inset(left, 0, 1),
            near_player: layout::row(beside_labels, height + 1),
            side: layout::split_left(rest, GAP).1,
        }
    }
}
