//! The colours: silk patches on a dark cloth. The cloth is dark in the light theme too, so that
//! the held piece is always the brightest thing on it.

use ratatui::style::Color as Ansi;

use crate::games::blocks::rules::piece::Color;
use crate::ui::theme::{Hue, Swatch};

pub const fn swatch(hex: u32, index: u8, name: Ansi) -> Swatch {
    Swatch::hex(hex).indexed(index).named(name)
}

pub const WHITE: Swatch = swatch(0xffffff, 231, Ansi::White);
pub const SHADOW: Swatch = swatch(0x12121e, 233, Ansi::Black);
pub const CLOTH: [Swatch; 2] =
    [swatch(0x22253c, 235, Ansi::Black), swatch(0x292d48, 236, Ansi::Black)];
/// The cloth of a board that is running out of room.
pub const TENSE_CLOTH: [Swatch; 2] =
    [swatch(0x321e30, 233, Ansi::Black), swatch(0x442334, 234, Ansi::Black)];
/// The setting of a gem.
pub const VELVET: Swatch = swatch(0x7c1c34, 88, Ansi::Red);

/// From the shadow to the highlight.
#[derive(Clone, Copy)]
pub struct Silk {
    pub dark: Swatch,
    pub base: Swatch,
    pub light: Swatch,
    pub pale: Swatch,
}

const fn silk(shades: [(u32, u8); 4], dim: Ansi, bright: Ansi) -> Silk {
    let [dark, base, light, pale] = shades;
    Silk {
        dark: swatch(dark.0, dark.1, dim),
        base: swatch(base.0, base.1, dim),
        light: swatch(light.0, light.1, bright),
        pale: swatch(pale.0, pale.1, Ansi::White),
    }
}

/// In the order of [`Color::ALL`].
pub const SILKS: [Silk; 5] = [
    silk(
        [(0x9c4526, 130), (0xd46c2e, 166), (0xee9448, 208), (0xffe2b0, 223)],
        Ansi::Yellow,
        Ansi::LightYellow,
    ),
    silk(
        [(0x2c6644, 22), (0x4a9850, 28), (0x74bc66, 71), (0xd8f8c0, 194)],
        Ansi::Green,
        Ansi::LightGreen,
    ),
    silk(
        [(0x1a5e6c, 23), (0x238f90, 30), (0x46b8ac, 37), (0xc4f8ee, 159)],
        Ansi::Cyan,
        Ansi::LightCyan,
    ),
    silk(
        [(0x2c3c88, 24), (0x4262c0, 26), (0x6888e0, 69), (0xd0e2ff, 189)],
        Ansi::Blue,
        Ansi::LightBlue,
    ),
    silk(
        [(0x70306a, 53), (0xaa4888, 126), (0xd070a8, 169), (0xffd8ec, 225)],
        Ansi::Magenta,
        Ansi::LightMagenta,
    ),
];
pub const ASH: Silk = silk(
    [(0x34364a, 237), (0x585a6c, 240), (0x787a8c, 243), (0xb8bac8, 250)],
    Ansi::DarkGray,
    Ansi::Gray,
);
pub const ALARM: Silk = silk(
    [(0x80202c, 88), (0xd0342e, 160), (0xf86050, 203), (0xffd0c0, 224)],
    Ansi::Red,
    Ansi::LightRed,
);
pub const GOLD: Silk = silk(
    [(0xa87020, 136), (0xe8ac30, 178), (0xffd850, 220), (0xfff6c8, 230)],
    Ansi::Yellow,
    Ansi::LightYellow,
);
pub const FROST: Silk = silk(
    [(0x5080b0, 67), (0x88b8dc, 110), (0xb0d8f0, 153), (0xe8f8ff, 195)],
    Ansi::Gray,
    Ansi::White,
);
pub const WOOD: Silk = silk(
    [(0x40281e, 52), (0x7a4e30, 94), (0xa87444, 137), (0xe0c090, 180)],
    Ansi::Yellow,
    Ansi::Yellow,
);

pub fn silk_of(color: Color) -> Silk {
    SILKS[color as usize]
}

pub fn hue(color: Color) -> Hue {
    [Hue::Orange, Hue::Green, Hue::Cyan, Hue::Blue, Hue::Purple][color as usize]
}
