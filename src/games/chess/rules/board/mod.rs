//! The laws of chess and Chess960, and the notations for positions and moves.

pub mod attacks;
mod bitboard;
mod ending;
mod fen;
mod movegen;
mod moves;
mod notation;
mod piece;
mod position;
mod premove;
mod refusal;
mod san;
mod square;
mod start;
mod trail;
mod zobrist;

pub use bitboard::Bitboard;
pub use ending::Ending;
pub use fen::FenError;
pub use movegen::Wanted;
pub use moves::{Move, Wing};
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use refusal::{MoveError, PieceOn};
pub use square::Square;
pub use trail::Trail;
