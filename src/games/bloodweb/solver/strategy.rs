//! Ways of buying that never look ahead: the four auto-buy orders, and a greedy player.

use std::cmp::Reverse;

use crate::games::bloodweb::rules::paths;
use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::web::Web;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoBuy {
    Nearest,
    NearestPath,
    Dijkstra,
    Cheapest,
}

impl AutoBuy {
    pub const ALL: [Self; 4] = [Self::Nearest, Self::NearestPath, Self::Dijkstra, Self::Cheapest];

    /// As the command line spells it.
    pub fn name(self) -> &'static str {
        ["nearest", "nearest-path", "dijkstra", "cheapest"][self as usize]
    }

    /// The affordable node with the lowest key, and of those the lowest id.
    pub fn pick(self, web: &Web, position: &Position) -> Option<usize> {
        let ways = paths::from_root(web, position.owned());
        let turn = position.turn(web);
        turn.choices().iter().min_by_key(|&node| {
            let (ring, price) = (web.node(node).ring, turn.price(node));
            let path_cost = ways[node].map_or(u64::MAX, |way| way.cost);
            match self {
                Self::Nearest => (ring, price),
                Self::NearestPath => (ring, path_cost),
                Self::Dijkstra => (0, path_cost),
                Self::Cheapest => (0, price),
            }
        })
    }

    pub fn play(self, web: &Web, from: Position) -> Line {
        Line::play_out(web, from, |position| self.pick(web, position))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Greedy {
    ByValue,
    ByValueForPrice,
}

impl Greedy {
    pub const ALL: [Self; 2] = [Self::ByValue, Self::ByValueForPrice];

    pub fn play(self, web: &Web, from: Position) -> Line {
        Line::play_out(web, from, |position| {
            let turn = position.turn(web);
            let choices = turn.choices().iter();
            match self {
                Self::ByValue => {
                    choices.min_by_key(|&node| (Reverse(turn.gain(node)), turn.price(node)))
                }
                Self::ByValueForPrice => {
                    choices.min_by(|&a, &b| turn.offer(a).better_first(turn.offer(b)))
                }
            }
        })
    }
}

/// Purchases up to the end of a game, and where they end.
#[derive(Clone, Debug)]
pub struct Line {
    pub order: Vec<usize>,
    pub end: Position,
}

impl Line {
    fn play_out(web: &Web, from: Position, pick: impl Fn(&Position) -> Option<usize>) -> Self {
        let mut line = Self { order: Vec::new(), end: from };
        while let Some(node) = pick(&line.end)
            && let Ok(next) = line.end.buy(web, node)
        {
            line.order.push(node);
            line.end = next;
        }
        line
    }
}
