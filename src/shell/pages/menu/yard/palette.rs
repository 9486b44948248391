//! What things are made of, and the colour that it has at each hour.

use ratatui::style::Color::{self, *};

use super::time::Hour;
use crate::ui::theme::Swatch;

/// A colour by day, with its number among 256 by day and by night, and its name among sixteen.
#[derive(Clone, Copy)]
pub struct Stuff(pub u32, pub u8, pub u8, pub Color);

/// Whatever can be painted in the yard. A plain swatch gives its own light.
pub trait Lit: Copy {
    fn at(self, hour: Hour) -> Swatch;
}

impl Lit for Swatch {
    fn at(self, _: Hour) -> Swatch {
        self
    }
}

impl Lit for Stuff {
    fn at(self, hour: Hour) -> Swatch {
        let Self(hex, by_day, by_night, name) = self;
        let [_, red, green, blue] = hex.to_be_bytes();
        let lit =
            |own: u8, (share, glow): (u32, u32)| (u32::from(own) * share / 100 + glow).min(255);
        let [reds, greens, blues] = match hour {
            Hour::Dawn => [(88, 8), (80, 6), (84, 24)],
            Hour::Day => [(100, 0); 3],
            Hour::Dusk => [(88, 12), (76, 6), (68, 20)],
            Hour::Night => [(46, 8), (49, 12), (58, 40)],
        };
        let hex = lit(red, reds) << 16 | lit(green, greens) << 8 | lit(blue, blues);
        Swatch::hex(hex).indexed(if hour == Hour::Night { by_night } else { by_day }).named(name)
    }
}

pub const fn glow(hex: u32, index: u8, name: Color) -> Swatch {
    Swatch::hex(hex).indexed(index).named(name)
}

pub const TILE: Stuff = Stuff(0x59627c, 60, 60, DarkGray);
pub const TILE_DARK: Stuff = Stuff(0x3b4158, 238, 236, Black);
pub const TILE_LIGHT: Stuff = Stuff(0x9aa4bc, 146, 103, Gray);
pub const WOOD: Stuff = Stuff(0x96582e, 130, 95, Red);
pub const WOOD_DARK: Stuff = Stuff(0x55301f, 237, 234, Black);
pub const WOOD_LIGHT: Stuff = Stuff(0xcf9250, 179, 137, Yellow);
pub const PLASTER: Stuff = Stuff(0xf6eed8, 230, 103, White);
pub const LATH: Stuff = Stuff(0xdcb884, 180, 95, Yellow);
pub const STONE: Stuff = Stuff(0xa9a6a8, 248, 60, Gray);
pub const STONE_DARK: Stuff = Stuff(0x7d7c8a, 244, 238, DarkGray);
pub const STONE_LIGHT: Stuff = Stuff(0xd2cdc4, 252, 103, Gray);
pub const CLAY: Stuff = Stuff(0x94836f, 244, 238, DarkGray);
pub const EARTH: Stuff = Stuff(0xc79c62, 137, 60, DarkGray);
pub const EARTH_DARK: Stuff = Stuff(0xa67c4e, 95, 238, Black);
pub const SNOW: Stuff = Stuff(0xffffff, 231, 189, White);
pub const SNOW_SHADE: Stuff = Stuff(0xcfdcf2, 189, 103, Gray);
pub const TEAL: Stuff = Stuff(0x2fa596, 36, 23, Cyan);
pub const CINNABAR: Stuff = Stuff(0xd8433a, 167, 88, LightRed);
pub const STRING: Stuff = Stuff(0x55484c, 239, 60, DarkGray);
pub const LAMPLIGHT: Swatch = glow(0xffe29a, 222, LightYellow);
pub const LAMPLIGHT_DIM: Swatch = glow(0xe8a650, 179, Yellow);
pub const THREAD: Swatch = glow(0xf03c46, 203, LightRed);
