//! The piece that the player holds over the board. It never sticks out.

use crate::games::blocks::rules::State;
use crate::games::blocks::rules::cells::{Spot, spots};
use crate::games::blocks::rules::moves::Placement;
use crate::games::blocks::rules::piece::HAND_SIZE;
use crate::games::blocks::rules::shape::Shape;

/// The first piece that fits, turned only if none does otherwise.
pub fn pick_up_next(state: &State, near: Spot) -> Option<Placement> {
    let (slot, turns) = state.playable().next()?;
    pick_up(state, slot, turns, near)
}

/// Holds a piece on the nearest spot where it fits, or right at `near` if there is none.
pub fn pick_up(state: &State, slot: u8, turns: u8, near: Spot) -> Option<Placement> {
    let shape = state.piece(slot, turns).ok()?.shape;
    let wanted = corner_around(state, shape, near);
    let nearest = spots(state.board.room_for(shape)).min_by_key(|spot| spot.distance(wanted));
    Some(Placement::new(slot, turns, nearest.unwrap_or(wanted)))
}

/// The slot of the next piece in the hand, going round by `step` slots at a time.
pub fn slot_beside(state: &State, held: Placement, step: usize) -> u8 {
    let mut slots = (1..HAND_SIZE).map(|count| (usize::from(held.slot) + count * step) % HAND_SIZE);
    slots.find(|&slot| state.hand[slot].is_some()).map_or(held.slot, |slot| slot as u8)
}

pub fn nudged(state: &State, held: Placement, down: i8, right: i8) -> Placement {
    let row = held.row.saturating_add_signed(down);
    let moved = Placement { row, column: held.column.saturating_add_signed(right), ..held };
    if is_on_board(state, moved) { moved } else { held }
}

/// With its middle as close to `spot` as the walls allow.
pub fn dragged(state: &State, held: Placement, spot: Spot) -> Placement {
    shape(state, held).map_or(held, |shape| {
        Placement::new(held.slot, held.turns, corner_around(state, shape, spot))
    })
}

pub fn is_on_board(state: &State, held: Placement) -> bool {
    shape(state, held).is_some_and(|shape| state.board.footprint(shape, held.corner()).is_some())
}

/// Where the player is looking: the middle of the held piece, or else of the board.
pub fn focus(state: &State, held: Option<Placement>) -> Spot {
    let of_piece = held.and_then(|held| {
        let middle = middle(shape(state, held)?);
        Some(Spot { row: held.row + middle.row, column: held.column + middle.column })
    });
    let half = (state.board.size().side() - 1) / 2;
    of_piece.unwrap_or(Spot { row: half, column: half })
}

fn shape(state: &State, held: Placement) -> Option<Shape> {
    Some(state.piece(held.slot, held.turns).ok()?.shape)
}

fn middle(shape: Shape) -> Spot {
    Spot { row: (shape.height() - 1) / 2, column: (shape.width() - 1) / 2 }
}

fn corner_around(state: &State, shape: Shape, spot: Spot) -> Spot {
    let (side, middle) = (state.board.size().side(), middle(shape));
    Spot {
        row: spot.row.saturating_sub(middle.row).min(side - shape.height()),
        column: spot.column.saturating_sub(middle.column).min(side - shape.width()),
    }
}
