//! The terms of a run: nine webs over three nights, at one of five ranks.

use serde::{Deserialize, Serialize};

pub const WEBS: usize = 9;
pub const WEBS_A_NIGHT: usize = 3;
pub const RANKS: u32 = 5;
/// The most coins that pass from one web to the next.
pub const MOST_SAVINGS: u64 = 6_000;

const QUOTAS: [u64; WEBS] = [28, 36, 42, 56, 66, 72, 86, 94, 98];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    /// From 1 to [`RANKS`]. Each keeps the hardships of those below.
    pub rank: u32,
}

impl Run {
    pub fn exists(self) -> bool {
        (1..=RANKS).contains(&self.rank)
    }

    /// The quota of a web, counted from 0, unless its par is lower.
    pub fn full_quota(self, web: usize) -> u64 {
        if self.rank >= 2 { QUOTAS[web] * 11 / 10 } else { QUOTAS[web] }
    }

    /// The coins that each web adds to the savings.
    pub fn income(self) -> u64 {
        if self.rank >= 3 { 18_000 } else { 20_000 }
    }

    pub fn slots(self) -> usize {
        if self.rank >= 4 { 3 } else { 4 }
    }

    pub fn has_boss(self, web: usize) -> bool {
        self.rank >= 5 || (web + 1).is_multiple_of(WEBS_A_NIGHT)
    }
}
