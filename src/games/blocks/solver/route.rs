//! The way to a level's goal: a search one piece at a time through the fixed hands. It keeps the
//! nearest boards of each step, and if it never had to drop one, finding nothing is a proof.

use std::cmp::Reverse;

use super::distance;
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::board::Board;
use crate::games::blocks::rules::cells::{Spot, bits};
use crate::games::blocks::rules::fit::{self, Shapes};
use crate::games::blocks::rules::level::Goal;
use crate::games::blocks::rules::moves::{Placement, Setup};
use crate::games::blocks::rules::piece::{Dealt, HAND_SIZE};
use crate::games::blocks::rules::shape::Shape;
use crate::games::blocks::rules::terrain::Terrain;
use crate::kit::cancel::Cancel;

#[derive(Clone, Copy)]
pub struct Effort {
    /// How many boards are kept after each piece, for each set of pieces left in the hand.
    width: usize,
    /// Whether to go on once a board had to be dropped.
    may_drop: bool,
}

impl Effort {
    /// For pars and hints.
    pub const BEAM: Self = Self { width: 40, may_drop: true };
    /// Gives up as soon as it can no longer prove a loss.
    pub const PROOF: Self = Self { width: 3000, may_drop: false };
}

#[derive(Debug, PartialEq, Eq)]
pub enum Finding {
    Win(Vec<Placement>),
    /// Proved: no way wins.
    Lost,
    /// With the first move of the way that got furthest.
    Unknown(Option<Placement>),
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    terrain: Terrain,
    rest: Shapes,
    step: Step,
}

/// Small, since most are dropped before their board is needed again.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    guess: u32,
    parent: u32,
    slot: u8,
    bit: u8,
}

/// The steps that leave the same pieces in the hand.
struct Group {
    rest: Shapes,
    cells_to_come: u32,
    steps: Vec<(Step, Shape)>,
}

pub fn search(setup: &Setup, state: &State, effort: Effort, cancel: Cancel) -> Finding {
    let (Some(goal), Some(limit)) = (state.goal, state.limit) else {
        return Finding::Unknown(None);
    };
    if state.is_won() {
        return Finding::Win(Vec::new());
    }
    let (board, terrain) = (state.board, state.terrain);
    let mut layers =
        vec![vec![Node { board, terrain, rest: state.shapes(), step: Step::default() }]];
    let (mut later, mut is_whole) = (setup.hands_after(state.hands), true);
    for pieces_after in (0..(limit - state.pieces) as usize).rev() {
        let layer = &layers[layers.len() - 1];
        let groups = match expand(goal, layer, |rest| cells_to_come(rest, later, pieces_after)) {
            Ok(groups) => groups,
            Err(winning) => return Finding::Win(line_to(winning, &layers)),
        };
        let mut next = Vec::new();
        for group in groups {
            is_whole &= keep_nearest(group, layer, effort.width, &mut next);
        }
        if cancel.is_set() || !(is_whole || effort.may_drop) {
            return Finding::Unknown(None);
        }
        if next.is_empty() {
            break;
        }
        if let ([hand, others @ ..], true) = (later, next[0].rest == [None; HAND_SIZE]) {
            next.iter_mut().for_each(|node| node.rest = hand.map(|piece| Some(piece.shape)));
            later = others;
        }
        layers.push(next);
    }
    if is_whole {
        return Finding::Lost;
    }
    let nearest = layers.pop().into_iter().flatten().map(|node| node.step).min();
    Finding::Unknown(nearest.and_then(|step| line_to(step, &layers).first().copied()))
}

/// Every step from a layer that leaves the goal within reach, or as the error one that wins.
fn expand(
    goal: Goal,
    layer: &[Node],
    cells_to_come: impl Fn(Shapes) -> u32,
) -> Result<Vec<Group>, Step> {
    let mut groups: Vec<Group> = Vec::new();
    for (parent, node) in (0..).zip(layer) {
        for (slot, shape, rest) in fit::choices(node.rest) {
            let index = groups.iter().position(|group| group.rest == rest).unwrap_or_else(|| {
                groups.push(Group { rest, cells_to_come: cells_to_come(rest), steps: Vec::new() });
                groups.len() - 1
            });
            let group = &mut groups[index];
            for bit in bits(node.board.room_for(shape)) {
                let (board, terrain, _) = node.terrain.fill(node.board, shape.cells() << bit);
                let distance = distance::measure(goal, board, &terrain);
                let step = Step { guess: distance.guess, parent, slot, bit: bit as u8 };
                if goal.targets(board, &terrain) == 0 {
                    return Err(step);
                }
                if distance.least_cells <= group.cells_to_come && group.cells_to_come > 0 {
                    group.steps.push((step, shape));
                }
            }
        }
    }
    Ok(groups)
}

/// Adds a group's nearest boards to `next`, each once. Says whether that was all of them.
fn keep_nearest(group: Group, layer: &[Node], width: usize, next: &mut Vec<Node>) -> bool {
    let Group { rest, mut steps, .. } = group;
    // The same board is reached in every order of the hand.
    let enough = width * HAND_SIZE;
    let has_all = steps.len() <= enough;
    if !has_all {
        steps.select_nth_unstable_by_key(enough, |(step, _)| *step);
        steps.truncate(enough);
    }
    let mut nodes = Vec::from_iter(steps.into_iter().map(|(step, shape)| {
        let parent = &layer[step.parent as usize];
        let (board, terrain, _) = parent.terrain.fill(parent.board, shape.cells() << step.bit);
        Node { board, terrain, rest, step }
    }));
    nodes.sort_unstable_by_key(|node| (node.step.guess, node.board, node.step));
    nodes.dedup_by_key(|node| (node.board, node.terrain));
    next.extend(nodes.iter().take(width));
    has_all && nodes.len() <= width
}

/// The most cells that so many more pieces can cover.
fn cells_to_come(rest: Shapes, later: &[Dealt], pieces: usize) -> u32 {
    let hands = later.iter().map(|hand| hand.map(|piece| Some(piece.shape)));
    let areas = std::iter::once(rest).chain(hands).flat_map(|shapes| {
        let mut areas = shapes.map(|shape| shape.map(Shape::area));
        areas.sort_unstable_by_key(|area| Reverse(*area));
        areas.into_iter().flatten()
    });
    areas.take(pieces).sum()
}

/// The moves up to a step from the last of `layers`.
fn line_to(mut step: Step, layers: &[Vec<Node>]) -> Vec<Placement> {
    let mut line = Vec::new();
    for layer in layers.iter().rev() {
        line.insert(0, Placement::new(step.slot, 0, Spot::of_bit(step.bit.into())));
        step = layer[step.parent as usize].step;
    }
    line
}
