//! Motifs about what protects a piece: nothing does, or its guard is taken or lured away.

use super::line::{Line, Round, guards, profit_on, reach, value};
use crate::games::chess::rules::{Position, Role, Square};

pub fn takes_hanging_piece(line: &Line) -> bool {
    line.plies.first().is_some_and(|ply| {
        let taken = ply.victim().map_or(0, Role::points);
        taken >= 3
            && guards(&ply.before, ply.step.to, ply.step.from).is_empty()
            && line.plies.get(2).is_none_or(|next| line.gain_at(&next.after) >= taken)
    })
}

/// An attacked piece has no safe square, and falls.
pub fn traps(Round { first, reply, next }: Round) -> bool {
    let position = &first.after;
    let square = if next.step.to == reply.landing() { reply.step.from } else { next.step.to };
    let worth = value(position, square);
    let is_attacked = position.attackers(square, !position.turn(), position.occupied()).any();
    let mut flights = position.moves().into_iter().filter(|step| step.from == square);
    next.victim().is_some_and(|role| role != Role::Pawn)
        && !position.is_check()
        && is_attacked
        && square != first.landing()
        && !is_pinned(position, square)
        && worth > profit_on(&next.after, next.step.to)
        && flights.all(|step| {
            profit_on(&position.after(step), step.to)
                > position.victim(step).map_or(0, Role::points)
        })
}

fn is_pinned(position: &Position, square: Square) -> bool {
    let flights = position.moves().into_iter().filter(|step| step.from == square).count();
    flights < (reach(position, square) & !position.side(position.turn())).len() as usize
}

/// We take a guard, and then what it guarded.
pub fn removes(Round { first, reply, next }: Round) -> bool {
    let target = next.step.to;
    first.victim().is_some_and(|role| role != Role::Pawn)
        && reply.takes_on(first.step.to)
        && target != first.step.to
        && reach(&first.before, first.step.to).has(target)
        && (next.after.is_checkmate()
            || next.victim().is_some() && profit_on(&next.after, target) == 0)
}

/// A capture or a check draws a guard off the square where we then strike.
pub fn deflects(Round { first, reply, next }: Round) -> bool {
    let target = next.step.to;
    let is_forced = reply.takes_on(first.landing()) || first.after.is_check();
    let is_blow = next.victim().is_some() || next.step.promotion.is_some();
    is_forced
        && is_blow
        && target != reply.landing()
        && target != first.landing()
        && reach(&reply.before, reply.step.from).has(target)
        && !reach(&next.after, reply.landing()).has(target)
        && value(&next.before, target) <= value(&next.before, next.step.from)
}

/// A king, queen or rook takes a bait, and is attacked where it then stands.
pub fn attracts(line: &Line, Round { first, reply, next }: Round) -> bool {
    let bait = first.landing();
    reply.takes_on(bait)
        && reach(&next.after, next.landing()).has(bait)
        && match reply.after.role_at(bait) {
            Some(Role::King) => true,
            Some(Role::Queen | Role::Rook) => {
                line.plies.get(next.index + 2).is_some_and(|later| later.takes_on(bait))
            }
            _ => false,
        }
}
