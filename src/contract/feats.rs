//! What a player has achieved in a game, as the records and the menu show it.

use super::{Game, Sitting};
use crate::text::Text;

pub struct Achievement<G: Game> {
    /// `game.name`; it is stored, so it never changes.
    pub id: &'static str,
    /// At most 22 columns.
    pub title: Text,
    /// At most 50 columns.
    pub how: Text,
    /// Asked after every change, and after progress has advanced. Never after autoplay.
    pub is_earned: fn(&G, &Sitting<G>) -> bool,
}

/// An [`Achievement`] that is reached by counting, so the records show how near it is.
pub struct Milestone<G: Game> {
    pub id: &'static str,
    pub title: Text,
    pub how: Text,
    pub tally: fn(&G::Progress) -> Tally,
}

/// A game's place in the picture on the menu, and how much of it the player has filled.
#[derive(Clone, Copy)]
pub struct Plot {
    pub place: Place,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Syllables are written on a board in the house.
    Hall,
    /// A patchwork is dyed on the washing line.
    Line,
    /// Pawns gather beside a chessboard.
    Table,
    /// Talismans are tied up around a web.
    Tree,
    /// Chicks join the hen, one for each of the tally.
    Run,
}

/// So many of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub have: usize,
    pub of: usize,
}

impl Tally {
    pub fn new(have: usize, of: usize) -> Self {
        Self { have: have.min(of), of }
    }

    pub fn is_full(self) -> bool {
        self.have == self.of
    }

    /// How many of `slots` it fills: one as soon as it is begun, and all only when it is full.
    pub fn share(self, slots: usize) -> usize {
        if self.is_full() {
            return slots;
        }
        (self.have * slots.saturating_sub(1)).div_ceil(self.of)
    }
}
