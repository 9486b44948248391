//! Motifs that attack two things at once: forks, skewers, discoveries and pins.

use super::line::{Line, Ply, Round, guards, profit_on, reach, value};
use crate::games::chess::rules::{Bitboard, Color, Position, Role, Square, attacks};

pub fn forks(line: &Line, ply: &Ply) -> bool {
    let (position, forker) = (&ply.after, ply.landing());
    let is_threatened = |target: &Square| {
        value(position, *target) > value(position, forker)
            || guards(position, *target, forker).is_empty()
    };
    let officers = position.side(!line.us()) & !position.role(Role::Pawn);
    let targets: Bitboard =
        (reach(position, forker) & officers).into_iter().filter(is_threatened).collect();
    let is_taken_at_once =
        line.plies.get(ply.index + 1).is_some_and(|reply| reply.takes_on(forker));
    targets.has_several()
        && !is_taken_at_once
        && targets.into_iter().any(|target| line.capture_of(ply, target).is_some())
}

/// The better piece steps out of a line, and the one behind it falls.
pub fn skewers(Round { first, reply, next }: Round) -> bool {
    let (front, back) = (reply.step.from, next.step.to);
    next.victim().is_some()
        && back != reply.landing()
        && attacks::between(next.step.from, back).has(front)
        && reach(&first.after, next.step.from).has(front)
        && value(&reply.before, front) > value(&reply.before, back)
}

pub fn discovers(line: &Line) -> bool {
    let uncovers_check = |ply: &Ply| {
        let king = ply.after.king(!line.us());
        let checkers = ply.after.attackers(king, line.us(), ply.after.occupied());
        (checkers & !Bitboard::of(ply.landing())).any() && ply.before.castles(ply.step).is_none()
    };
    let uncovers_capture = |Round { first, reply, next }: Round| {
        next.victim().is_some()
            && next.step.from != first.landing()
            && next.step.to != reply.landing()
            && attacks::between(next.step.from, next.step.to).has(first.step.from)
    };
    line.ours().any(uncovers_check) || line.rounds().any(uncovers_capture)
}

/// After this move a pinned piece cannot run from its capture, or cannot take what it should.
pub fn uses_pin(line: &Line, ply: &Ply) -> bool {
    let (position, landing) = (&ply.after, ply.landing());
    pins(position, line.us()).any(|Pin { pinner, pinned, behind }| {
        let is_absolute = position.role_at(behind) == Some(Role::King);
        let stays_on_line = attacks::line(pinner, behind).has(landing);
        let would_pay = value(position, landing) > value(position, pinned)
            || guards(position, landing, pinned).is_empty();
        let is_helpless = reach(position, pinned).has(landing)
            && !stays_on_line
            && would_pay
            && (is_absolute || ply.victim().is_some())
            && (!is_absolute || profit_on(position, landing) == 0);
        let is_doomed = position.role_at(pinned) != Some(Role::Pawn)
            && (landing == pinner || reach(position, landing).has(pinned))
            && (!position.is_check() || is_absolute)
            && line.capture_of(ply, pinned).is_some_and(|capture| {
                attacks::line(pinner, behind).has(capture.step.to) && is_won(line, ply, capture)
            });
        is_helpless || is_doomed
    })
}

/// Whether we are richer for everything from `ply` to `capture`.
fn is_won(line: &Line, ply: &Ply, capture: &Ply) -> bool {
    line.gain_at(&capture.after) - profit_on(&capture.after, capture.step.to)
        > line.gain_at(&ply.after)
}

struct Pin {
    pinner: Square,
    pinned: Square,
    behind: Square,
}

/// Those of `side`'s making, against the king or against a queen that a lesser piece would take.
fn pins(position: &Position, side: Color) -> impl Iterator<Item = Pin> {
    let royals = position.side(!side) & (position.role(Role::King) | position.role(Role::Queen));
    royals.into_iter().flat_map(move |behind| {
        let aimed = attacks::diagonals(behind) & position.diagonal_sliders()
            | attacks::straights(behind) & position.straight_sliders();
        (aimed & position.side(side)).into_iter().filter_map(move |pinner| {
            let screen = attacks::between(pinner, behind) & position.occupied();
            let pinned = (screen & position.side(!side)).first()?;
            let is_lesser = |square| value(position, square) < value(position, behind);
            let pin = Pin { pinner, pinned, behind };
            (!screen.has_several() && is_lesser(pinner) && is_lesser(pinned)).then_some(pin)
        })
    })
}
