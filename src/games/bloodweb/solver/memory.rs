//! The positions that a search has been through. Many orders lead to the same one.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::games::bloodweb::rules::entity::Boss;
use crate::games::bloodweb::rules::node_set::NodeSet;
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::relic::{Effect, Relic, When};
use crate::games::bloodweb::rules::web::Web;

/// All that decides what can follow, besides the coins: the owned, open and eaten nodes, and
/// the last purchase with the jump.
type Key = (NodeSet, NodeSet, NodeSet, u64);

pub struct Memory {
    /// The coins of the latest visit, and the most that it could have added to its score.
    visits: HashMap<Key, (u64, u64), BuildHasherDefault<WordHasher>>,
    /// What no rule of the web looks at is left out of the key, so that more orders meet.
    minds_last: bool,
    minds_eaten: bool,
}

impl Memory {
    pub fn new(web: &Web) -> Self {
        let asks = |conditions: &[When]| {
            web.twists().relics.iter().any(|relic| match relic.effect() {
                Effect::Bonus(when, _) | Effect::Discount(when, _) => conditions.contains(&when),
                Effect::Own => false,
            })
        };
        Self {
            visits: HashMap::default(),
            minds_last: asks(&[When::Chained, When::Rising, When::SameKind, When::SameRing])
                || web.is_under(Boss::Fickle),
            minds_eaten: asks(&[When::BesideMeal, When::Revives]) || web.holds(Relic::Pollack),
        }
    }

    /// A score that cannot be exceeded from here, if the search has been here with no fewer coins.
    pub fn recall(&self, web: &Web, position: &Position) -> Option<u64> {
        let &(coins, rest) = self.visits.get(&self.key(web, position))?;
        (coins >= position.coins()).then_some(position.score() + rest)
    }

    pub fn note(&mut self, web: &Web, position: &Position, ceiling: u64) {
        self.visits.insert(self.key(web, position), (position.coins(), ceiling - position.score()));
    }

    fn key(&self, web: &Web, position: &Position) -> Key {
        let eaten = if self.minds_eaten { position.eaten() } else { NodeSet::EMPTY };
        let last = if self.minds_last { position.last().unwrap_or(0) as u64 } else { 0 };
        (position.owned(), position.open(), eaten, last << 1 | u64::from(position.can_jump(web)))
    }
}

/// Multiplies words together; the standard hasher would cost as much as the rest of a step.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(self.0 ^ word) * GOLDEN_RATIO;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
