//! The Bloodweb: its rules, generator, solver, files and screens.

mod files;
mod generator;
mod relics;
mod rules;
mod runs;
mod screens;
mod solver;

use madang::driver::{Driver, Lang};
use madang::internals::bloodweb::rules::node_set::NodeSet;
use madang::internals::bloodweb::rules::position::Position;
use madang::internals::bloodweb::rules::web::Web;
use serde_json::{Value, json};

/// A web from `(ring, price, value)`, with ids from 1.
fn sketch(budget: u32, entity: bool, nodes: &[(u32, u32, u32)], edges: &[[u32; 2]]) -> Value {
    let nodes = (1..).zip(nodes).map(|(id, (ring, price, value))| {
        json!({"id": id, "ring": ring, "angle": id * 50, "price": price, "value": value})
    });
    json!({"budget": budget, "entity": entity, "nodes": Vec::from_iter(nodes), "edges": edges})
}

fn make_twin_perks(sketch: &mut Value, one: usize, other: usize) {
    for (id, twin) in [(one, other), (other, one)] {
        sketch["nodes"][id - 1]["perk"] = true.into();
        sketch["nodes"][id - 1]["twin"] = twin.into();
    }
}

fn web_of(sketch: &Value) -> Web {
    Web::try_from(sketch.clone()).unwrap()
}

fn after(web: &Web, ids: &[u32]) -> Position {
    let buy = |position: Position, &id| position.buy(web, web.index_of(id).unwrap()).unwrap();
    ids.iter().fold(Position::opening(web), buy)
}

fn ids(web: &Web, nodes: NodeSet) -> Vec<u32> {
    web.ids(&Vec::from_iter(nodes.iter()))
}

/// Buys with `keys` until the result panel is up.
fn finish<'a>(game: &'a mut Driver, keys: &str) -> &'a mut Driver {
    let has_ended = (0..30).any(|_| game.keys(keys).screen().contains("Esc Result"));
    assert!(has_ended, "the game does not end:\n{}", game.screen());
    game.stall(1000).wait(10).stall(2000).wait(10)
}

/// Nothing is cut off, in either language, in the smallest window and the smallest roomy one.
#[track_caller]
fn assert_fits(game: &mut Driver) {
    for lang in [Lang::Korean, Lang::English] {
        game.restyle(|look| look.lang = lang);
        for (columns, rows) in [(80, 24), (112, 37)] {
            assert_eq!(game.frame_at(columns, rows).1, [""; 0], "{}", game.screen());
        }
    }
}
