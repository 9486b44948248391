//! Whether a whole hand can be placed, which is what makes a deal fair.

use super::board::Board;
use super::cells::{Spot, bits};
use super::piece::HAND_SIZE;
use super::shape::Shape;

/// The shapes still to be placed, by slot.
pub type Shapes = [Option<Shape>; HAND_SIZE];

/// The shape in a slot goes with its top left corner on a spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub slot: u8,
    pub corner: Spot,
}

pub fn is_placeable(board: Board, shapes: Shapes) -> bool {
    arrangement(board, shapes).is_some()
}

/// Some way to place all the shapes, clears counted. `None` is a proof that there is none.
pub fn arrangement(board: Board, shapes: Shapes) -> Option<Vec<Step>> {
    if shapes == [None; HAND_SIZE] {
        return Some(Vec::new());
    }
    choices(shapes).find_map(|(slot, shape, rest)| {
        bits(board.room_for(shape)).find_map(|bit| {
            let mut steps = arrangement(board.fill(shape.cells() << bit).0, rest)?;
            steps.insert(0, Step { slot, corner: Spot::of_bit(bit) });
            Some(steps)
        })
    })
}

/// Each different shape that could go next, with its slot and what it leaves in the hand.
pub fn choices(shapes: Shapes) -> impl Iterator<Item = (u8, Shape, Shapes)> {
    (0..HAND_SIZE).filter(move |&slot| !shapes[..slot].contains(&shapes[slot])).filter_map(
        move |slot| {
            let mut rest = shapes;
            Some((slot as u8, rest[slot].take()?, rest))
        },
    )
}
