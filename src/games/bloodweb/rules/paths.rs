//! Cheapest paths, by Dijkstra's algorithm over node prices.

use super::node_set::NodeSet;
use super::position::Position;
use super::web::Web;

/// The cheapest way to a node.
#[derive(Clone, Copy)]
pub struct Way {
    /// The node's own price included.
    pub cost: u64,
    /// The node before it; `None` where the way starts.
    pub from: Option<usize>,
}

/// For each node, the cheapest way from the root that passes only through `owned` nodes.
pub fn from_root(web: &Web, owned: NodeSet) -> Vec<Option<Way>> {
    search(web, web.first(), owned)
}

/// The purchases that lead to `goal` for the lowest listed prices; empty if it is owned or lost.
pub fn purchases_to(web: &Web, position: &Position, goal: usize) -> Vec<usize> {
    let ways = search(web, position.frontier(), position.open());
    let goal = position.open().contains(goal).then_some(goal);
    let mut path: Vec<usize> = std::iter::successors(goal, |&node| ways[node]?.from).collect();
    path.reverse();
    path
}

fn search(web: &Web, start: NodeSet, through: NodeSet) -> Vec<Option<Way>> {
    let mut ways = vec![None; web.nodes().len()];
    for node in start.iter() {
        ways[node] = Some(Way { cost: web.price(node), from: None });
    }
    let mut waiting = through;
    while let Some((cost, from)) =
        waiting.iter().filter_map(|node| ways[node].map(|way: Way| (way.cost, node))).min()
    {
        waiting = waiting - NodeSet::of(from);
        // Every edge into a node costs the same, so the first way found to it is the cheapest.
        for node in web.neighbours(from).iter() {
            ways[node].get_or_insert(Way { cost: cost + web.price(node), from: Some(from) });
        }
    }
    ways
}
