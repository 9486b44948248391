//! What each cue sounds like. The tunes keep to the five notes of the Korean scale.

use super::synth::Note;
use super::synth::Voice::{self, Gong, String, Wind, Wood};
use crate::ui::cue::Cue;

/// Semitones above the first note.
const SCALE: [u8; 5] = [0, 2, 5, 7, 9];
const LOWEST: f32 = -6.0;
const LONGEST_RUN: u8 = 8;

pub fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Pick => vec![slide(Wood, 0.05, 10.0, 12.0)],
        Cue::Place => vec![slide(Wood, 0.10, -5.0, -8.0), slide(Wind, 0.03, 20.0, 10.0)],
        Cue::Capture => {
            vec![slide(Wood, 0.07, 3.0, 0.0), after(0.05, slide(Wood, 0.16, -9.0, -14.0))]
        }
        Cue::Clear(size) => {
            let size = size.clamp(1, LONGEST_RUN);
            let mut notes = tune(String, 0.055, 0.35, size + 2..size * 2 + 4);
            notes.extend((size >= 3).then(|| slide(Gong, 0.8, LOWEST - 12.0, LOWEST - 12.0)));
            notes
        }
        Cue::Alert => tune(Gong, 0.11, 0.3, [7, 7]),
        Cue::Jump => vec![slide(String, 0.13, -2.0, 10.0)],
        Cue::Dash => vec![slide(Wind, 0.18, 26.0, 8.0)],
        Cue::Collect => tune(String, 0.06, 0.22, [8, 10]),
        Cue::Hurt => vec![slide(String, 0.25, 2.0, -16.0), slide(Wind, 0.1, 14.0, 0.0)],
        Cue::Buy => tune(Gong, 0.07, 0.25, [8, 11]),
        Cue::Dread => vec![slide(Gong, 0.7, -21.0, -24.0), slide(Wind, 0.6, -8.0, -20.0)],
        Cue::Refuse => {
            vec![slide(Wood, 0.07, -14.0, -14.0), after(0.09, slide(Wood, 0.1, -15.0, -16.0))]
        }
        Cue::Star(number) => tune(Gong, 0.0, 0.5, [7 + number.min(2)]),
        Cue::Win => tune(String, 0.1, 0.6, [0, 2, 3, 5, 3, 5, 7]),
        Cue::Lose => tune(String, 0.2, 0.55, [3, 1, 0]),
    }
}

fn slide(voice: Voice, length: f32, from: f32, to: f32) -> Note {
    Note { voice, start: 0.0, length, pitch: (from, to) }
}

fn after(start: f32, note: Note) -> Note {
    Note { start, ..note }
}

/// Steps of the scale, `beat` seconds apart.
fn tune(voice: Voice, beat: f32, length: f32, steps: impl IntoIterator<Item = u8>) -> Vec<Note> {
    let note = |(place, step): (u8, u8)| {
        let pitch = LOWEST + f32::from(step / 5 * 12 + SCALE[usize::from(step % 5)]);
        after(beat * f32::from(place), slide(voice, length, pitch, pitch))
    };
    (0..).zip(steps).map(note).collect()
}
