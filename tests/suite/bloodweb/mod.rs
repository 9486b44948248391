//! The Bloodweb: its rules, generator, solver, files and screens.

mod files;
mod generator;
mod rules;
mod screens;
mod solver;

use madang::internals::bloodweb::node_set::NodeSet;
use madang::internals::bloodweb::position::Position;
use madang::internals::bloodweb::web::Web;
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
