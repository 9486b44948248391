//! Slides, captures and checks, worked out from the positions that a board shows in turn.

use std::time::Duration;

use super::{Board, Grid};
use crate::games::chess::rules::{Bitboard, Color, Move, Piece, Position, Square};
use crate::ui::canvas::Canvas;
use crate::ui::cue::Cue;
use crate::ui::motion::{Burst, Motion, ease, shake};
use crate::ui::pixels::Point;

const SLIDE_MS: u64 = 160;
/// How far into a slide the piece arrives, to the eye.
const IMPACT_MS: u64 = 80;

enum Effect {
    Slide(Piece, Square, Square),
    Capture(Piece, Square),
    Check(Square),
}

/// A screen keeps one, and tells it of every position that it shows.
#[derive(Default)]
pub struct Effects {
    shown: Option<Position>,
    motion: Motion<Effect>,
}

impl Effects {
    /// Whether it has been told of no position yet.
    pub fn is_blank(&self) -> bool {
        self.shown.is_none()
    }

    /// Moves the pieces if one move, forwards or back, lies between the last position and this.
    /// Returns the sound of a move forwards.
    pub fn follow(&mut self, position: &Position, now: Duration) -> Option<Cue> {
        let last = self.shown.replace(*position).filter(|last| last != position)?;
        if let Some(step) = move_between(&last, position) {
            return Some(self.play(&last, step, now));
        }
        self.motion.finish();
        for (piece, from, to) in journeys(position, move_between(position, &last)?) {
            self.motion.start(Effect::Slide(piece, to, from), now, SLIDE_MS);
        }
        None
    }

    fn play(&mut self, before: &Position, step: Move, now: Duration) -> Cue {
        let after = before.after(step);
        for (piece, from, to) in journeys(before, step) {
            let arrived = after.piece_at(to).unwrap_or(piece);
            self.motion.start(Effect::Slide(arrived, from, to), now, SLIDE_MS);
        }
        let taken = (before.side(after.turn()) & !after.side(after.turn())).first();
        if let Some((victim, square)) = taken.and_then(|at| Some((before.piece_at(at)?, at))) {
            self.motion.start_later(Effect::Capture(victim, square), now, IMPACT_MS, 300);
        }
        if after.is_check() {
            self.motion.start_later(Effect::Check(after.king(after.turn())), now, IMPACT_MS, 300);
            return Cue::Alert;
        }
        if taken.is_some() { Cue::Capture } else { Cue::Place }
    }
}

fn move_between(before: &Position, after: &Position) -> Option<Move> {
    before.moves().into_iter().find(|step| before.after(*step) == *after)
}

/// Who goes from where to where: two pieces in castling.
fn journeys(before: &Position, step: Move) -> impl Iterator<Item = (Piece, Square, Square)> {
    let rook = before.castles(step).map(|wing| (step.to, wing.landing(before.turn()).1));
    let ways = rook.into_iter().chain([(step.from, before.landing(step))]);
    ways.filter_map(|(from, to)| Some((before.piece_at(from)?, from, to)))
}

/// A piece, and where its middle is.
pub type Figure = (Piece, Point);

/// What one frame shows.
#[derive(Default)]
pub struct Scene {
    pub standing: Vec<Figure>,
    /// Drawn over the others.
    pub moving: Vec<Figure>,
    /// The splinters of a side's piece, and how far they have flown.
    pub bursts: Vec<(Color, Burst, f32)>,
}

impl Scene {
    pub fn new(board: &Board, grid: &Grid, canvas: &mut Canvas) -> Self {
        let (mut scene, mut resting) = (Self::default(), board.pieces);
        let size = grid.square_size().x;
        let playing = board.effects.map(|effects| effects.motion.playing(canvas));
        for (effect, progress) in playing.into_iter().flatten() {
            match *effect {
                Effect::Slide(piece, from, to) => {
                    let at = grid.middle(from).towards(grid.middle(to), ease::out(progress));
                    let mover = resting[to.index()].take_if(|there| *there == piece);
                    scene.moving.extend(mover.map(|piece| (piece, at)));
                }
                Effect::Capture(victim, square) if progress == 0.0 => {
                    scene.standing.push((victim, grid.middle(square)));
                }
                Effect::Capture(victim, square) => {
                    let splinters = 8 + 2 * victim.role.points() as usize;
                    let burst = Burst::new(grid.middle(square), splinters, size * 1.1);
                    scene.bursts.push((victim.color, burst, progress));
                }
                Effect::Check(square) => {
                    let at = grid.middle(square) + Point::new(shake(progress, 1.4) as f32, 0.0);
                    scene.moving.extend(resting[square.index()].take().map(|king| (king, at)));
                }
            }
        }
        let stands = |square: Square| Some((resting[square.index()]?, grid.middle(square)));
        scene.standing.extend(Bitboard::ALL.into_iter().filter_map(stands));
        scene
    }
}
