use madang::internals::bloodweb::progress::{Award, Progress};
use madang::internals::bloodweb::rules::paths;
use madang::internals::bloodweb::rules::position::Position;
use madang::internals::bloodweb::rules::stage::{self, Level, Stage};
use madang::internals::bloodweb::rules::turn::Refusal;
use madang::internals::bloodweb::rules::web::Web;
use madang::internals::bloodweb::solver::strategy::AutoBuy;
use serde_json::Value;

use super::{after, ids, make_twin_perks, sketch, web_of};

/// Four cheap nodes at the root. Behind 4 lie 5 and then 6; behind 1 lie 7 and 8.
fn fork(entity: bool) -> Value {
    let cheap = (1, 1, 1);
    let nodes = [cheap, cheap, cheap, cheap, (2, 1, 9), (3, 1, 2), (2, 1, 5), (3, 1, 5)];
    let edges = [[0, 1], [0, 2], [0, 3], [0, 4], [4, 5], [5, 6], [1, 7], [1, 8]];
    sketch(20, entity, &nodes, &edges)
}

fn marked(web: &Web, bought: &[u32]) -> Option<u32> {
    after(web, bought).marked(web).iter().next().map(|node| web.node(node).id)
}

#[test]
fn a_purchase_needs_a_neighbour_and_the_coins() {
    let web = web_of(&sketch(5, false, &[(1, 3, 1), (2, 4, 9)], &[[0, 1], [1, 2]]));
    assert_eq!(after(&web, &[]).buy(&web, 1), Err(Refusal::OutOfReach));
    let position = after(&web, &[1]);
    assert_eq!(position.buy(&web, 0), Err(Refusal::Owned));
    assert_eq!(position.buy(&web, 1), Err(Refusal::Short { by: 2 }));
    assert!(position.is_over(&web));
}

#[test]
fn the_entity_wakes_at_three_nodes_and_eats_after_the_next() {
    let web = web_of(&fork(true));
    assert_eq!(marked(&web, &[1, 2]), None);
    assert_eq!(marked(&web, &[1, 2, 3]), Some(5));
    assert!(after(&web, &[1, 2, 3]).lost(&web).is_empty());
    let position = after(&web, &[1, 2, 3, 4]);
    assert_eq!(ids(&web, position.lost(&web)), [5, 6], "6 is cut off with 5");
    assert_eq!(position.buy(&web, 4), Err(Refusal::Lost));
    assert_eq!(marked(&web_of(&fork(false)), &[1, 2, 3]), None);
}

#[test]
fn buying_the_marked_node_starves_the_entity() {
    let web = web_of(&fork(true));
    assert!(after(&web, &[1, 2, 4, 5]).lost(&web).is_empty());
}

#[test]
fn ties_go_to_the_outer_ring_and_then_the_lowest_id() {
    let mut sketch = fork(true);
    assert_eq!(marked(&web_of(&sketch), &[1, 4, 5]), Some(8));
    sketch["nodes"][6]["ring"] = 3.into();
    assert_eq!(marked(&web_of(&sketch), &[1, 4, 5]), Some(7));
}

#[test]
fn a_perk_wakes_the_entity_and_destroys_its_twin() {
    let mut sketch = fork(true);
    make_twin_perks(&mut sketch, 2, 4);
    let web = web_of(&sketch);
    assert_eq!(ids(&web, after(&web, &[2]).lost(&web)), [4, 5, 6]);
    assert_eq!(marked(&web, &[2]), Some(8));
}

#[test]
fn each_auto_buy_order_follows_its_own_key() {
    let nodes = [(1, 1, 1), (1, 5, 1), (2, 4, 1), (2, 2, 1), (3, 1, 1)];
    let web = web_of(&sketch(99, false, &nodes, &[[0, 1], [0, 2], [1, 3], [2, 4], [3, 5]]));
    let orders =
        AutoBuy::ALL.map(|order| web.ids(&order.play(&web, Position::opening(&web)).order));
    assert_eq!(orders, [[1, 2, 4, 3, 5], [1, 2, 3, 4, 5], [1, 2, 3, 5, 4], [1, 3, 5, 2, 4]]);
}

#[test]
fn the_cheapest_path_is_not_the_shortest_and_skips_what_is_owned() {
    let nodes = [(1, 9, 1), (1, 1, 1), (2, 1, 1), (2, 1, 1)];
    let web = web_of(&sketch(99, false, &nodes, &[[0, 1], [0, 2], [2, 3], [1, 4], [3, 4]]));
    let path = |bought| web.ids(&paths::purchases_to(&web, &after(&web, bought), 3));
    assert_eq!(path(&[]), [2, 3, 4]);
    assert_eq!(path(&[1]), [4]);
    assert_eq!(path(&[1, 4]), [0; 0]);
}

#[test]
fn fifty_levels_lead_to_prestige_and_a_higher_pass_mark() {
    let mut progress = Progress::default();
    for level in stage::levels(0) {
        progress.advance(&Award { level: Some(level), ..Award::default() });
        assert_eq!(progress.next(), level);
        for stars in [2, 1] {
            progress.advance(&Award { level: Some(level), stars, ..Award::default() });
        }
    }
    assert_eq!(progress.stars_in_round(0), 100);
    assert_eq!(progress.next(), Level { number: 1, prestige: 1 });
    assert_eq!(Stage::Full.star_shares(), [70, 90, 100]);
    assert_eq!(Stage::Level(progress.next()).star_shares(), [75, 90, 100]);
}

#[test]
fn a_level_stays_marked_until_its_stars_are_matched_without_hints() {
    let (mut progress, level) = (Progress::default(), Level { number: 1, prestige: 0 });
    for (stars, hinted, is_marked) in
        [(1, false, false), (2, true, true), (1, false, true), (2, false, false), (2, true, false)]
    {
        progress.advance(&Award { level: Some(level), stars, hinted, ..Award::default() });
        assert_eq!(progress.is_hinted(level), is_marked, "{stars} {hinted}");
    }
}
