//! Colour arithmetic: mixing, contrast, and the nearest colour of a smaller palette.

use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb([u8; 3]);

const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The sixteen named colours as xterm shows them.
const ANSI: [(Color, u32); 16] = [
    (Color::Black, 0x000000),
    (Color::Red, 0xcd0000),
    (Color::Green, 0x00cd00),
    (Color::Yellow, 0xcdcd00),
    (Color::Blue, 0x0000ee),
    (Color::Magenta, 0xcd00cd),
    (Color::Cyan, 0x00cdcd),
    (Color::Gray, 0xe5e5e5),
    (Color::DarkGray, 0x7f7f7f),
    (Color::LightRed, 0xff0000),
    (Color::LightGreen, 0x00ff00),
    (Color::LightYellow, 0xffff00),
    (Color::LightBlue, 0x5c5cff),
    (Color::LightMagenta, 0xff00ff),
    (Color::LightCyan, 0x00ffff),
    (Color::White, 0xffffff),
];

impl Rgb {
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// How a terminal colour looks; unknown for the terminal's own default.
    pub fn of(color: Color) -> Option<Self> {
        match color {
            Color::Rgb(red, green, blue) => Some(Self([red, green, blue])),
            Color::Indexed(index @ 232..) => Some(Self([8 + 10 * (index - 232); 3])),
            Color::Indexed(index @ 16..) => {
                Some(Self([36, 6, 1].map(|step| CUBE_LEVELS[usize::from((index - 16) / step % 6)])))
            }
            named => ANSI.iter().find(|(color, _)| *color == named).map(|(_, hex)| Self::hex(*hex)),
        }
    }

    pub fn true_color(self) -> Color {
        let [red, green, blue] = self.0;
        Color::Rgb(red, green, blue)
    }

    /// The nearest entry of the 256-colour cube or its grey ramp.
    pub fn indexed(self) -> Color {
        let [red, green, blue] = self.0.map(|channel| match channel {
            ..48 => 0,
            48..115 => 1,
            _ => (channel - 35) / 40,
        });
        let mean = self.0.iter().map(|&channel| u16::from(channel)).sum::<u16>() / 3;
        let cube = Color::Indexed(16 + 36 * red + 6 * green + blue);
        let grey = Color::Indexed(232 + (mean.saturating_sub(3) / 10).min(23) as u8);
        std::cmp::min_by_key(cube, grey, |&color| Self::of(color).map(|rgb| rgb.distance(self)))
    }

    /// Like `indexed`, but gives up some brightness to keep the hue: a night sky stays blue.
    pub fn indexed_by_hue(self) -> Color {
        let above = self.0.map(|channel| CUBE_LEVELS.partition_point(|level| *level < channel));
        let corner = |corner: usize| {
            let [red, green, blue] =
                [0, 1, 2].map(|axis| above[axis].saturating_sub(corner >> axis & 1) as u8);
            Color::Indexed(16 + 36 * red + 6 * green + blue)
        };
        self.closest((0..8).map(corner).chain([self.indexed()]))
    }

    /// The nearest of the sixteen colours.
    pub fn named(self) -> Color {
        self.closest(ANSI.iter().map(|(color, _)| *color))
    }

    fn closest(self, colors: impl Iterator<Item = Color>) -> Color {
        let difference = |other: Self| {
            let [red, green, blue] =
                [0, 1, 2].map(|i| i32::from(self.0[i]) - i32::from(other.0[i]));
            let light = (3 * red + 6 * green + blue) / 10;
            light.pow(2) + (red - green).pow(2) + (blue - (red + green) / 2).pow(2)
        };
        colors.min_by_key(|color| Self::of(*color).map(difference)).unwrap_or(Color::Black)
    }

    /// Moves `percent` of the way to `other`.
    pub fn mix(self, other: Self, percent: u16) -> Self {
        Self(std::array::from_fn(|i| {
            ((u16::from(self.0[i]) * (100 - percent) + u16::from(other.0[i]) * percent) / 100) as u8
        }))
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|channel| match f32::from(channel) / 255.0 {
            low @ ..0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub fn distance(self, other: Self) -> u32 {
        self.0.iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }
}
