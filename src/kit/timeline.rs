//! Going back and forth among the moves of a game, whatever they are.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
    /// Back to the start of the same deal, with nothing to redo.
    Restart,
    /// To the position after so many moves.
    Seek(usize),
}

pub trait Timeline {
    /// The moves that are not undone; ticks, in a real-time game.
    fn played(&self) -> usize;

    /// Changes whenever the position does.
    fn revision(&self) -> u64;

    /// Says whether there was anywhere to go.
    fn travel(&mut self, travel: Travel) -> bool;
}
