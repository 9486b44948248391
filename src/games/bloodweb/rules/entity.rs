//! The Entities: what each likes to eat, and the rules that bosses add.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use super::web::Node;

/// The Entity wakes when this many nodes are owned, if no perk woke it before.
pub const WAKES_AT: usize = 3;
/// By how many percent of the listed price each purchase raises prices under [`Boss::Toll`].
pub const TOLL_PERCENT: u64 = 4;
/// What [`Boss::Thief`] takes with each meal.
pub const STOLEN_COINS: u64 = 750;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Appetite {
    /// The highest value.
    #[default]
    Glutton,
    /// The highest value on the frontier.
    Tiger,
    /// The lowest price.
    Rat,
    /// The most value for its price.
    Goblin,
    /// The outermost ring.
    Serpent,
    /// Relics, then the wish list.
    Fox,
}

impl Appetite {
    pub const ALL: [Self; 6] =
        [Self::Glutton, Self::Tiger, Self::Rat, Self::Goblin, Self::Serpent, Self::Fox];

    pub fn is_plain(&self) -> bool {
        *self == Self::Glutton
    }

    /// The nodes as it wants them. Ties go to the higher value, the outer ring and the lowest id.
    pub fn order(self, nodes: &[Node]) -> Vec<usize> {
        let cross = |a: &Node, b: &Node| u64::from(a.value) * u64::from(b.price.max(1));
        let liking = |a: &Node, b: &Node| match self {
            Self::Glutton | Self::Tiger => Ordering::Equal,
            Self::Rat => b.price.cmp(&a.price),
            Self::Goblin => cross(a, b).cmp(&cross(b, a)),
            Self::Serpent => a.ring.cmp(&b.ring),
            Self::Fox => (a.relic.is_some(), a.wish).cmp(&(b.relic.is_some(), b.wish)),
        };
        let mut order = Vec::from_iter(0..nodes.len());
        order.sort_by(|&first, &second| {
            let (a, b) = (&nodes[second], &nodes[first]);
            liking(a, b).then((a.value, a.ring).cmp(&(b.value, b.ring)))
        });
        order
    }
}

/// The nodes as a baited Entity wants them: the outer ring from its lowest value up, relics last.
pub fn scraps(nodes: &[Node]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..nodes.len());
    order.sort_by_key(|&n| (nodes[n].relic.is_some(), Reverse(nodes[n].ring), nodes[n].value));
    order
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boss {
    /// Awake from the start.
    Sleepless,
    /// Prices rise with each purchase.
    Toll,
    /// Each meal costs coins.
    Thief,
    /// Two purchases in a row may not be of one kind.
    Fickle,
    /// What it has marked cannot be bought.
    Jealous,
    /// Two meals a turn.
    Ravenous,
}

impl Boss {
    /// Two for each night of a run, in order.
    pub const ALL: [Self; 6] =
        [Self::Sleepless, Self::Toll, Self::Thief, Self::Fickle, Self::Jealous, Self::Ravenous];
}
