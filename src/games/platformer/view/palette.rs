//! The colours and textures of the three worlds.

use ratatui::style::{Color, Style};

use crate::games::platformer::level::Scenery;
use crate::ui::glyph::Glyph;
use crate::ui::theme::{Hue, Swatch, Theme};

const fn swatch(dark: u32, light: u32, on_black: Color, on_white: Color) -> Swatch {
    Swatch::hex(dark).named(on_black).on_light(Swatch::hex(light).named(on_white))
}

/// Sky, distance, surface and earth.
const MEADOW: [Swatch; 4] = [
    swatch(0x101f2b, 0xe9f6ff, Color::Black, Color::White),
    swatch(0x33566b, 0xa3c4d9, Color::DarkGray, Color::Gray),
    swatch(0x5fb04f, 0x4c9e3c, Color::Green, Color::Green),
    swatch(0x96661f, 0x96661f, Color::Yellow, Color::Yellow),
];
const CAVERN: [Swatch; 4] = [
    swatch(0x15101f, 0xf3eefb, Color::Black, Color::White),
    swatch(0x453a63, 0xc4b8de, Color::DarkGray, Color::Gray),
    swatch(0x4fb3b8, 0x2f9399, Color::Cyan, Color::Cyan),
    swatch(0x705aa8, 0x7d69b3, Color::Magenta, Color::Magenta),
];
const ROOFTOPS: [Swatch; 4] = [
    swatch(0x0b0f28, 0xfff1e2, Color::Black, Color::White),
    swatch(0x4a5590, 0xdcb896, Color::DarkGray, Color::Gray),
    swatch(0x8fa3c7, 0x56688c, Color::Gray, Color::Blue),
    swatch(0xa8484a, 0xb8504f, Color::Red, Color::Red),
];

pub struct Palette {
    pub sky: Style,
    pub distance: Style,
    pub surface: Style,
    pub earth: Style,
    pub earth_glyph: Glyph,
}

impl Palette {
    pub fn new(scenery: Scenery, theme: &Theme) -> Self {
        let (swatches, earth_glyph) = match scenery {
            Scenery::Meadow => (MEADOW, const { Glyph::new("▒", ":") }),
            Scenery::Cavern => (CAVERN, const { Glyph::new("▓", ";") }),
            Scenery::Rooftops => (ROOFTOPS, const { Glyph::new("╬", "+") }),
        };
        let [sky, distance, surface, earth] = swatches.map(|swatch| theme.paint(swatch));
        let ink = |color| Style::new().fg(color);
        Self {
            sky: ink(distance).bg(sky),
            distance: if theme.has_color() { ink(distance) } else { theme.faint },
            surface: ink(surface),
            earth: ink(earth),
            earth_glyph,
        }
    }
}

pub fn hue_of(scenery: Scenery) -> Hue {
    match scenery {
        Scenery::Meadow => Hue::Green,
        Scenery::Cavern => Hue::Purple,
        Scenery::Rooftops => Hue::Orange,
    }
}
