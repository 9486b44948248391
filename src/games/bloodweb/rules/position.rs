//! A web between two purchases.

use super::entity::{Appetite, Boss, WAKES_AT};
use super::node_set::NodeSet;
use super::relic::{BAITED_MEALS, LULLABY_TURNS, POUCH_COINS, Relic};
use super::turn::{Refusal, Turn};
use super::web::Web;

/// Methods take the web that the position was started on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) owned: NodeSet,
    /// Neither owned nor lost.
    pub(super) open: NodeSet,
    /// The open nodes next to the root or to an owned one.
    pub(super) frontier: NodeSet,
    /// The lost nodes that the Entity took itself.
    pub(super) eaten: NodeSet,
    pub(super) coins: u64,
    pub(super) score: u64,
    pub(super) last: Option<u8>,
    pub(super) has_jumped: bool,
}

impl Position {
    pub fn opening(web: &Web) -> Self {
        Self {
            owned: NodeSet::EMPTY,
            open: web.all(),
            frontier: web.first(),
            eaten: NodeSet::EMPTY,
            coins: Self::purse(web),
            score: 0,
            last: None,
            has_jumped: false,
        }
    }

    /// The coins that a web starts with.
    pub fn purse(web: &Web) -> u64 {
        web.budget() + if web.holds(Relic::Pouch) { POUCH_COINS } else { 0 }
    }

    pub fn owned(&self) -> NodeSet {
        self.owned
    }

    pub fn open(&self) -> NodeSet {
        self.open
    }

    pub fn frontier(&self) -> NodeSet {
        self.frontier
    }

    pub fn eaten(&self) -> NodeSet {
        self.eaten
    }

    pub fn coins(&self) -> u64 {
        self.coins
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    /// The latest purchase.
    pub fn last(&self) -> Option<usize> {
        self.last.map(usize::from)
    }

    pub fn can_jump(&self, web: &Web) -> bool {
        web.holds(Relic::Bridge) && !self.has_jumped
    }

    pub fn spent(&self, web: &Web) -> u64 {
        Self::purse(web) - self.coins
    }

    pub fn lost(&self, web: &Web) -> NodeSet {
        web.all() - self.open - self.owned
    }

    pub fn is_over(&self, web: &Web) -> bool {
        self.turn(web).choices().is_empty()
    }

    /// At most how many purchases the Entity still sleeps through; `None` if there is no Entity.
    pub fn entity_sleeps(&self, web: &Web) -> Option<usize> {
        let starts_awake = web.is_under(Boss::Sleepless) || web.holds(Relic::Rooster);
        let usual = if starts_awake { 0 } else { WAKES_AT };
        let wakes_at = if web.holds(Relic::Lullaby) {
            usual + LULLABY_TURNS
        } else if self.owned.meets(web.perks()) {
            0
        } else {
            usual
        };
        web.has_entity().then(|| wakes_at.saturating_sub(self.owned.len()))
    }

    /// What the Entity eats after the next purchase, except for the node bought.
    pub fn marked(&self, web: &Web) -> NodeSet {
        let rests = web.holds(Relic::Cake) && self.owned.len().is_multiple_of(2);
        if rests || self.entity_sleeps(web) != Some(0) {
            return NodeSet::EMPTY;
        }
        let is_baited = web.holds(Relic::Pollack) && self.eaten.len() < BAITED_MEALS;
        let prey = if web.holds(Relic::Totem) {
            self.open - self.frontier
        } else if web.twists().appetite == Appetite::Tiger && !is_baited {
            self.frontier
        } else {
            self.open
        };
        let order = if is_baited { web.scraps() } else { web.meals() };
        let mouths = if web.is_under(Boss::Ravenous) { 2 } else { 1 };
        order.iter().copied().filter(|&node| prey.contains(node)).take(mouths).collect()
    }

    /// What may be bought now, and on what terms.
    pub fn turn<'a>(&'a self, web: &'a Web) -> Turn<'a> {
        Turn::new(web, self)
    }

    pub fn buy(&self, web: &Web, node: usize) -> Result<Self, Refusal> {
        self.turn(web).buy(node)
    }

    /// This position and the one after each purchase, as far as the order is legal.
    pub fn trail(&self, web: &Web, order: &[usize]) -> Vec<Self> {
        let mut order = order.iter();
        std::iter::successors(Some(*self), |last| last.buy(web, *order.next()?).ok()).collect()
    }
}
