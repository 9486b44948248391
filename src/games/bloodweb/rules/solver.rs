//! The exact solver: branch and bound over purchases, best promise first.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::node_set::NodeSet;
use super::position::Position;
use super::strategy::{self, AutoBuy, Greedy, Line};
use super::web::Web;
use crate::kit::cancel::Cancel;

/// How many purchases a search tries before it gives up its proof.
pub const MAX_STEPS: u64 = 5_000_000;

#[derive(Clone, Debug)]
pub struct Solution {
    pub line: Line,
    /// Whether the search ran to its end, so that no order is better.
    pub proven: bool,
}

/// The best way to play on from `from`. Even unproven, it is as good as any simple strategy.
pub fn solve(web: &Web, from: Position, cancel: Cancel) -> Solution {
    solve_within(web, from, MAX_STEPS, cancel)
}

pub fn solve_within(web: &Web, from: Position, steps: u64, cancel: Cancel) -> Solution {
    let mut bargains: Vec<usize> = web.all().iter().collect();
    bargains.sort_by(|&a, &b| strategy::better_buy_first(web, a, b));
    let mut search = Search {
        web,
        bargains,
        best: Line { order: Vec::new(), end: from },
        order: Vec::new(),
        seen: HashSet::default(),
        steps_left: steps,
        cancel,
    };
    let ceiling = search.ceiling(&from, NodeSet::EMPTY);
    let proven = search.explore(from, ceiling, NodeSet::EMPTY).is_ok();
    let mut line = search.best;
    // Worthless nodes may still be affordable, and a game goes on until none is.
    let rest = Greedy::ByValue.play(web, line.end);
    line.order.extend(rest.order);
    line.end = rest.end;
    if !proven {
        let greedy = Greedy::ALL.map(|greedy| greedy.play(web, from));
        let simple = AutoBuy::ALL.map(|order| order.play(web, from)).into_iter().chain(greedy);
        let better = simple.filter(|other| other.end.value() > line.end.value());
        line = better.max_by_key(|other| other.end.value()).unwrap_or(line);
    }
    Solution { line, proven }
}

struct Stopped;

/// A value that no game from some position exceeds.
#[derive(Clone, Copy)]
struct Ceiling {
    value: u64,
    /// The bargain at which the points ran out, if they did.
    margin: Option<usize>,
}

impl Ceiling {
    /// A worse buy than the margin lowers the ceiling by what its price would have earned there,
    /// less its own value. That rules most purchases out before they are tried.
    fn after_buying(self, web: &Web, node: usize) -> u64 {
        let at_margin = |margin| web.price(node) * web.value(margin) / web.price(margin);
        let waste = self.margin.map_or(0, at_margin).saturating_sub(web.value(node));
        self.value.saturating_sub(waste)
    }
}

struct Search<'a> {
    web: &'a Web,
    /// Every node, best value for its price first.
    bargains: Vec<usize>,
    best: Line,
    order: Vec<usize>,
    /// Owned and open nodes. Many orders lead to the same pair, which fixes all that follows.
    seen: HashSet<(NodeSet, NodeSet), BuildHasherDefault<WordHasher>>,
    steps_left: u64,
    cancel: Cancel<'a>,
}

impl Search<'_> {
    /// Without the Entity the order of purchases does not matter, so once every set with a node
    /// has been tried, that node is `spurned` in the branches that follow.
    fn explore(
        &mut self,
        position: Position,
        ceiling: Ceiling,
        mut spurned: NodeSet,
    ) -> Result<(), Stopped> {
        if position.value() > self.best.end.value() {
            self.best = Line { order: self.order.clone(), end: position };
        }
        if self.cancel.is_set() {
            return Err(Stopped);
        }
        let mut branches = Vec::new();
        for node in (position.frontier() - spurned).iter() {
            if ceiling.after_buying(self.web, node) <= self.best.end.value() {
                continue;
            }
            let Ok(next) = position.buy(self.web, node) else { continue };
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Stopped)?;
            let ceiling = self.ceiling(&next, spurned);
            if ceiling.value > self.best.end.value() {
                branches.push((ceiling, node, next));
            }
        }
        branches.sort_by_key(|&(ceiling, ..)| Reverse(ceiling.value));
        for (ceiling, node, next) in branches {
            let is_promising = ceiling.value > self.best.end.value();
            if is_promising && (!self.web.has_entity() || self.is_new(&next)) {
                self.order.push(node);
                self.explore(next, ceiling, spurned)?;
                self.order.pop();
            }
            if !self.web.has_entity() {
                spurned |= NodeSet::of(node);
            }
        }
        Ok(())
    }

    fn is_new(&mut self, position: &Position) -> bool {
        self.seen.insert((position.owned(), position.open()))
    }

    /// No game from here ends above this: the points left, spent on the best bargains that can
    /// be reached in time, the last of them in part.
    fn ceiling(&self, position: &Position, spurned: NodeSet) -> Ceiling {
        let web = self.web;
        let mut candidates = self.in_time(position, spurned);
        let (mut points, mut value) = (position.points(), position.value());
        for &node in &self.bargains {
            let price = web.price(node);
            if !candidates.contains(node) || price > position.points() {
                continue;
            } else if price > points {
                return Ceiling {
                    value: value + web.value(node) * points / price,
                    margin: Some(node),
                };
            }
            points -= price;
            value += web.value(node);
            // Only one twin can be owned, and one that is no better never beats this one.
            let is_no_better =
                |twin: &usize| web.price(*twin) >= price && web.value(*twin) <= web.value(node);
            candidates = candidates - web.twin(node).into_iter().filter(is_no_better).collect();
        }
        Ceiling { value, margin: None }
    }

    /// The nodes that a straight run could reach before the Entity does. Once it is awake the
    /// most valuable open node goes every turn, whether eaten or bought.
    fn in_time(&self, position: &Position, spurned: NodeSet) -> NodeSet {
        let web = self.web;
        let mut open = position.open() - spurned;
        let mut meals = web.appetite().filter(|&node| position.open().contains(node));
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
