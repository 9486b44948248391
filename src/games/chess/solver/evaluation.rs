//! Judges a quiet position: its material, and what the network adds to that.

use multiversion::multiversion;

use super::Score;
use super::network::Network;
use super::placement::Placement;
use crate::games::chess::rules::{Bitboard, Color, Position, Role, Square};

pub const PAWN: Score = 100;

/// For the side to move. The processor's widest version is chosen at run time; NEON needs no
/// choosing, since every 64-bit ARM has it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn evaluate(network: &mut Network, position: &Position) -> Score {
    evaluate_plainly(network, position)
}

/// The same, in whatever instructions the caller is built with.
#[inline(always)]
pub fn evaluate_plainly(network: &mut Network, position: &Position) -> Score {
    let (us, pieces) = (position.turn(), Placement::of(position));
    let material = PAWN * pieces.lead(us);
    let leader = if material > 0 { us } else { !us };
    let worth = if !position.side(!leader).has_several() && can_hunt_bare_king(position, leader) {
        material + material.signum() * mating_net(position, leader)
    } else {
        material + network.judge(&pieces, us)
    };
    worth.clamp(-20_000, 20_000)
}

/// Self-play seldom gets as far as these mates, so the network does not know them.
fn can_hunt_bare_king(position: &Position, leader: Color) -> bool {
    let bishops = position.pieces(leader, Role::Bishop);
    let has_both_colours = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
    position.straight_sliders().any()
        || has_both_colours
        || (bishops.any() && position.role(Role::Knight).any())
}

/// Drives the king to a corner, with the other king close by.
fn mating_net(position: &Position, leader: Color) -> Score {
    let bare = position.king(!leader);
    let bishops = position.pieces(leader, Role::Bishop);
    let corners = Bitboard::BACK_RANKS & (Bitboard::file(0) | Bitboard::file(7));
    let suits = |corner: &Square| bishops.is_empty() || (bishops & colour_of(*corner)).any();
    let steps = |to: Square| bare.file().abs_diff(to.file()) + bare.rank().abs_diff(to.rank());
    let to_corner = corners.into_iter().filter(suits).map(steps).min().unwrap_or(0);
    15 * PAWN - 20 * Score::from(to_corner + steps(position.king(leader)))
}

fn colour_of(square: Square) -> Bitboard {
    if Bitboard::LIGHT.has(square) { Bitboard::LIGHT } else { !Bitboard::LIGHT }
}
