//! Judges a quiet position: its material, and what the network adds to that.

use super::Score;
use super::network::Network;
use crate::games::chess::rules::{Bitboard, Color, Position, Role, Square};

pub const PAWN: Score = 100;

/// For the side to move.
pub fn evaluate(network: &mut Network, position: &Position) -> Score {
    let us = position.turn();
    let material = PAWN * (position.points(us) - position.points(!us));
    let leader = if material > 0 { us } else { !us };
    if can_hunt_bare_king(position, leader) {
        return material + material.signum() * mating_net(position, leader);
    }
    // A lead that goes nowhere fades, as the fifty moves run out.
    let haste = 200 - Score::from(position.quiet_plies().min(100));
    ((material + network.judge(position)) * haste / 200).clamp(-20_000, 20_000)
}

/// Self-play seldom gets as far as these mates, so the network does not know them.
fn can_hunt_bare_king(position: &Position, leader: Color) -> bool {
    let bishops = position.pieces(leader, Role::Bishop);
    let has_both_colours = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
    !position.side(!leader).has_several()
        && (position.straight_sliders().any()
            || has_both_colours
            || (bishops.any() && position.role(Role::Knight).any()))
}

/// Drives the king to a corner, with the other king close by.
fn mating_net(position: &Position, leader: Color) -> Score {
    let bare = position.king(!leader);
    let bishops = position.pieces(leader, Role::Bishop);
    let corners = [(0, 0), (7, 0), (0, 7), (7, 7)].map(|(file, rank)| Square::new(file, rank));
    let suits = |corner: &Square| bishops.is_empty() || (bishops & colour_of(*corner)).any();
    let steps = |to: Square| bare.file().abs_diff(to.file()) + bare.rank().abs_diff(to.rank());
    let to_corner = corners.into_iter().filter(suits).map(steps).min().unwrap_or(0);
    15 * PAWN - 20 * Score::from(to_corner + steps(position.king(leader)))
}

fn colour_of(square: Square) -> Bitboard {
    if Bitboard::LIGHT.has(square) { Bitboard::LIGHT } else { !Bitboard::LIGHT }
}
