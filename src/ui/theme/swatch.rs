//! Colours for artwork that no role covers, such as a sky or a chessboard.

use ratatui::style::Color;

use super::rgb::Rgb;
use super::{Depth, Theme, ThemeName};

/// One colour of a picture, in the dark themes and the light one, at every depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    dark: Shade,
    light: Shade,
}

/// What is not chosen by eye is the nearest colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shade {
    rgb: Rgb,
    indexed: Option<Color>,
    named: Option<Color>,
}

impl Swatch {
    /// `0xRRGGBB` in every theme.
    pub const fn hex(value: u32) -> Self {
        Self::of(Rgb::hex(value))
    }

    const fn of(rgb: Rgb) -> Self {
        let shade = Shade { rgb, indexed: None, named: None };
        Self { dark: shade, light: shade }
    }

    /// Chooses the colour among 256.
    pub const fn indexed(mut self, index: u8) -> Self {
        self.dark.indexed = Some(Color::Indexed(index));
        self.light.indexed = self.dark.indexed;
        self
    }

    /// Chooses the colour among sixteen.
    pub const fn named(mut self, color: Color) -> Self {
        (self.dark.named, self.light.named) = (Some(color), Some(color));
        self
    }

    /// Takes `other` in the light theme.
    pub const fn on_light(self, other: Self) -> Self {
        Self { light: other.light, ..self }
    }

    /// Moves `share` (0 to 1) of the way to `other`. Sixteen colours have nothing in between.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let percent = (share.clamp(0.0, 1.0) * 100.0).round() as u16;
        let mix = |from: Shade, to: Shade| match percent {
            0 => from,
            100 => to,
            _ => Shade {
                rgb: from.rgb.mix(to.rgb, percent),
                indexed: None,
                named: if percent < 50 { from.named } else { to.named },
            },
        };
        Self { dark: mix(self.dark, other.dark), light: mix(self.light, other.light) }
    }

    /// The same swatch with the nearest colours looked up, for one that is painted often.
    pub fn settled(self) -> Self {
        let settle = |shade: Shade| Shade {
            indexed: Some(shade.at(Depth::Indexed)),
            named: Some(shade.at(Depth::Sixteen)),
            ..shade
        };
        Self { dark: settle(self.dark), light: settle(self.light) }
    }
}

impl Shade {
    fn at(self, depth: Depth) -> Color {
        match depth {
            Depth::TrueColor => self.rgb.true_color(),
            Depth::Indexed => self.indexed.unwrap_or_else(|| self.rgb.indexed_by_hue()),
            Depth::Sixteen => self.named.unwrap_or_else(|| self.rgb.named()),
        }
    }
}

/// Whatever a picture can be painted with: a swatch, or a colour that came from the theme.
pub trait Paint: Copy {
    fn color(self, theme: &Theme) -> Color;
}

impl Paint for Swatch {
    fn color(self, theme: &Theme) -> Color {
        match theme.name {
            ThemeName::NoColor => Color::Reset,
            ThemeName::Light => self.light.at(theme.depth),
            _ => self.dark.at(theme.depth),
        }
    }
}

impl Paint for Color {
    fn color(self, _: &Theme) -> Color {
        self
    }
}

/// The colours of the yard, which make five games look like one family.
pub mod yard {
    use super::{Color, Swatch};

    pub const INK: Swatch = Swatch::hex(0x1e1c26).indexed(234).named(Color::Black);
    pub const HANJI: Swatch = Swatch::hex(0xf6eed8).indexed(230).named(Color::White);
    pub const RED: Swatch = Swatch::hex(0xd8433a).indexed(167).named(Color::Red);
    pub const YELLOW: Swatch = Swatch::hex(0xf7c440).indexed(221).named(Color::LightYellow);
    pub const TEAL: Swatch = Swatch::hex(0x2fa596).indexed(36).named(Color::Cyan);
    pub const INDIGO: Swatch = Swatch::hex(0x3f62b0).indexed(25).named(Color::LightBlue);
    pub const PERSIMMON: Swatch = Swatch::hex(0xf08232).indexed(208).named(Color::LightRed);
    pub const WOOD: Swatch = Swatch::hex(0x8a5a34).indexed(94).named(Color::Yellow);
}
