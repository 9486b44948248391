//! Drawing: the board at every size, the score sheet, and how they share a window.

pub mod board;
pub mod graph;
pub mod moves;
pub mod names;
pub mod notation;
mod palette;
pub mod player;
pub mod preview;
pub mod result;
pub mod training;
pub mod wording;

use board::Scale;
use ratatui::layout::Rect;

use crate::ui::{Look, layout};

const NARROWEST_SIDE: u16 = 33;
const WIDEST_SIDE: u16 = 46;
const GAP: u16 = 2;
/// Beside a small board, the side is still this tall.
const LOWEST_SIDE: u16 = 22;

/// Where things go on every screen with a board.
pub struct Stage {
    pub scale: Scale,
    pub board: Rect,
    pub far_player: Rect,
    /// Beside the board, between the players.
    pub side: Rect,
    pub near_player: Rect,
}

impl Stage {
    /// Gives each player one row.
    pub fn new(area: Rect) -> Self {
        Self::with_players(area, 1)
    }

    /// In a tall window, also gives each player a tray for what they have taken.
    pub fn with_trays(area: Rect, look: &Look) -> Self {
        let small = Self::new(area);
        let has_room = small.side.height >= 30 && look.has_pixels();
        if has_room { Self::with_players(area, 1 + player::TRAY_ROWS) } else { small }
    }

    fn with_players(area: Rect, player_rows: u16) -> Self {
        let scale = Scale::largest(area.width.saturating_sub(NARROWEST_SIDE + GAP), area.height);
        let (width, height) = scale.size();
        let side_width =
            area.width.saturating_sub(width + GAP + 2).clamp(NARROWEST_SIDE, WIDEST_SIDE);
        let whole = layout::centered(area, width + GAP + side_width, height.max(LOWEST_SIDE));
        let (left, rest) = layout::split_left(whole, width);
        let (far_player, rest) = layout::split_top(layout::split_left(rest, GAP).1, player_rows);
        let (side, near_player) = layout::split_bottom(rest, player_rows);
        Self { scale, board: layout::centered(left, width, height), far_player, side, near_player }
    }
}
