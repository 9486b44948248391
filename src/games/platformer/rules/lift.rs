//! Moving platforms. Like enemies, they are wherever the tick says.

use super::geometry::{Area, Point, phase};
use super::tuning::{LIFT_REST, LIFT_SPEED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lift {
    /// The top left corner at the start.
    pub home: Point,
    /// The same corner at the other end of the track.
    pub end: Point,
    pub width: i32,
}

impl Lift {
    pub fn period(&self) -> i32 {
        2 * (LIFT_REST + self.length() / LIFT_SPEED + 1)
    }

    /// The surface that can be stood on; it has no height.
    pub fn deck(&self, tick: u32) -> Area {
        let (time, half) = (phase(tick, self.period()), self.period() / 2);
        let leg = ((time % half - LIFT_REST).max(0) * LIFT_SPEED).min(self.length());
        let gone = if time < half { leg } else { self.length() - leg };
        let left = self.home.x + (self.end.x - self.home.x).signum() * gone;
        let top = self.home.y + (self.end.y - self.home.y).signum() * gone;
        Area { left, right: left + self.width, top, bottom: top }
    }

    /// Everywhere that the deck gets to.
    pub fn track(&self) -> Area {
        Area {
            left: self.home.x.min(self.end.x),
            right: self.home.x.max(self.end.x) + self.width,
            top: self.home.y.min(self.end.y),
            bottom: self.home.y.max(self.end.y),
        }
    }

    fn length(&self) -> i32 {
        (self.end.x - self.home.x).abs() + (self.end.y - self.home.y).abs()
    }
}
