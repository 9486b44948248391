use madang::internals::bloodweb::generator;
use madang::internals::bloodweb::rules::position::Position;
use madang::internals::bloodweb::rules::web::{Plan, Twists, Web};
use madang::internals::bloodweb::solver::strategy::Greedy;
use madang::internals::random;
use proptest::prelude::*;

use crate::support::seeded_cases;

type Point = (f64, f64);

fn woven(level: Option<u32>, seed: u64) -> Web {
    generator::weave(level, &mut random::seeded(seed)).unwrap()
}

fn point(web: &Web, id: u32) -> Point {
    web.index_of(id).map_or((0.0, 0.0), |node| {
        let (ring, angle) = (f64::from(web.node(node).ring), web.node(node).angle.to_radians());
        (ring * angle.cos(), ring * angle.sin())
    })
}

fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
}

fn distance_to_edge(p: Point, [a, b]: [Point; 2]) -> f64 {
    let (dx, dy) = (b.0 - a.0, b.1 - a.1);
    let along = (((p.0 - a.0) * dx + (p.1 - a.1) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    (p.0 - a.0 - along * dx).hypot(p.1 - a.1 - along * dy)
}

fn ring_sizes(web: &Web) -> [usize; 3] {
    [1, 2, 3].map(|ring| web.nodes().iter().filter(|node| node.ring == ring).count())
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn no_edge_crosses_another_or_runs_through_a_node(level in 1..=50_u32, seed: u64) {
        let web = woven(Some(level), seed);
        let edges = Plan::from(web.clone()).edges;
        for edge in &edges {
            let [a, b] = edge.map(|id| point(&web, id));
            for id in (0..=web.nodes().len() as u32).filter(|id| !edge.contains(id)) {
                prop_assert!(distance_to_edge(point(&web, id), [a, b]) > 0.3);
            }
            for other in edges.iter().filter(|other| !other.iter().any(|id| edge.contains(id))) {
                let [c, d] = other.map(|id| point(&web, id));
                let straddles = |a, b, c, d| turn(a, b, c) * turn(a, b, d) < -1e-9;
                prop_assert!(!(straddles(a, b, c, d) && straddles(c, d, a, b)));
            }
        }
    }

    #[test]
    fn rings_and_degrees_keep_their_limits(level in 1..=50_u32, seed: u64) {
        let web = woven(Some(level), seed);
        prop_assert!(matches!(ring_sizes(&web), [6, 8..=12, 8..=12]));
        for (index, node) in web.nodes().iter().enumerate() {
            prop_assert_eq!(web.first().contains(index), node.ring == 1);
            let edges_to = |ring| web.neighbours(index).iter().filter(|&n| web.node(n).ring == ring).count();
            let counts = [node.ring - 1, node.ring, node.ring + 1].map(edges_to);
            prop_assert!(counts.iter().all(|&count| count <= 2));
            prop_assert_eq!(counts.iter().sum::<usize>(), web.neighbours(index).len());
        }
    }
}

#[test]
fn full_webs_hold_the_stated_items() {
    let mut seen = [[0_u32; 5]; 3];
    for web in (0..1000).map(|seed| woven(None, seed)) {
        assert_eq!((ring_sizes(&web), web.budget(), web.has_entity()), ([6, 12, 12], 30_000, true));
        assert_eq!(web.perks().len(), 4);
        assert_eq!(web.nodes().iter().filter(|node| node.wish).count(), 4);
        for node in web.nodes() {
            assert!(node.ring > 1 || !(node.perk || node.wish));
            assert_eq!(node.twin.is_some(), node.perk);
            let item = (node.price, node.value - 8 * u32::from(node.wish));
            if node.perk {
                assert_eq!(item, (4000, 15));
            } else {
                let rarity = node.rarity as usize;
                assert_eq!(item, [(2000, 1), (2500, 2), (3250, 4), (4000, 7), (5000, 12)][rarity]);
                seen[node.ring as usize - 1][rarity] += 1;
            }
        }
    }
    let stated = [[55, 30, 15, 0, 0], [30, 30, 25, 12, 3], [15, 20, 28, 24, 13]];
    for (counts, percents) in seen.iter().zip(stated) {
        let total: u32 = counts.iter().sum();
        for (count, percent) in counts.iter().zip(percents) {
            assert!((count * 1000 / total).abs_diff(percent * 10) < 20, "{seen:?}");
        }
    }
}

#[test]
fn the_campaign_grows_and_soon_defeats_greed() {
    let mut last_budget = 0;
    for level in 1..=50 {
        let (web, best) = generator::deal(Some(level), level.into()).unwrap();
        assert!(best.proven && web.budget() > last_budget, "level {level}");
        last_budget = web.budget();
        let has_wishes = web.nodes().iter().any(|node| node.wish);
        let rules = [has_wishes, !web.perks().is_empty(), web.has_entity()];
        assert_eq!(rules, [level >= 2, level >= 3, level >= 4]);
        assert_eq!(web.twists().boss.is_some(), level % 10 == 0);
        if level > 6 && level % 5 == 1 {
            let five_before = generator::campaign::twists(level - 5);
            assert_ne!(
                web.twists(),
                Twists { boss: web.twists().boss, ..five_before },
                "level {level}"
            );
        }
        for greedy in Greedy::ALL.into_iter().filter(|_| level > 6) {
            assert!(greedy.play(&web, Position::opening(&web)).end.score() < best.line.end.score());
        }
    }
}

#[test]
fn a_seed_deals_the_same_web_everywhere() {
    let deal = |level| serde_json::to_string(&generator::deal(level, 1).unwrap().0).unwrap();
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("bloodweb_seed_1", [None, Some(5)].map(deal).join("\n"));
    });
}
