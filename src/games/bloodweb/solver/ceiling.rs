//! Scores that no game from a position can exceed.

use crate::games::bloodweb::rules::entity::Appetite;
use crate::games::bloodweb::rules::node_set::NodeSet;
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::relic::{DRUM_BEAT, FREE_PURCHASE, INCENSE_REFUND, Relic};
use crate::games::bloodweb::rules::turn::{self, Offer};
use crate::games::bloodweb::rules::web::Web;

/// With any of these, a node may outlast its place in the Entity's order or be reached early.
const UPSETTING: [Relic; 5] =
    [Relic::Bridge, Relic::Pepper, Relic::Pollack, Relic::Cake, Relic::Totem];

#[derive(Clone, Copy)]
pub struct Ceiling {
    pub score: u64,
    /// The bargain at which the coins ran out, if they did.
    margin: Option<Offer>,
}

/// Sees every node on its best terms: with each bonus and discount that it could ever get.
pub struct Optimist<'a> {
    web: &'a Web,
    offers: Vec<Offer>,
    /// Every node, best gain for its price first.
    bargains: Vec<usize>,
    /// Whether the Entity, once awake, eats down one list turn by turn.
    is_steady: bool,
}

impl<'a> Optimist<'a> {
    pub fn new(web: &'a Web) -> Self {
        let offer = |node| {
            let can_hold = |when| turn::can_hold(web, when, node);
            let price = turn::discounted(web, web.price(node), can_hold);
            Offer { gain: turn::with_bonuses(web, node, can_hold), price: net(web, price) }
        };
        let offers = Vec::from_iter(web.all().iter().map(offer));
        let mut bargains = Vec::from_iter(web.all().iter());
        bargains.sort_by(|&a, &b| offers[a].better_first(offers[b]));
        let is_upset = UPSETTING.into_iter().any(|relic| web.holds(relic));
        Self {
            web,
            offers,
            bargains,
            is_steady: !is_upset && web.twists().appetite != Appetite::Tiger,
        }
    }

    /// The coins left, spent on the best bargains that can be reached, the last of them in part.
    pub fn ceiling(&self, position: &Position, spurned: NodeSet) -> Ceiling {
        let (web, bought) = (self.web, position.owned().len());
        let mut candidates = self.candidates(position, spurned);
        let most = |of: fn(Offer) -> u64| candidates.iter().map(|n| of(self.offers[n])).max();
        let (mut purse, mut score) = (position.coins(), position.score());
        if web.holds(Relic::Abacus) && bought < FREE_PURCHASE {
            purse += most(|offer| offer.price).unwrap_or(0);
        }
        if web.holds(Relic::Drum) && bought < DRUM_BEAT {
            score += most(|offer| offer.gain).unwrap_or(0);
        }
        let mut coins = purse;
        for &node in &self.bargains {
            let offer @ Offer { gain, price } = self.offers[node];
            if !candidates.contains(node) || price > purse {
                continue;
            } else if price > coins {
                let part = gain.checked_mul(coins).map_or(gain, |product| product / price);
                return Ceiling { score: score + part, margin: Some(offer) };
            }
            coins -= price;
            score += gain;
            // Only one rival can be owned, and one that is no better never beats this one.
            let is_no_better = |rival: &usize| {
                self.offers[*rival].price >= price && self.offers[*rival].gain <= gain
            };
            candidates = candidates - web.rival(node).into_iter().filter(is_no_better).collect();
        }
        Ceiling { score, margin: None }
    }

    /// A purchase lowers the ceiling by what its price would have earned at the margin less its
    /// gain, and by how far it falls short of its best terms. That rules most out untried.
    pub fn after_buying(&self, ceiling: Ceiling, node: usize, offer: Offer) -> u64 {
        let best = self.offers[node];
        // The ceiling has counted the free purchase and the doubled one by themselves.
        let (gain, price) = (offer.gain.min(best.gain), net(self.web, offer.price).max(best.price));
        let at_margin = |price: u64| {
            ceiling.margin.map_or(0, |margin| price.saturating_mul(margin.gain) / margin.price)
        };
        let loss = at_margin(price).max(best.gain + at_margin(price - best.price)) - gain;
        ceiling.score.saturating_sub(loss)
    }

    fn candidates(&self, position: &Position, spurned: NodeSet) -> NodeSet {
        if self.web.holds(Relic::Spring) {
            self.web.all() - position.owned()
        } else if self.is_steady {
            self.in_time(position, spurned)
        } else {
            position.open()
        }
    }

    /// The nodes that a straight run could reach before the Entity does. Once it is awake its
    /// favourite open node goes every turn, whether eaten or bought.
    fn in_time(&self, position: &Position, spurned: NodeSet) -> NodeSet {
        let web = self.web;
        let mut open = position.open() - spurned;
        let mut meals = web.meals().iter().copied().filter(|&node| position.open().contains(node));
        let mut sleeps = position.entity_sleeps(web).unwrap_or(usize::MAX);
        let (mut reached, mut newest) = (NodeSet::EMPTY, position.frontier() & open);
        while !newest.is_empty() {
            reached |= newest;
            match sleeps.checked_sub(1) {
                Some(rest) => sleeps = rest,
                None => open = open - meals.next().into_iter().collect(),
            }
            newest = (web.around(newest) & open) - reached;
        }
        reached
    }
}

/// A price less any refund.
fn net(web: &Web, price: u64) -> u64 {
    if web.holds(Relic::Incense) { price - price * INCENSE_REFUND / 100 } else { price }
}
