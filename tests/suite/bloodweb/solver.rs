//! The solver against an unpruned search that shares no code with the game.

use std::cmp::Reverse;

use madang::internals::bloodweb::rules::entity::{Appetite, Boss};
use madang::internals::bloodweb::rules::items::Rarity;
use madang::internals::bloodweb::rules::position::Position;
use madang::internals::bloodweb::rules::relic::{Relic, Relics};
use madang::internals::bloodweb::rules::run::Run;
use madang::internals::bloodweb::rules::stage::Stage;
use madang::internals::bloodweb::rules::web::{Node, Plan, Web};
use madang::internals::bloodweb::solver::review;
use madang::internals::bloodweb::solver::strategy::{AutoBuy, Greedy};
use madang::internals::bloodweb::{generator, solver};
use madang::internals::cancel::Cancel;
use madang::internals::random;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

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

/// Any Entity and boss, and from one to five relics, on a small web with every kind of node.
fn twisted_web(seed: u64) -> Web {
    let (mut plan, random) = (Plan::from(small_web(seed)), &mut random::stream(seed, 1));
    plan.nodes.truncate(8);
    let count = plan.nodes.len() as u32;
    plan.edges.retain(|edge| edge.iter().all(|&id| id <= count));
    plan.budget *= 500;
    for node in &mut plan.nodes {
        node.twin = node.twin.filter(|&twin| twin <= count);
        (node.price, node.wish) = (node.price * 500, random.random_bool(0.3));
        node.angle = f64::from(30 * random.random_range(0..4));
        node.rarity = *Rarity::ALL[..3].choose(random).unwrap();
    }
    let relics = random.random_range(1..=5);
    plan.twists.relics = (0..relics).map(|_| *Relic::ALL.choose(random).unwrap()).collect();
    if plan.entity {
        plan.twists.appetite = *Appetite::ALL.choose(random).unwrap();
        plan.twists.boss = Boss::ALL.get(random.random_range(0..12)).copied();
    }
    Web::new(plan).unwrap()
}

/// Tries every order. The rules themselves are tested in `relics`.
fn unpruned(web: &Web, from: &Position) -> u64 {
    let turn = from.turn(web);
    let ends = turn.reach().iter().filter_map(|node| turn.buy(node).ok());
    ends.map(|next| unpruned(web, &next)).max().unwrap_or(from.score())
}

#[track_caller]
fn assert_exact(web: &Web) {
    let opening = Position::opening(web);
    let best = solver::solve(web, opening, Cancel::NEVER);
    assert!(best.proven && best.line.end.is_over(web));
    assert_eq!(best.line.end.score(), unpruned(web, &opening), "{}", serde_json::json!(web));
    assert_eq!(opening.trail(web, &best.line.order).last(), Some(&best.line.end));
}

/// A web of a run with `relic` and three others, and a budget small enough to try every order.
fn run_web(relic: Relic, seed: u64, budget: u64) -> Web {
    let random = &mut random::seeded(seed);
    let others = Relics::from_iter((0..3).map(|_| *Relic::ALL.choose(random).unwrap()));
    let web =
        generator::run::weave(Run { seed, rank: 1 }, seed as usize % 9, 0, others.with(relic), 0);
    Web::new(Plan { budget, ..web.unwrap().into() }).unwrap()
}

#[test]
fn it_is_exact_under_any_relics_entity_and_boss() {
    (0..1500).for_each(|seed| assert_exact(&twisted_web(seed)));
    (0..).zip(Relic::ALL).for_each(|(seed, relic)| assert_exact(&run_web(relic, seed, 7_000)));
}

#[test]
#[ignore = "takes minutes; run with --release"]
fn it_is_exact_on_many_more_webs() {
    (0..100_000).for_each(|seed| assert_exact(&twisted_web(seed)));
    let relics = Relic::ALL.into_iter().cycle();
    (0..280).zip(relics).for_each(|(seed, relic)| assert_exact(&run_web(relic, seed, 13_000)));
}

fn simple_values(web: &Web) -> Vec<u64> {
    let opening = Position::opening(web);
    let greedy = Greedy::ALL.map(|greedy| greedy.play(web, opening));
    let lines = AutoBuy::ALL.map(|order| order.play(web, opening)).into_iter().chain(greedy);
    lines.map(|line| line.end.score()).collect()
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
        prop_assert_eq!(best.line.end.score(), Plain::after(&web.clone().into(), &moves).best());
        moves.extend(web.ids(&best.line.order));
        prop_assert_eq!(after(&web, &moves), best.line.end);
        prop_assert!(best.line.end.is_over(&web));
    }

    #[test]
    fn the_review_finds_the_first_purchase_that_loses_par(seed: u64) {
        let web = small_web(seed);
        let (opening, plan) = (Position::opening(&web), Plan::from(web.clone()));
        let order = AutoBuy::Nearest.play(&web, opening).order;
        let moves = web.ids(&order);
        let round = solver::solve(&web, opening, Cancel::NEVER).into_round(Stage::Own, web.clone());
        let keeps_par = |moves: &[u32]| Plain::after(&plan, moves).best() == round.par.score;
        let slip = review::find_slip(&round, &order, Cancel::NEVER);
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
        assert_eq!(Plain::after(&web.into(), &first).best(), best.line.end.score());
    }
}

#[test]
fn no_strategy_beats_it_even_when_it_is_stopped() {
    for seed in 0..100 {
        let (web, best) = generator::deal(None, seed).unwrap();
        let stopped = solver::solve_within(&web, Position::opening(&web), 10, Cancel::NEVER);
        assert!(best.proven && !stopped.proven);
        assert!(stopped.line.end.score() <= best.line.end.score());
        assert!(simple_values(&web).iter().all(|&value| value <= stopped.line.end.score()));
    }
}
