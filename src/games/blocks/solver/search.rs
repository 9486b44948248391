//! A beam search over every order of the hand.

use super::evaluation::Weights;
use crate::games::blocks::rules::board::Board;
use crate::games::blocks::rules::cells::{Spot, bits, neighbours};
use crate::games::blocks::rules::fit::{self, Shapes, Step};
use crate::games::blocks::rules::piece::HAND_SIZE;

/// How many boards are kept after the first, second and third piece.
#[derive(Clone, Copy)]
pub struct Beam([usize; HAND_SIZE]);

impl Beam {
    pub const NARROW: Self = Self([16, 32, 12]);
    pub const WIDE: Self = Self([96, 256, 64]);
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
    rest: Shapes,
    steps: [Step; HAND_SIZE],
}

/// The best plan within the beam. It places the whole hand whenever that can be done.
pub fn search(board: Board, shapes: Shapes, weights: &Weights, beam: Beam) -> Plan {
    let root = Node { board, cost: 0, rest: shapes, steps: Default::default() };
    let (mut nodes, mut depth) = (vec![root], 0);
    let count = shapes.iter().flatten().count();
    for width in &beam.0[HAND_SIZE - count..] {
        let children = expand(&nodes, depth, weights);
        if children.is_empty() {
            break;
        }
        (nodes, depth) = (best_distinct(children, *width), depth + 1);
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
        return plan(&steps, board_after(board, shapes, &steps));
    }
    let finalists = nodes.iter().map(|node| plan(&node.steps[..depth], node.board));
    finalists.min_by_key(|plan| plan.cost).unwrap_or_else(|| plan(&[], board))
}

fn expand(nodes: &[Node], depth: usize, weights: &Weights) -> Vec<Node> {
    let mut children = Vec::new();
    for node in nodes {
        // A piece that touches nothing is hardly ever the best, and can always slide until it does.
        let shore = neighbours(node.board.filled()) | node.board.size().rim();
        for (slot, shape, rest) in fit::choices(node.rest) {
            for bit in bits(node.board.room_for(shape)) {
                let cells = shape.cells() << bit;
                if cells & shore != 0 {
                    let (board, mut steps) = (node.board.fill(cells).0, node.steps);
                    steps[depth] = Step { slot, corner: Spot::of_bit(bit) };
                    // Cells still in the hand count too, or small pieces would always go first.
                    let owed: u32 = rest.iter().flatten().map(|shape| shape.area()).sum();
                    let cost = weights.quick_cost(board) + OWED_CELL_COST * owed as i32;
                    children.push(Node { board, cost, rest, steps });
                }
            }
        }
    }
    children
}

const OWED_CELL_COST: i32 = 200;

/// The same board is often reached in several orders, and would crowd the others out.
fn best_distinct(mut nodes: Vec<Node>, width: usize) -> Vec<Node> {
    let rank = |node: &Node| (node.cost, node.board, node.steps);
    let enough = width * HAND_SIZE;
    if nodes.len() > enough {
        nodes.select_nth_unstable_by_key(enough, rank);
        nodes.truncate(enough);
    }
    nodes.sort_unstable_by_key(rank);
    nodes.dedup_by_key(|node| (node.board, node.rest));
    nodes.truncate(width);
    nodes
}

fn board_after(board: Board, shapes: Shapes, steps: &[Step]) -> Board {
    let footprints = steps
        .iter()
        .filter_map(|step| board.footprint(shapes[usize::from(step.slot)]?, step.corner));
    footprints.fold(board, |board, cells| board.fill(cells).0)
}
