//! The solver against an unpruned search that shares no code with the game.

use std::cmp::Reverse;

use madang::internals::bloodweb::campaign::Stage;
use madang::internals::bloodweb::position::Position;
use madang::internals::bloodweb::round::Setup;
use madang::internals::bloodweb::strategy::{AutoBuy, Greedy};
use madang::internals::bloodweb::web::{Node, Plan, Web};
use madang::internals::bloodweb::{generator, solver};
use madang::internals::cancel::Cancel;
use madang::internals::random;
use proptest::prelude::*;
use rand::RngExt;

use super::{after, make_twin_perks, sketch, web_of};
use crate::support::seeded_cases;

/// The rules, written out plainly over lists of ids.
#[derive(Clone)]
struct Plain<'a> {
    plan: &'a Plan,
    owned: Vec<&'a Node>,
    open: Vec<&'a Node>,
}

impl<'a> Plain<'a> {
    fn after(plan: &'a Plan, moves: &[u32]) -> Self {
        let start = Self { plan, owned: Vec::new(), open: plan.nodes.iter().collect() };
        moves.iter().fold(start, |game, &id| game.buy(&plan.nodes[id as usize - 1]))
    }

    fn touches(&self, node: &Node, others: &[&Node]) -> bool {
        let is_among = |id| id == 0 || others.iter().any(|other| other.id == id);
        let joins =
            |&[a, b]: &[u32; 2]| (a == node.id && is_among(b)) || (b == node.id && is_among(a));
        self.plan.edges.iter().any(joins)
    }

    fn buy(&self, node: &'a Node) -> Self {
        let is_awake = self.owned.len() >= 3 || self.owned.iter().any(|node| node.perk);
        let marked = self.open.iter().max_by_key(|node| (node.value, node.ring, Reverse(node.id)));
        let eaten = marked.filter(|_| self.plan.entity && is_awake).map(|node| node.id);
        let mut next = self.clone();
        next.owned.push(node);
        next.open.retain(|other| ![Some(node.id), node.twin, eaten].contains(&Some(other.id)));
        let mut joined = next.owned.clone();
        while let Some(at) = next.open.iter().position(|node| self.touches(node, &joined)) {
            joined.push(next.open.remove(at));
        }
        next.open = joined.split_off(next.owned.len());
        next
    }

    fn best(&self) -> u64 {
        let total = |of: fn(&Node) -> u32| self.owned.iter().map(|n| u64::from(of(n))).sum::<u64>();
        let points = self.plan.budget - total(|node| node.price);
        let can_buy =
            |node: &&&Node| u64::from(node.price) <= points && self.touches(node, &self.owned);
        let ends = self.open.iter().filter(can_buy).map(|node| self.buy(node).best());
        ends.max().unwrap_or_else(|| total(|node| node.value))
    }
}

/// Up to ten nodes, with free and worthless ones, and twins that differ.
fn small_web(seed: u64) -> Web {
    let mut random = random::seeded(seed);
    let count = random.random_range(4..=10);
    let mut number = |below: u32| random.random_range(0..below);
    let nodes = Vec::from_iter((0..count).map(|_| (1 + number(3), number(7), number(10))));
    let mut edges = Vec::from_iter((1..=count).map(|id| [number(id), id]));
    edges.extend(
        (0..number(4))
            .map(|_| 1 + number(count))
            .collect::<Vec<_>>()
            .into_iter()
            .map(|id| [number(id), id]),
    );
    let mut sketch = sketch(number(24), number(3) > 0, &nodes, &edges);
    for pair in 0..number(3) as usize {
        make_twin_perks(&mut sketch, count as usize - pair, count as usize - 3 + pair);
    }
    web_of(&sketch)
}

fn simple_values(web: &Web) -> Vec<u64> {
    let opening = Position::opening(web);
    let greedy = Greedy::ALL.map(|greedy| greedy.play(web, opening));
    let lines = AutoBuy::ALL.map(|order| order.play(web, opening)).into_iter().chain(greedy);
    lines.map(|line| line.end.value()).collect()
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn it_equals_unpruned_search_from_any_position(seed: u64, played in 0..4_usize) {
        let web = small_web(seed);
        let mut moves = web.ids(&AutoBuy::Cheapest.play(&web, Position::opening(&web)).order);
        moves.truncate(played);
        let best = solver::solve(&web, after(&web, &moves), Cancel::NEVER);
        prop_assert!(best.proven);
        prop_assert_eq!(best.line.end.value(), Plain::after(&web.clone().into(), &moves).best());
        moves.extend(web.ids(&best.line.order));
        prop_assert_eq!(after(&web, &moves), best.line.end);
        prop_assert!(best.line.end.is_over(&web));
    }

    #[test]
    fn the_review_finds_the_first_purchase_that_loses_par(seed: u64) {
        let web = small_web(seed);
        let (opening, plan) = (Position::opening(&web), Plan::from(web.clone()));
        let moves = web.ids(&AutoBuy::Nearest.play(&web, opening).order);
        let setup = Setup::new(Stage::Own, web.clone(), &solver::solve(&web, opening, Cancel::NEVER));
        let keeps_par = |moves: &[u32]| Plain::after(&plan, moves).best() == setup.par.value;
        let slip = setup.find_slip(&moves, Cancel::NEVER);
        prop_assert_eq!(slip.map(|slip| slip.after), (0..moves.len()).find(|&at| !keeps_par(&moves[..=at])));
        if let Some(slip) = slip {
            prop_assert!(keeps_par(&[&moves[..slip.after], &[slip.better]].concat()));
        }
    }
}

#[test]
fn it_equals_unpruned_search_on_a_dealt_web_with_the_entity() {
    for seed in 0..3 {
        let (web, best) = generator::deal(Some(4), seed).unwrap();
        let first = web.ids(&best.line.order[..1]);
        assert_eq!(Plain::after(&web.into(), &first).best(), best.line.end.value());
    }
}

#[test]
fn no_strategy_beats_it_even_when_it_is_stopped() {
    for seed in 0..100 {
        let (web, best) = generator::deal(None, seed).unwrap();
        let stopped = solver::solve_within(&web, Position::opening(&web), 10, Cancel::NEVER);
        assert!(best.proven && !stopped.proven);
        assert!(stopped.line.end.value() <= best.line.end.value());
        assert!(simple_values(&web).iter().all(|&value| value <= stopped.line.end.value()));
    }
}
