//! Curves that turn an effect's progress, from 0 to 1, into a distance.

use std::f32::consts::PI;

/// Starts fast and settles: for things that travel.
pub fn out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// Starts slowly: for things that fall.
pub fn into(progress: f32) -> f32 {
    progress * progress
}

/// Goes a little too far and comes back: for things that pop up.
pub fn overshoot(progress: f32) -> f32 {
    let left = progress - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// Up to 1 and back to 0.
pub fn pulse(progress: f32) -> f32 {
    (progress * PI).sin()
}

/// The progress of a part of an effect that lasts from `start` to `end` of the whole.
pub fn part(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}
