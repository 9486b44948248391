//! What nodes hold: rarities with their prices and values.

use serde::{Deserialize, Serialize};

pub const PERK_PRICE: u32 = 4_000;
pub const PERK_VALUE: u32 = 15;
pub const WISH_BONUS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Epic,
    Mythic,
}

impl Rarity {
    pub const ALL: [Self; 5] = [Self::Common, Self::Uncommon, Self::Rare, Self::Epic, Self::Mythic];

    pub fn price(self) -> u32 {
        [2_000, 2_500, 3_250, 4_000, 5_000][self as usize]
    }

    pub fn value(self) -> u32 {
        [1, 2, 4, 7, 12][self as usize]
    }

    /// The highest rarity that `price` would pay for.
    pub fn costing(price: u32) -> Self {
        Self::ALL.into_iter().rfind(|rarity| rarity.price() <= price).unwrap_or(Self::Common)
    }
}

/// What a node looks like, and what relics mean by its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Item(Rarity),
    Perk,
    Relic,
}
