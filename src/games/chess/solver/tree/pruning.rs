//! Rules of thumb for where the search may cut corners.

use super::{Node, Tree};
use crate::games::chess::rules::Move;
use crate::games::chess::solver::exchange;
use crate::games::chess::solver::history::Trace;
use crate::games::chess::solver::score::{DECISIVE, Score};
use crate::games::chess::solver::threats::is_besieged;

/// Reductions are added up in such parts of a ply.
pub const PLY: i32 = 64;

/// Eighths of the binary logarithm. In integers, so that every machine searches alike.
static LOGARITHMS: [u8; 64] = {
    let (mut logarithms, mut number) = ([0; 64], 1_u64);
    while number < 64 {
        logarithms[number as usize] = number.pow(8).ilog2() as u8;
        number += 1;
    }
    logarithms
};

impl Tree<'_> {
    /// Gives up on a position that is far too bad, or too good even if the mover were to pass.
    #[inline]
    pub(super) fn prune(&mut self, node: Node, estimate: Score, beta: Score) -> Option<Score> {
        let Node { position, key, ply, depth, expects_cut } = node;
        if depth <= 3 && estimate + 140 + 110 * depth * depth < beta {
            return Some(self.quiesce(node, (beta - 1, beta))).filter(|score| *score < beta);
        }
        if estimate < beta {
            return None;
        }
        let margin = (depth * (36 + 3 * depth) - 34 * Score::from(self.is_improving(ply))).max(15);
        // With pieces around the king, it takes far more to be sure.
        if depth <= 8
            && estimate - margin >= beta
            && (estimate - margin - 500 >= beta || !is_besieged(position))
        {
            return Some(estimate.midpoint(beta));
        }
        // With only pawns, having to move may be the whole trouble.
        let may_pass = !self.memory.frames[ply - 1].played.is_null()
            && position.officers(position.turn()).any();
        if depth < 3 || !may_pass {
            return None;
        }
        let frame = &mut self.memory.frames[ply];
        (frame.played, frame.reduction) = (Trace::default(), 0);
        let (next, depth) =
            (position.after(Move::NULL), depth - 4 - depth / 4 - ((estimate - beta) / 180).min(2));
        self.shared.transpositions.expect(next.key());
        self.keys.push(key);
        let score = -self.search(Node::new(&next, ply + 1, depth, !expects_cut), (-beta, 1 - beta));
        self.keys.pop();
        (score >= beta).then_some(if score > DECISIVE { beta } else { score })
    }
}

/// In parts of a ply. It grows with the logarithms of both.
#[inline]
pub fn late_move_reduction(depth: i32, index: usize) -> i32 {
    let logarithm = |number: usize| i32::from(LOGARITHMS[number.min(63)]);
    11 * PLY / 8 + logarithm(depth as usize) * logarithm(index) / 4
}

/// Whether a quiet move has failed too often elsewhere, or loses material.
#[inline]
pub fn is_hopeless_quiet(
    node: Node,
    step: Move,
    merit: i32,
    reduced: i32,
    is_attacked: bool,
) -> bool {
    (node.depth <= 5 && merit < -3000 * node.depth)
        || (is_attacked && !exchange::wins(node.position, step, -5 - 18 * reduced * reduced))
}

#[inline]
pub fn is_hopeless_capture(Node { position, depth, .. }: Node, step: Move, merit: i32) -> bool {
    depth <= 8 && !exchange::wins(position, step, -65 * depth - merit / 64)
}
