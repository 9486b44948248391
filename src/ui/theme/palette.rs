//! The colours that each theme is built from. Hues are in the order of [`super::Hue`].

use ratatui::style::Color;

pub struct Palette {
    pub light: bool,
    pub background: u32,
    pub surface: u32,
    pub faint: u32,
    pub dim: u32,
    pub text: u32,
    /// For text on the background.
    pub inks: [u32; 8],
    /// For areas, under black text.
    pub fills: [u32; 8],
    /// Tints among 256 colours, where the nearest to a soft one would be a grey.
    pub indexed_tints: [u8; 8],
}

const PASTELS: [u32; 8] =
    [0xff8585, 0xffab66, 0xf2d16b, 0x8ad98a, 0x6fd8d2, 0x82b4ff, 0xc9a0ff, 0xb4b8c4];

pub const DARK: Palette = Palette {
    light: false,
    background: 0x14161d,
    surface: 0x262a36,
    faint: 0x4d5366,
    dim: 0xa0a6b8,
    text: 0xeae6dc,
    inks: PASTELS,
    fills: PASTELS,
    indexed_tints: [52, 94, 58, 22, 23, 24, 54, 238],
};

pub const LIGHT: Palette = Palette {
    light: true,
    background: 0xfbf8f0,
    surface: 0xebe5d6,
    faint: 0xb8b09c,
    dim: 0x5c584e,
    text: 0x23211c,
    inks: [0xb01820, 0x8f3c00, 0x6b5600, 0x146018, 0x005f66, 0x1a4fc0, 0x7a2ab8, 0x55585f],
    fills: [0xf47c7c, 0xf7a259, 0xedc84a, 0x74c978, 0x55c7c4, 0x78a9f7, 0xbf93f5, 0xa9adb8],
    indexed_tints: [217, 223, 229, 157, 159, 153, 183, 252],
};

const VIVID: [u32; 8] =
    [0xff8080, 0xffaf40, 0xffff00, 0x40ff40, 0x00ffff, 0x87b7ff, 0xff90ff, 0xd8d8d8];

pub const HIGH_CONTRAST: Palette = Palette {
    light: false,
    background: 0x000000,
    surface: 0x262626,
    faint: 0x808080,
    dim: 0xd8d8d8,
    text: 0xffffff,
    inks: VIVID,
    fills: VIVID,
    ..DARK
};

/// Right and wrong lie on the blue-orange axis, which red-green colour blindness leaves intact.
const BLUE_ORANGE: [u32; 8] =
    [0xff8c42, 0xffc285, 0xf5ea5a, 0x62b8ff, 0xbdf0f5, 0x4fd0a8, 0xe8a0cc, 0xb4b8c4];

pub const COLOR_BLIND: Palette = Palette {
    inks: BLUE_ORANGE,
    fills: BLUE_ORANGE,
    indexed_tints: [52, 94, 58, 24, 23, 22, 53, 238],
    ..DARK
};

/// Each hue among the sixteen colours: on black, on white, and as an area.
pub const ANSI_HUES: [[Color; 3]; 8] = [
    [Color::LightRed, Color::Red, Color::LightRed],
    [Color::Yellow, Color::Red, Color::Yellow],
    [Color::LightYellow, Color::Magenta, Color::LightYellow],
    [Color::LightGreen, Color::Blue, Color::Green],
    [Color::LightCyan, Color::Blue, Color::LightCyan],
    [Color::Cyan, Color::Blue, Color::Cyan],
    [Color::LightMagenta, Color::Magenta, Color::LightMagenta],
    [Color::Gray, Color::Black, Color::Gray],
];
