//! The rules of one purchase: what may be bought, and what the twins and the Entity take for it.

use super::node_set::NodeSet;
use super::web::Web;

/// The Entity wakes when this many nodes are owned, if no perk woke it before.
const WAKES_AT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Owned,
    Lost,
    OutOfReach,
    Short { by: u64 },
}

/// A web between two purchases. Methods take the web that the position was started on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    owned: NodeSet,
    /// Neither owned nor lost.
    open: NodeSet,
    /// The open nodes next to the root or to an owned one.
    frontier: NodeSet,
    points: u64,
    value: u64,
}

impl Position {
    pub fn opening(web: &Web) -> Self {
        let (open, frontier) = (web.all(), web.first());
        Self { owned: NodeSet::EMPTY, open, frontier, points: web.budget(), value: 0 }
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

    /// What is left of the budget.
    pub fn points(&self) -> u64 {
        self.points
    }

    pub fn value(&self) -> u64 {
        self.value
    }

    pub fn spent(&self, web: &Web) -> u64 {
        web.budget() - self.points
    }

    pub fn lost(&self, web: &Web) -> NodeSet {
        web.all() - self.open - self.owned
    }

    pub fn affordable(&self, web: &Web) -> NodeSet {
        self.frontier.iter().filter(|&node| web.price(node) <= self.points).collect()
    }

    pub fn is_over(&self, web: &Web) -> bool {
        self.affordable(web).is_empty()
    }

    /// At most how many purchases the Entity still sleeps through; `None` if there is no Entity.
    pub fn entity_sleeps(&self, web: &Web) -> Option<usize> {
        let owns_perk = !(self.owned & web.perks()).is_empty();
        let purchases = if owns_perk { 0 } else { WAKES_AT.saturating_sub(self.owned.len()) };
        web.has_entity().then_some(purchases)
    }

    /// The node that the Entity eats after the next purchase, unless that is the one bought.
    pub fn marked(&self, web: &Web) -> Option<usize> {
        self.entity_sleeps(web).filter(|&purchases| purchases == 0)?;
        web.appetite().find(|&node| self.open.contains(node))
    }

    pub fn buy(&self, web: &Web, node: usize) -> Result<Self, Refusal> {
        if self.owned.contains(node) {
            return Err(Refusal::Owned);
        } else if !self.open.contains(node) {
            return Err(Refusal::Lost);
        } else if !self.frontier.contains(node) {
            return Err(Refusal::OutOfReach);
        } else if web.price(node) > self.points {
            return Err(Refusal::Short { by: web.price(node) - self.points });
        }
        let gone: NodeSet =
            [Some(node), web.twin(node), self.marked(web)].into_iter().flatten().collect();
        let frontier = (self.frontier | web.neighbours(node)) & (self.open - gone);
        Ok(Self {
            owned: self.owned | NodeSet::of(node),
            open: web.spread(frontier, self.open - gone),
            frontier,
            points: self.points - web.price(node),
            value: self.value + web.value(node),
        })
    }

    /// This position and the one after each purchase, as far as the order is legal.
    pub fn trail(&self, web: &Web, order: &[usize]) -> Vec<Self> {
        let mut order = order.iter();
        std::iter::successors(Some(*self), |last| last.buy(web, *order.next()?).ok()).collect()
    }
}
