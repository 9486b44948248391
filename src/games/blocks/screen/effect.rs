//! What a move sets going, for the eye and the ear. The larger the event, the longer it lasts.

use crate::games::blocks::rules::State;
use crate::games::blocks::rules::moves::Play;
use crate::games::blocks::rules::piece::Color;
use crate::games::blocks::rules::rewards::Gain;
use crate::screen::context::Context;
use crate::ui::cue::Cue;
use crate::ui::motion::Motion;

/// The largest clear that the ear can tell from a smaller one.
const LOUDEST: u32 = 8;

pub enum Effect {
    Landing(Gain),
    Clear(Box<Impact>),
    Points(Gain),
    EmptyBoard,
    NewHand,
    /// With the clears that it had.
    ComboLost(u32),
}

/// A clear, with the tiles that it took away.
pub struct Impact {
    pub before: State,
    pub color: Color,
    pub gain: Gain,
}

pub fn start(
    motion: &mut Motion<Effect>,
    before: State,
    play: Play,
    after: &State,
    cx: &mut Context,
) {
    motion.finish();
    if after.hands > before.hands {
        motion.start(Effect::NewHand, cx.now, 220);
    }
    if before.combo.clears > 1 && after.combo.clears == 0 {
        motion.start(Effect::ComboLost(before.combo.clears), cx.now, 900);
    }
    let piece = play.placement().and_then(|at| before.piece(at.slot, at.turns).ok());
    let (Some(piece), Some(gain)) = (piece, after.gain) else { return cx.play(Cue::Pick) };
    let lines = gain.lines();
    motion.start(Effect::Landing(gain), cx.now, 220);
    if after.goal.is_none() {
        motion.start(Effect::Points(gain), cx.now, if lines > 0 { 900 } else { 450 });
    }
    if lines == 0 {
        return cx.play(Cue::Place);
    }
    // Lines count for most, so that a long combo of single lines never sounds like four at once.
    let size = 2 * lines - 1 + u32::from(gain.combo.clears > 2);
    cx.play(Cue::Clear(if gain.emptied { LOUDEST } else { size.min(LOUDEST) } as u8));
    if before.terrain.gems != after.terrain.gems {
        cx.play(Cue::Collect);
    }
    let impact = Impact { before, color: piece.color, gain };
    motion.start(Effect::Clear(Box::new(impact)), cx.now, 520 + 130 * u64::from(lines));
    if gain.emptied {
        motion.start_later(Effect::EmptyBoard, cx.now, 350, 1300);
    }
}
