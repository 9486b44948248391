//! A few small instruments, and the WAV file that they are mixed into.

use std::f32::consts::TAU;

use rand::RngExt;

use crate::kit::random;

const RATE: u32 = 22_050;
/// Seconds in which a note swells, so that it starts without a click.
const ATTACK: f32 = 0.003;

#[derive(Clone, Copy)]
pub enum Voice {
    /// A silk string, like a gayageum's.
    String,
    /// A wooden block.
    Wood,
    /// A small bronze gong.
    Gong,
    /// A breath of air.
    Wind,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub voice: Voice,
    /// In seconds.
    pub start: f32,
    pub length: f32,
    /// Semitones from the A at 440 Hz, at its start and its end.
    pub pitch: (f32, f32),
}

impl Voice {
    /// Each overtone's frequency as a multiple of the note's, and its strength.
    fn overtones(self) -> &'static [(f32, f32)] {
        match self {
            Self::String => &[(1.0, 0.55), (2.0, 0.25), (3.0, 0.12), (4.0, 0.05)],
            Self::Wood => &[(1.0, 0.7), (2.76, 0.22), (5.4, 0.08)],
            Self::Gong => &[(1.0, 0.5), (1.51, 0.2), (2.44, 0.18), (3.9, 0.08)],
            Self::Wind => &[],
        }
    }
}

impl Note {
    fn add_to(self, samples: &mut [f32]) {
        let (mut phase, mut breath, mut random) = (0.0, 0.0, random::seeded(0));
        let count = (self.length * RATE as f32) as usize;
        let own = samples.iter_mut().skip((self.start * RATE as f32) as usize).take(count);
        for (index, sample) in own.enumerate() {
            let progress = index as f32 / count as f32;
            let pitch = self.pitch.0 + (self.pitch.1 - self.pitch.0) * progress;
            let step = TAU * 440.0 * (pitch / 12.0).exp2() / RATE as f32;
            phase += step;
            breath += (random.random_range(-1.0..1.0) - breath) * step.min(1.0);
            // High overtones die first.
            let ring = |(ratio, strength): &(f32, f32)| {
                (phase * ratio).sin() * strength * (1.0 - progress).powf(*ratio)
            };
            let wave = match self.voice {
                Voice::Wind => breath * (1.0 - progress),
                tuned => tuned.overtones().iter().map(ring).sum(),
            };
            *sample += wave * (index as f32 / RATE as f32 / ATTACK).min(1.0) * (1.0 - progress);
        }
    }
}

/// 16-bit mono. Each step of `volume`, from 1 to 10, is 3 dB.
pub fn wav(notes: &[Note], volume: u8) -> Vec<u8> {
    let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize + 1];
    notes.iter().for_each(|note| note.add_to(&mut samples));
    let gain = 0.9 * ((f32::from(volume) - 10.0) / 2.0).exp2() * f32::from(i16::MAX);
    let size = samples.len() as u32 * 2;
    // PCM in one channel; two bytes and sixteen bits a sample.
    let format = [16, 0x0001_0001, RATE, RATE * 2, 0x0010_0002].map(u32::to_le_bytes).concat();
    let mut file = [
        b"RIFF",
        &(36 + size).to_le_bytes()[..],
        b"WAVEfmt ",
        &format,
        b"data",
        &size.to_le_bytes(),
    ]
    .concat();
    file.extend(samples.iter().flat_map(|sample| ((sample.tanh() * gain) as i16).to_le_bytes()));
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(volume: u8) -> Vec<i16> {
        let note = Note { voice: Voice::String, start: 0.0, length: 1.0, pitch: (0.0, 0.0) };
        let file = wav(&[note], volume);
        file[44..].as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair)).collect()
    }

    #[test]
    fn a_note_has_its_pitch_and_starts_and_ends_in_silence() {
        let samples = samples(10);
        let half = &samples[..RATE as usize / 2];
        let rises = half.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        assert!((219..=221).contains(&rises), "{rises}");
        assert_eq!((samples[0], samples[samples.len() - 1]), (0, 0));
    }

    #[test]
    fn two_steps_of_volume_double_the_height() {
        let peak = |volume| f32::from(samples(volume).into_iter().max().unwrap());
        assert!((peak(8) / peak(6) - 2.0).abs() < 0.01);
    }
}
