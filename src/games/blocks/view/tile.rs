//! What a cell can show. Each kind has a figure or pattern of its own, so none needs its colour.

use crate::games::blocks::rules::State;
use crate::games::blocks::rules::cells::{Cells, Spot};
use crate::games::blocks::rules::piece::Color;

#[derive(Clone, Copy)]
pub enum Tile {
    /// Every other one is shaded, as on a chessboard.
    Empty {
        is_shaded: bool,
        is_tense: bool,
    },
    Silk(Color),
    Gem,
    Ice {
        is_cracked: bool,
        has_gem: bool,
    },
    Stone,
    Cracker,
    Held(Color),
    /// Of a held piece that does not fit, over a free cell.
    Blocked,
    /// Of a held piece, over a filled cell.
    Clash,
    /// Of a piece in the hand that fits nowhere.
    Stuck,
}

#[derive(Clone, Copy)]
pub enum Shine {
    Plain,
    /// In a line that a piece of this colour is about to clear.
    Lit(Color),
    /// So much of the way to white.
    Flash(f32),
}

impl Tile {
    pub const ICE: Self = Self::Ice { is_cracked: false, has_gem: false };

    /// `None` for a free cell.
    pub fn at(state: &State, spot: Spot) -> Option<Self> {
        let (terrain, has) = (state.terrain, |cells: Cells| cells & spot.cell() != 0);
        let ice = Self::Ice { is_cracked: has(terrain.cracked), has_gem: has(terrain.gems) };
        let special = [
            (terrain.frozen(), ice),
            (terrain.gems, Self::Gem),
            (terrain.stones, Self::Stone),
            (terrain.crackers, Self::Cracker),
        ];
        let found = special.into_iter().find(|(cells, _)| has(*cells)).map(|(_, tile)| tile);
        found.or_else(|| state.color_at(spot).map(Self::Silk))
    }
}
