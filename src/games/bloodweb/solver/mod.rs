//! The exact solver: branch and bound over purchases, best promise first.

pub mod autoplay;
mod ceiling;
mod memory;
pub mod review;
pub mod strategy;

use std::cmp::Reverse;

use ceiling::{Ceiling, Optimist};
use memory::Memory;
use strategy::{AutoBuy, Greedy, Line};

use super::rules::node_set::NodeSet;
use super::rules::position::Position;
use super::rules::round::{Par, Round};
use super::rules::stage::Stage;
use super::rules::turn::Offer;
use super::rules::web::Web;
use crate::kit::cancel::Cancel;

/// How many purchases a search tries before it gives up its proof.
pub const MAX_STEPS: u64 = 5_000_000;

#[derive(Clone, Debug)]
pub struct Solution {
    pub line: Line,
    /// Whether the search ran to its end, so that no order is better.
    pub proven: bool,
}

impl Solution {
    /// The round whose par this is.
    pub fn into_round(self, stage: Stage, web: Web) -> Round {
        let (score, order) = (self.line.end.score(), web.ids(&self.line.order));
        Round { stage, web, par: Par { score, order, proven: self.proven }, quota: None }
    }
}

/// The best way to play on from `from`. Even unproven, it is as good as any simple strategy.
pub fn solve(web: &Web, from: Position, cancel: Cancel) -> Solution {
    solve_within(web, from, MAX_STEPS, cancel)
}

pub fn solve_within(web: &Web, from: Position, steps: u64, cancel: Cancel) -> Solution {
    let mut search = Search {
        web,
        optimist: Optimist::new(web),
        is_orderless: !web.has_entity() && web.twists().relics.is_empty(),
        best: Line { order: Vec::new(), end: from },
        order: Vec::new(),
        memory: Memory::new(web),
        steps_left: steps,
        cancel,
    };
    let ceiling = search.optimist.ceiling(&from, NodeSet::EMPTY);
    let proven = search.explore(from, ceiling, NodeSet::EMPTY).is_ok();
    let mut line = search.best;
    // Worthless nodes may still be affordable, and a game goes on until none is.
    let rest = Greedy::ByValue.play(web, line.end);
    line.order.extend(rest.order);
    line.end = rest.end;
    if !proven {
        let greedy = Greedy::ALL.map(|greedy| greedy.play(web, from));
        let simple = AutoBuy::ALL.map(|order| order.play(web, from)).into_iter().chain(greedy);
        let better = simple.filter(|other| other.end.score() > line.end.score());
        line = better.max_by_key(|other| other.end.score()).unwrap_or(line);
    }
    Solution { line, proven }
}

struct Stopped;

struct Search<'a> {
    web: &'a Web,
    optimist: Optimist<'a>,
    /// Whether only the set of purchases matters, and not their order.
    is_orderless: bool,
    best: Line,
    order: Vec<usize>,
    memory: Memory,
    steps_left: u64,
    cancel: Cancel<'a>,
}

impl Search<'_> {
    /// Returns a score that no game from `position` exceeds. Where order does not matter, once
    /// every set with a node has been tried, that node is `spurned` in the branches that follow.
    fn explore(
        &mut self,
        position: Position,
        ceiling: Ceiling,
        mut spurned: NodeSet,
    ) -> Result<u64, Stopped> {
        if position.score() > self.best.end.score() {
            self.best = Line { order: self.order.clone(), end: position };
        }
        if self.cancel.is_set() {
            return Err(Stopped);
        }
        let (turn, mut branches) = (position.turn(self.web), Vec::new());
        let mut highest = position.score();
        for node in (turn.reach() - spurned).iter() {
            let Ok(price) = turn.check(node) else { continue };
            let offer = Offer { gain: turn.gain(node), price };
            let mut most = self.optimist.after_buying(ceiling, node, offer);
            if most > self.best.end.score() {
                self.steps_left = self.steps_left.checked_sub(1).ok_or(Stopped)?;
                let next = turn.pay(node, offer);
                let ceiling = self.optimist.ceiling(&next, spurned);
                most = ceiling.score;
                if most > self.best.end.score() {
                    branches.push((ceiling, node, next));
                    continue;
                }
            }
            highest = highest.max(most);
        }
        branches.sort_by_key(|&(ceiling, ..)| Reverse(ceiling.score));
        for (ceiling, node, next) in branches {
            let recalled = self.memory.recall(self.web, &next);
            let mut most = recalled.map_or(ceiling.score, |known| known.min(ceiling.score));
            if most > self.best.end.score() {
                self.order.push(node);
                most = most.min(self.explore(next, ceiling, spurned)?);
                self.order.pop();
                if !self.is_orderless {
                    self.memory.note(self.web, &next, most);
                }
            }
            highest = highest.max(most);
            if self.is_orderless {
                spurned |= NodeSet::of(node);
            }
        }
        Ok(highest)
    }
}
