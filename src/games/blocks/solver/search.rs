//! A beam search over every order of the hand.

use super::evaluation::Weights;
use crate::games::blocks::rules::board::Board;
use crate::games::blocks::rules::cells::{Spot, bits, neighbours};
use crate::games::blocks::rules::fit::{self, Shapes, Step};
use crate::games::blocks::rules::piece::HAND_SIZE;
use crate::games::blocks::rules::shape::Shape;

/// How many boards are kept after the first, second and third piece, for each set of pieces left.
#[derive(Clone, Copy)]
pub struct Beam([usize; HAND_SIZE]);

impl Beam {
    pub const GLANCE: Self = Self([1, 2, 1]);
    pub const NARROW: Self = Self([6, 12, 12]);
    pub const WIDE: Self = Self([20, 56, 32]);
}

pub struct Plan {
    pub steps: Vec<Step>,
    /// What the steps leave.
    pub board: Board,
    pub cost: i32,
    /// Whether they place the whole hand.
    pub is_complete: bool,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    cost: i32,
    steps: [Step; HAND_SIZE],
}

/// Boards compete only with those that have the same pieces left to take. Otherwise the beam
/// would fill up with plans that put off the awkward piece.
struct Group {
    rest: Shapes,
    nodes: Vec<Node>,
}

/// At least one plan, best first. They place the whole hand whenever that can be done.
pub fn search(board: Board, shapes: Shapes, weights: &Weights, beam: Beam) -> Vec<Plan> {
    let root = Node { board, cost: 0, steps: Default::default() };
    let (mut layer, mut depth) = (vec![Group { rest: shapes, nodes: vec![root] }], 0);
    let count = shapes.iter().flatten().count();
    for &width in &beam.0[HAND_SIZE - count..] {
        let mut next = next_layer(&layer, depth, weights);
        if next.iter().all(|group| group.nodes.is_empty()) {
            break;
        }
        next.iter_mut().for_each(|group| keep_best(&mut group.nodes, width));
        (layer, depth) = (next, depth + 1);
    }
    let plan = |steps: &[Step], board: Board| Plan {
        steps: steps.to_vec(),
        board,
        cost: weights.quick_cost(board) + weights.slow_cost(board),
        is_complete: steps.len() == count,
    };
    // The only ways through may all have fallen outside the beam.
    if depth < count
        && let Some(steps) = fit::arrangement(board, shapes)
    {
        return vec![plan(&steps, board_after(board, shapes, &steps))];
    }
    let finalists = layer.iter().flat_map(|group| &group.nodes);
    let mut plans = Vec::from_iter(finalists.map(|node| plan(&node.steps[..depth], node.board)));
    plans.sort_by_key(|plan| plan.cost);
    plans
}

fn next_layer(layer: &[Group], depth: usize, weights: &Weights) -> Vec<Group> {
    let mut next: Vec<Group> = Vec::new();
    for group in layer {
        for (slot, shape, rest) in fit::choices(group.rest) {
            let mut nodes = Vec::new();
            for node in &group.nodes {
                for bit in snug_places(node.board, shape) {
                    let (board, mut steps) = (node.board.fill(shape.cells() << bit).0, node.steps);
                    steps[depth] = Step { slot, corner: Spot::of_bit(bit) };
                    nodes.push(Node { board, cost: weights.quick_cost(board), steps });
                }
            }
            match next.iter_mut().find(|group| group.rest == rest) {
                Some(group) => group.nodes.append(&mut nodes),
                None => next.push(Group { rest, nodes }),
            }
        }
    }
    next
}

/// A piece that touches nothing is hardly ever best, and can always slide until it does touch.
fn snug_places(board: Board, shape: Shape) -> impl Iterator<Item = u32> {
    let shore = neighbours(board.filled()) | board.size().rim();
    bits(board.room_for(shape)).filter(move |bit| shape.cells() << bit & shore != 0)
}

/// The same board is often reached in several orders, and would crowd the others out.
fn keep_best(nodes: &mut Vec<Node>, width: usize) {
    let rank = |node: &Node| (node.cost, node.board, node.steps);
    let enough = width * HAND_SIZE;
    if nodes.len() > enough {
        nodes.select_nth_unstable_by_key(enough, rank);
        nodes.truncate(enough);
    }
    nodes.sort_unstable_by_key(rank);
    nodes.dedup_by_key(|node| node.board);
    nodes.truncate(width);
}

fn board_after(board: Board, shapes: Shapes, steps: &[Step]) -> Board {
    let footprints = steps
        .iter()
        .filter_map(|step| board.footprint(shapes[usize::from(step.slot)]?, step.corner));
    footprints.fold(board, |board, cells| board.fill(cells).0)
}
