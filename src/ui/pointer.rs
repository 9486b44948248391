//! The mouse. Drawing marks what lies where, so that no screen works out its layout twice.

use ratatui::layout::{Position, Rect};

/// A kind of thing that can be clicked, such as a board's cells. Each has an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    Drag,
    Release,
    RightPress,
    WheelUp,
    WheelDown,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub gesture: Gesture,
    target: Option<(Zone, usize)>,
}

impl Pointer {
    /// The index of the thing under the pointer, if it is of this kind.
    pub fn over(self, zone: Zone) -> Option<usize> {
        self.target.filter(|(kind, _)| *kind == zone).map(|(_, index)| index)
    }

    pub fn clicked(self, zone: Zone) -> Option<usize> {
        if self.gesture == Gesture::Press { self.over(zone) } else { None }
    }

    /// -1 for the wheel turned up, 1 for down, otherwise 0.
    pub fn wheel(self) -> isize {
        match self.gesture {
            Gesture::WheelUp => -1,
            Gesture::WheelDown => 1,
            _ => 0,
        }
    }
}

/// What one frame drew where. Later spots lie on top.
#[derive(Default)]
pub struct Spots(Vec<(Rect, Zone, usize)>);

impl Spots {
    pub fn add(&mut self, area: Rect, zone: Zone, index: usize) {
        self.0.push((area, zone, index));
    }

    pub fn pointer(&self, gesture: Gesture, position: Position) -> Pointer {
        let hit = self.0.iter().rev().find(|(area, ..)| area.contains(position));
        Pointer { gesture, target: hit.map(|&(_, zone, index)| (zone, index)) }
    }

    pub fn locate(&self, zone: &str, index: usize) -> Option<Rect> {
        self.0.iter().rev().find(|spot| spot.1.0 == zone && spot.2 == index).map(|spot| spot.0)
    }
}
