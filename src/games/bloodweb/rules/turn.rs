//! The rules of one purchase: what may be bought, what it costs and scores, and what is lost for it.

use super::entity::{Boss, STOLEN_COINS, TOLL_PERCENT};
use super::items::{Kind, Rarity};
use super::node_set::NodeSet;
use super::position::Position;
use super::relic::{
    DRUM_BEAT, Effect, FREE_PURCHASE, GONG_BONUS, INCENSE_REFUND, Relic, Relics, When,
};
use super::web::Web;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Owned,
    Lost,
    OutOfReach,
    /// By the rule of this boss.
    Forbidden(Boss),
    Short {
        by: u64,
    },
}

/// What a purchase scores and costs.
#[derive(Clone, Copy)]
pub struct Offer {
    pub gain: u64,
    pub price: u64,
}

impl Offer {
    /// Orders offers by gain for their price, free ones first.
    pub fn better_first(self, other: Self) -> std::cmp::Ordering {
        let cross = |a: Self, b: Self| u128::from(a.gain) * u128::from(b.price);
        (self.price > 0).cmp(&(other.price > 0)).then(cross(other, self).cmp(&cross(self, other)))
    }
}

pub struct Turn<'a> {
    web: &'a Web,
    position: &'a Position,
    marked: NodeSet,
    reach: NodeSet,
}

impl<'a> Turn<'a> {
    pub(super) fn new(web: &'a Web, position: &'a Position) -> Self {
        let mut reach = position.frontier;
        if position.can_jump(web) {
            reach |= web.around(reach) & position.open;
        }
        Self { web, position, marked: position.marked(web), reach }
    }

    /// The nodes that are near enough to buy.
    pub fn reach(&self) -> NodeSet {
        self.reach
    }

    /// The nodes that can be bought.
    pub fn choices(&self) -> NodeSet {
        self.reach.iter().filter(|&node| self.check(node).is_ok()).collect()
    }

    pub fn price(&self, node: usize) -> u64 {
        if self.is_free() {
            return 0;
        }
        let mut price = self.web.price(node);
        if self.web.is_under(Boss::Toll) {
            price += price * TOLL_PERCENT * self.position.owned.len() as u64 / 100;
        }
        discounted(self.web, price, |when| self.holds(when, node))
    }

    /// What buying `node` adds to the score.
    pub fn gain(&self, node: usize) -> u64 {
        let gain = with_bonuses(self.web, node, |when| self.holds(when, node));
        if self.is_doubled() { 2 * gain } else { gain }
    }

    /// The terms that `node` has now, or if it is out of reach those that it is sure to have.
    pub fn offer(&self, node: usize) -> Offer {
        if self.reach.contains(node) {
            return Offer { gain: self.gain(node), price: self.price(node) };
        }
        let holds = |when: When| when.is_fixed() && can_hold(self.web, when, node);
        Offer {
            gain: with_bonuses(self.web, node, holds),
            price: discounted(self.web, self.web.price(node), holds),
        }
    }

    /// The relics that would change the price or the gain of `node`.
    pub fn at_work(&self, node: usize) -> Relics {
        let is_at_work = |relic: &Relic| match (relic, relic.effect()) {
            (_, Effect::Bonus(when, _) | Effect::Discount(when, _)) => self.holds(when, node),
            (Relic::Abacus, _) => self.is_free(),
            (Relic::Drum, _) => self.is_doubled(),
            (Relic::Bridge, _) => (self.reach - self.position.frontier).contains(node),
            (Relic::Incense, _) => self.holds(When::Feeds, node),
            _ => false,
        };
        self.web.twists().relics.iter().filter(is_at_work).collect()
    }

    pub fn buy(&self, node: usize) -> Result<Position, Refusal> {
        Ok(self.pay(node, Offer { price: self.check(node)?, gain: self.gain(node) }))
    }

    /// A purchase that has been checked, on the terms that this turn gave for it.
    pub fn pay(&self, node: usize, Offer { gain, price }: Offer) -> Position {
        let (web, before) = (self.web, self.position);
        let (owned, meal) = (before.owned | NodeSet::of(node), self.meal(node));
        let (eaten, standing, touched);
        if web.holds(Relic::Spring) && self.holds(When::Revives, node) {
            eaten = meal;
            standing =
                web.all() - owned - meal - owned.iter().filter_map(|n| web.rival(n)).collect();
            touched = web.first() | web.around(owned);
        } else {
            eaten = before.eaten | meal;
            standing = before.open - owned - meal - web.rival(node).into_iter().collect();
            touched = before.frontier | web.neighbours(node);
        }
        let mut coins = before.coins - price;
        if !meal.is_empty() && web.holds(Relic::Incense) {
            coins += price * INCENSE_REFUND / 100;
        }
        if web.is_under(Boss::Thief) {
            coins = coins.saturating_sub(STOLEN_COINS * meal.len() as u64);
        }
        Position {
            owned,
            open: web.spread(touched, standing),
            frontier: touched & standing,
            eaten,
            coins,
            score: before.score + gain,
            last: Some(node as u8),
            has_jumped: before.has_jumped || !before.frontier.contains(node),
        }
    }

