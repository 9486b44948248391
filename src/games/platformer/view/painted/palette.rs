//! The colours of the four worlds. Among sixteen, whatever is distant is one dark colour.

use ratatui::style::Color::{self, *};

use crate::games::platformer::level::Scenery;
use crate::ui::theme::Swatch;

const fn swatch(hex: u32, index: u8, named: Color) -> Swatch {
    Swatch::hex(hex).indexed(index).named(named)
}

pub const WHITE: Swatch = swatch(0xfbf7ec, 231, White);
pub const GHOST: Swatch = swatch(0x5a74c8, 62, LightBlue);
pub const THREAD: Swatch = swatch(0x9ca0b4, 247, Gray);
pub const MOON: Swatch = swatch(0xfff0b8, 229, LightYellow);
/// Each ramp runs from light to dark.
pub const WOOD: [Swatch; 3] =
    [swatch(0xe8b878, 180, LightYellow), swatch(0xb07a44, 137, Yellow), swatch(0x5a3a28, 94, Red)];
pub const BRITTLE: [Swatch; 3] =
    [swatch(0xf0c8a0, 223, White), swatch(0xc88a5a, 173, Yellow), swatch(0x4a2c28, 52, Black)];
pub const ICE: [Swatch; 3] =
    [swatch(0xd8fcff, 195, LightCyan), swatch(0x7cd8f0, 117, Cyan), swatch(0x4ca8d8, 74, Cyan)];
pub const WATER: [Swatch; 3] = [
    swatch(0xc8ecff, 153, LightCyan),
    swatch(0x3c8ce0, 32, LightBlue),
    swatch(0x2a64c0, 26, LightBlue),
];
pub const THORN: [Swatch; 2] = [WHITE, swatch(0xe0403a, 160, LightRed)];
pub const LANTERNS: [[Swatch; 2]; 2] = [
    [swatch(0xffb078, 216, LightYellow), swatch(0xe8483c, 196, LightRed)],
    [swatch(0xb0ecff, 159, LightCyan), swatch(0x3c84f0, 33, LightBlue)],
];
pub const WIND: Swatch = swatch(0xe8f8ff, 195, White);

pub struct Palette {
    /// From the top down.
    pub sky: [Swatch; 4],
    /// Far and near.
    pub hills: [Swatch; 2],
    /// Clouds, snowcaps, lit windows.
    pub distant_light: Swatch,
    /// The grass, moss, roof tiles or snow on top of the ground.
    pub cap: [Swatch; 2],
    /// The ground's lit edge, its body, and its shaded edge and depths.
    pub rock: [Swatch; 3],
    pub speck: Swatch,
}

impl Palette {
    pub fn of(scenery: Scenery) -> &'static Self {
        match scenery {
            Scenery::Meadow => &MEADOW,
            Scenery::Cavern => &CAVERN,
            Scenery::Rooftops => &ROOFTOPS,
            Scenery::Peak => &PEAK,
        }
    }
}

static MEADOW: Palette = Palette {
    sky: [
        swatch(0x4f94dc, 68, Blue),
        swatch(0x62a6e6, 75, Blue),
        swatch(0x7cbaee, 111, Blue),
        swatch(0x9ccdf2, 117, Blue),
    ],
    hills: [swatch(0x7a9cc4, 67, Blue), swatch(0x54917e, 66, Blue)],
    distant_light: swatch(0xbcdcf6, 153, LightBlue),
    cap: [swatch(0x7ed04c, 113, LightGreen), swatch(0x44963e, 64, Green)],
    rock: [
        swatch(0xa87648, 180, Yellow),
        swatch(0x855838, 137, Yellow),
        swatch(0x66402e, 95, Yellow),
    ],
    speck: swatch(0x9c7050, 95, Red),
};

static CAVERN: Palette = Palette {
    sky: [
        swatch(0x0e1020, 233, Black),
        swatch(0x121628, 233, Black),
        swatch(0x161c30, 234, Black),
        swatch(0x182438, 234, Black),
    ],
    hills: [swatch(0x1c2840, 235, Black), swatch(0x243450, 236, Black)],
    distant_light: swatch(0x3a7c8c, 30, Blue),
    cap: [swatch(0x6ce0c0, 79, LightCyan), swatch(0x2f9490, 30, Cyan)],
    rock: [
        swatch(0x8c7cac, 103, LightMagenta),
        swatch(0x5e5080, 60, Magenta),
        swatch(0x3c3258, 238, Magenta),
    ],
    speck: swatch(0x786a9c, 97, Blue),
};

static ROOFTOPS: Palette = Palette {
    sky: [
        swatch(0x10143a, 17, Black),
        swatch(0x1a1e50, 17, Black),
        swatch(0x342e74, 54, Black),
        swatch(0x6c4890, 97, Black),
    ],
    hills: [swatch(0x443878, 54, Black), swatch(0x1c1a40, 17, Black)],
    distant_light: swatch(0xb8905c, 137, DarkGray),
    cap: [swatch(0xb0bcd8, 146, White), swatch(0x5c6890, 60, Gray)],
    rock: [swatch(0xb0483c, 131, Red), swatch(0xb8a088, 138, Yellow), swatch(0x6c3430, 52, Red)],
    speck: swatch(0xffd878, 222, LightYellow),
};

static PEAK: Palette = Palette {
    sky: [
        swatch(0x3c3c84, 61, Blue),
        swatch(0x6a4c98, 97, Blue),
        swatch(0xa85c98, 133, Blue),
        swatch(0xdc7c88, 174, Blue),
    ],
    hills: [swatch(0x7c6cac, 103, Blue), swatch(0x54508c, 60, Blue)],
    distant_light: swatch(0xd8a8c4, 182, LightBlue),
    cap: [swatch(0xf0f6ff, 255, White), swatch(0xacc0e8, 153, Gray)],
    rock: [
        swatch(0x5c6484, 242, DarkGray),
        swatch(0x3c4060, 238, DarkGray),
        swatch(0x2a2c48, 236, DarkGray),
    ],
    speck: swatch(0x50587c, 240, Black),
};
