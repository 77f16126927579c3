//! The game's sounds, made from a few plucked notes and puffs of noise.

use crate::solver::Dice;
use rand::{RngExt, SeedableRng};
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 22_050;
/// Even at full volume the sounds stay well under full scale.
const LOUDEST: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Place,
    Miss,
    Hit,
    Sunk,
    Win,
    Loss,
}

/// Times are in seconds and pitches in hertz.
struct Note {
    start: f32,
    length: f32,
    pitch: (f32, f32),
    noise: f32,
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        let glide = |start, length, pitch, noise| Note { start, length, pitch, noise };
        let tune = |step: f32, pitches: &[f32]| {
            (0u8..).zip(pitches).map(|(beat, &pitch)| glide(f32::from(beat) * step, 0.4, (pitch, pitch), 0.0)).collect()
        };
        match self {
            Self::Place => vec![glide(0.0, 0.07, (420.0, 300.0), 0.3)],
            Self::Miss => vec![glide(0.0, 0.14, (380.0, 900.0), 0.1)],
            Self::Hit => vec![glide(0.0, 0.25, (190.0, 80.0), 1.5)],
            Self::Sunk => vec![
                glide(0.0, 0.4, (160.0, 55.0), 2.0),
                glide(0.25, 0.12, (330.0, 520.0), 0.0),
                glide(0.38, 0.14, (250.0, 400.0), 0.0),
            ],
            Self::Win => tune(0.13, &[392.0, 523.3, 659.3, 784.0]),
            Self::Loss => tune(0.22, &[392.0, 311.1, 261.6]),
        }
    }

    /// One channel, with `volume` from 0 to 1.
    pub fn samples(self, volume: f32) -> Vec<f32> {
        let (rate, dice) = (SAMPLE_RATE as f32, &mut Dice::seed_from_u64(0));
        let mut samples = Vec::new();
        for note in self.notes() {
            let (start, length) = ((note.start * rate) as usize, (note.length * rate) as usize);
            samples.resize(samples.len().max(start + length), 0.0);
            let (mut phase, mut rumble) = (0.0f32, 0.0);
            for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
                let along = index as f32 / length as f32;
                phase += TAU * (note.pitch.0 + (note.pitch.1 - note.pitch.0) * along) / rate;
                rumble += 0.2 * (dice.random_range(-1.0..1.0) - rumble);
                // A few milliseconds of attack keep it from clicking.
                *sample += (phase.sin() + note.noise * rumble) * (index as f32 / 80.0).min(1.0) * (1.0 - along).powi(3);
            }
        }
        let peak = samples.iter().fold(1.0f32, |peak, sample| peak.max(sample.abs()));
        samples.iter().map(|sample| sample / peak * LOUDEST * volume).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_quiet_and_fade_out() {
        for sound in [Sound::Place, Sound::Miss, Sound::Hit, Sound::Sunk, Sound::Win, Sound::Loss] {
            let samples = sound.samples(1.0);
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!(samples.len() < SAMPLE_RATE as usize, "{sound:?}");
            assert!((0.1..=LOUDEST).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
            assert!(sound.samples(0.0).iter().all(|&sample| sample == 0.0));
        }
    }
}