    /// The price, if `node` can be bought.
    pub fn check(&self, node: usize) -> Result<u64, Refusal> {
        let position = self.position;
        if position.owned.contains(node) {
            return Err(Refusal::Owned);
        } else if !position.open.contains(node) {
            return Err(Refusal::Lost);
        } else if !self.reach.contains(node) {
            return Err(Refusal::OutOfReach);
        }
        match self.web.twists().boss {
            Some(boss @ Boss::Jealous) if self.marked.contains(node) => {
                Err(Refusal::Forbidden(boss))
            }
            Some(boss @ Boss::Fickle) if self.holds(When::SameKind, node) => {
                Err(Refusal::Forbidden(boss))
            }
            _ => match self.price(node) {
                price if price > position.coins => {
                    Err(Refusal::Short { by: price - position.coins })
                }
                price => Ok(price),
            },
        }
    }

    fn holds(&self, when: When, node: usize) -> bool {
        let (web, position) = (self.web, self.position);
        let last = position.last();
        match when {
            When::Chained => last.is_some_and(|last| web.neighbours(last).contains(node)),
            When::Rising => last.is_some_and(|last| web.value(node) > web.value(last)),
            When::SameKind => last.is_some_and(|last| web.alike(last).contains(node)),
            When::SameRing => last.is_some_and(|last| web.node(last).ring == web.node(node).ring),
            When::Unwatched => self.marked.is_empty(),
            When::Feeds => !self.meal(node).is_empty(),
            When::Revives => !position.eaten.is_empty() && can_hold(web, when, node),
            When::NewKind => !web.alike(node).meets(position.owned),
            When::Marked => self.marked.contains(node),
            When::BesideMeal => web.neighbours(node).meets(position.eaten),
            _ => can_hold(web, when, node),
        }
    }

    fn meal(&self, node: usize) -> NodeSet {
        let stalls = self.web.holds(Relic::Pepper) && can_hold(self.web, When::Common, node);
        if stalls { NodeSet::EMPTY } else { self.marked - NodeSet::of(node) }
    }

    fn is_free(&self) -> bool {
        self.web.holds(Relic::Abacus) && self.position.owned.len() + 1 == FREE_PURCHASE
    }

    fn is_doubled(&self) -> bool {
        self.web.holds(Relic::Drum) && self.position.owned.len() + 1 == DRUM_BEAT
    }
}

/// False if the condition holds for `node` in no position of the web.
pub fn can_hold(web: &Web, when: When, node: usize) -> bool {
    let item = web.node(node);
    match when {
        When::InnerRing => item.ring == 1,
        When::OuterRing => item.ring == web.outer_ring(),
        When::Common => item.kind() == Kind::Item(Rarity::Common),
        When::MiddleRing => (2..web.outer_ring()).contains(&item.ring),
        When::Perk => item.kind() == Kind::Perk,
        When::Revives => item.kind() == Kind::Item(Rarity::Rare),
        When::Wished => item.wish,
        When::Rising => web.nodes().iter().any(|other| other.value < item.value),
        When::Marked | When::BesideMeal | When::Feeds => web.has_entity(),
        When::Always
        | When::Chained
        | When::SameKind
        | When::SameRing
        | When::NewKind
        | When::Unwatched => true,
    }
}

/// The value of `node` with the bonus of every held relic whose condition `holds`.
pub fn with_bonuses(web: &Web, node: usize, holds: impl Fn(When) -> bool) -> u64 {
    let echo = if web.holds(Relic::Gong) { GONG_BONUS } else { 0 };
    let bonuses = web.twists().relics.iter().map(|relic| match relic.effect() {
        Effect::Bonus(when, bonus) if holds(when) => bonus + echo,
        Effect::Discount(when, _) if echo > 0 && holds(when) => echo,
        _ => 0,
    });
    web.value(node) + bonuses.sum::<u64>()
}

/// `price` less the discount of every held relic whose condition `holds`.
pub fn discounted(web: &Web, price: u64, holds: impl Fn(When) -> bool) -> u64 {
    web.twists().relics.iter().fold(price, |price, relic| match relic.effect() {
        Effect::Discount(when, percent) if holds(when) => price - price * percent / 100,
        _ => price,
    })
}
