//! Things that move. An effect is only a start and a length: the view works out where things are
//! from how far along it is, so motion never changes a game, and a late frame is just skipped.

pub mod ease;
mod particles;

use std::time::Duration;

pub use particles::{Burst, pop_up, shake};

use super::canvas::Canvas;

/// Between frames while something moves.
pub const FRAME: Duration = Duration::from_millis(16);
/// Between frames while only the scenery does.
pub const AMBIENT_FRAME: Duration = Duration::from_millis(100);
/// How long the scenery goes on moving after the last key.
const AMBIENT_LASTS: Duration = Duration::from_secs(6);

/// The time that a frame shows.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub now: Duration,
    /// The scenery's clock, which stands still while the player does.
    pub(super) ambient: Duration,
    stirred_at: Duration,
}

impl Moment {
    pub fn advance(&mut self, now: Duration) {
        self.ambient += now.min(self.stirred_at + AMBIENT_LASTS).saturating_sub(self.now);
        self.now = now;
    }

    /// The player did something.
    pub fn stir(&mut self) {
        self.stirred_at = self.now;
    }

    pub(super) fn is_stirring(&self) -> bool {
        self.now < self.stirred_at + AMBIENT_LASTS
    }
}

/// The effects of one screen. `E` says what happened, such as a capture on some square.
pub struct Motion<E> {
    effects: Vec<Effect<E>>,
}

struct Effect<E> {
    what: E,
    start: Duration,
    length: Duration,
}

impl<E> Default for Motion<E> {
    fn default() -> Self {
        Self { effects: Vec::new() }
    }
}

impl<E> Motion<E> {
    pub fn start(&mut self, what: E, now: Duration, milliseconds: u64) {
        self.start_later(what, now, 0, milliseconds);
    }

    /// Until its `delay` has passed, the effect is playing at 0.
    pub fn start_later(&mut self, what: E, now: Duration, delay: u64, milliseconds: u64) {
        self.effects.retain(|effect| now < effect.start + effect.length);
        let [delay, length] = [delay, milliseconds].map(Duration::from_millis);
        self.effects.push(Effect { what, start: now + delay, length });
    }

    /// Ends every effect, as the next move does.
    pub fn finish(&mut self) {
        self.effects.clear();
    }

    /// Ends some effects, such as a slide but not the sparks.
    pub fn finish_if(&mut self, ends: impl Fn(&E) -> bool) {
        self.effects.retain(|effect| !ends(&effect.what));
    }

    /// The effects that have not ended, oldest first, each with its progress from 0 to 1. If
    /// there are any, another frame follows. With reduced motion there are none.
    pub fn playing(&self, canvas: &mut Canvas) -> Vec<(&E, f32)> {
        let playing = self.effects.iter().filter_map(|effect| {
            Some((&effect.what, canvas.progress(effect.start, effect.length)?))
        });
        playing.collect()
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::ui::Look;

    fn frame(motion: &Motion<char>, look: Look, at: u64) -> (Vec<(char, f32)>, Option<Duration>) {
        let (mut buffer, mut moment) = (Buffer::default(), Moment::default());
        moment.advance(Duration::from_millis(at));
        let mut canvas = Canvas::new(&mut buffer, &look, moment);
        let playing = motion.playing(&mut canvas).iter().map(|(what, t)| (**what, *t)).collect();
        (playing, canvas.traces.next_frame)
    }

    #[test]
    fn effects_ask_for_frames_until_they_end() {
        let (mut motion, look) = (Motion::default(), Look::default());
        motion.start('a', Duration::ZERO, 100);
        motion.start_later('b', Duration::ZERO, 100, 100);
        let next = Some(Duration::from_millis(50) + FRAME);
        assert_eq!(frame(&motion, look, 50), (vec![('a', 0.5), ('b', 0.0)], next));
        assert_eq!(frame(&motion, look, 150).0, [('b', 0.5)]);
        assert_eq!(frame(&motion, look, 200), (vec![], None));
        assert_eq!(frame(&motion, Look { reduced_motion: true, ..look }, 50), (vec![], None));
    }

    #[test]
    fn the_scenery_stops_with_the_player_and_goes_on_from_there() {
        let mut moment = Moment::default();
        moment.advance(Duration::from_secs(60));
        assert_eq!((moment.ambient, moment.is_stirring()), (AMBIENT_LASTS, false));
        moment.stir();
        moment.advance(Duration::from_secs(61));
        assert_eq!(moment.ambient, AMBIENT_LASTS + Duration::from_secs(1));
    }
}
