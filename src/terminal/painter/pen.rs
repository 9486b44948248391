//! The colours and attributes that a terminal writes with, and the codes that change them.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

const ATTRIBUTES: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];

/// A colour in 26 bits: a kind, then three channels or an index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ink(u32);

impl Ink {
    /// The foreground of a space.
    const ANY: Self = Self(0);
    const DEFAULT: Self = Self(1 << 24);
    const INDEXED: u8 = 2;
    const TRUE: u8 = 3;

    fn of(color: Color) -> Self {
        let index = match color {
            Color::Rgb(r, g, b) => return Self(u32::from_be_bytes([Self::TRUE, r, g, b])),
            Color::Reset => return Self::DEFAULT,
            Color::Indexed(index) => index,
            Color::Black => 0,
            Color::Red => 1,
            Color::Green => 2,
            Color::Yellow => 3,
            Color::Blue => 4,
            Color::Magenta => 5,
            Color::Cyan => 6,
            Color::Gray => 7,
            Color::DarkGray => 8,
            Color::LightRed => 9,
            Color::LightGreen => 10,
            Color::LightYellow => 11,
            Color::LightBlue => 12,
            Color::LightMagenta => 13,
            Color::LightCyan => 14,
            Color::White => 15,
        };
        Self(u32::from_be_bytes([Self::INDEXED, 0, 0, index]))
    }

    /// `layer` is 38 for the foreground and 48 for the background.
    fn push(self, layer: u8, out: &mut Vec<u8>) {
        match self.0.to_be_bytes() {
            [Self::TRUE, red, green, blue] => push_numbers([layer, 2, red, green, blue], out),
            [Self::INDEXED, .., index] => push_numbers([layer, 5, index], out),
            _ => push_numbers([layer + 1], out),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pen {
    attributes: Modifier,
    background: Ink,
    foreground: Ink,
}

impl Pen {
    pub const PLAIN: Self =
        Self { attributes: Modifier::empty(), background: Ink::DEFAULT, foreground: Ink::DEFAULT };

    /// The least demanding way to draw a cell: whatever is of one colour is a space.
    pub fn of(cell: &Cell) -> (Self, &str) {
        let (foreground, background) = (Ink::of(cell.fg), Ink::of(cell.bg));
        let pen = Self { attributes: cell.modifier, background, foreground };
        let space = |background| (Self { background, foreground: Ink::ANY, ..pen }, " ");
        match cell.symbol() {
            symbol if !pen.attributes.is_empty() => (pen, symbol),
            " " => space(background),
            "█" if foreground != Ink::DEFAULT => space(foreground),
            "▀" | "▄" if foreground == background && foreground != Ink::DEFAULT => {
                space(foreground)
            }
            // xterm leaves a hairline above the upper half-block, and none below the lower.
            "▀" if foreground.min(background) > Ink::DEFAULT => {
                (Self { background: foreground, foreground: background, ..pen }, "▄")
            }
            symbol => (pen, symbol),
        }
    }

    /// A pen that does the work of both.
    pub fn joined(self, other: Self) -> Option<Self> {
        let agree = self.attributes == other.attributes
            && self.background == other.background
            && (self.foreground == other.foreground
                || self.foreground.min(other.foreground) == Ink::ANY);
        agree.then(|| Self { foreground: self.foreground.max(other.foreground), ..self })
    }

    /// Neighbours in this order differ in as little as possible. It is never zero.
    pub fn rank(self) -> u64 {
        u64::from(self.attributes.bits()) << 52
            | u64::from(self.background.0) << 26
            | u64::from(self.foreground.0)
    }

    /// Sends only what differs.
    pub fn change_to(&mut self, wanted: Self, out: &mut Vec<u8>) {
        if self.attributes != wanted.attributes {
            if !wanted.attributes.contains(self.attributes) {
                out.extend(b"\x1b[0m");
                *self = Self::PLAIN;
            }
            let added = wanted.attributes - self.attributes;
            for (_, code) in ATTRIBUTES.iter().filter(|(attribute, _)| added.contains(*attribute)) {
                out.extend([0x1b, b'[', b'0' + code, b'm']);
            }
            self.attributes = wanted.attributes;
        }
        let start = out.len();
        for (layer, ink, wanted) in [
            (38, &mut self.foreground, wanted.foreground),
            (48, &mut self.background, wanted.background),
        ] {
            if wanted != *ink && wanted != Ink::ANY {
                out.extend_from_slice(if out.len() == start { b"\x1b[" } else { b";" });
                wanted.push(layer, out);
                *ink = wanted;
            }
        }
        if out.len() > start {
            out.push(b'm');
        }
    }
}

/// Numbers up to 9,999 with semicolons between, several times as fast as `write!`.
pub fn push_numbers<const N: usize>(numbers: [impl Into<u16>; N], out: &mut Vec<u8>) {
    for number in numbers.map(Into::into) {
        for power in [1000, 100, 10] {
            if number >= power {
                out.push(b'0' + (number / power % 10) as u8);
            }
        }
        out.extend([b'0' + (number % 10) as u8, b';']);
    }
    out.pop();
}
