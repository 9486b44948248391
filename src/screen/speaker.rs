//! Where cues go. The program plugs in the system's sound; tests plug in their own.

use crate::text::Text;
use crate::ui::cue::Cue;

pub trait Speaker {
    /// Returns at once. `volume` is from 1 to 10.
    fn play(&mut self, cue: Cue, volume: u8);

    /// Why nothing is heard, if that is known.
    fn trouble(&self) -> Option<Text>;
}
