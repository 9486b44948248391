//! The laws of the board, and a game as a setup and its steps.

mod board;
mod clock;
mod contest;
mod opponent;
mod sheet;
mod state;
mod study;
mod tactic;

pub use board::*;
pub use clock::{Clock, TimeControl};
pub use contest::Contest;
pub use opponent::{Elo, Level, Opponent};
pub use sheet::{Entry, Sheet};
pub use state::{Mode, Refusal, Setup, State, Step};
pub use study::{Edit, Place, Ply, Study};
pub use tactic::{Row, Solving, Tactic, TacticError};
