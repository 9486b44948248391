//! Themes: screens ask for a role, and get a style that suits the player and the terminal.

mod palette;
pub mod rgb;
mod swatch;

use palette::{ANSI_HUES, Palette};
use ratatui::style::{Color, Style};
use rgb::Rgb;
pub use swatch::{Paint, Swatch, yard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Dark,
    Light,
    HighContrast,
    ColorBlind,
    NoColor,
}

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    TrueColor,
    Indexed,
    Sixteen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Grey,
}

/// Every style but `faint` is readable (4.5:1) on `base` and `surface`, or on its own background.
#[derive(Clone, Copy)]
pub struct Theme {
    pub name: ThemeName,
    pub depth: Depth,
    /// Plain text on the window's background.
    pub base: Style,
    /// Plain text on a slightly raised background.
    pub surface: Style,
    pub strong: Style,
    pub dim: Style,
    /// For lines and decoration, never for letters or digits that must be read.
    pub faint: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// Whatever Enter would act on.
    pub cursor: Style,
    inks: [Style; 8],
    fills: [Style; 8],
    tints: [Style; 8],
}

impl Theme {
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        let palette = match name {
            ThemeName::Dark => palette::DARK,
            ThemeName::Light => palette::LIGHT,
            ThemeName::HighContrast => palette::HIGH_CONTRAST,
            ThemeName::ColorBlind => palette::COLOR_BLIND,
            ThemeName::NoColor => return Self::colorless(name, depth),
        };
        let mut theme = Self::colorless(name, depth);
        match depth {
            Depth::Sixteen => theme.color_with_names(palette.light),
            Depth::Indexed | Depth::TrueColor => theme.color_with(&palette),
        }
        theme.accent = theme.ink(Hue::Yellow).bold();
        theme.good = theme.ink(Hue::Green);
        theme.bad = theme.ink(Hue::Red).bold();
        theme.cursor = theme.fill(Hue::Yellow).bold();
        theme
    }

    /// Coloured text. Plain without colour.
    pub fn ink(&self, hue: Hue) -> Style {
        self.inks[hue as usize]
    }

    /// A strongly coloured area with its text colour. Reversed without colour.
    pub fn fill(&self, hue: Hue) -> Style {
        self.fills[hue as usize]
    }

    /// A lightly coloured area with its text colour. Underlined without colour.
    pub fn tint(&self, hue: Hue) -> Style {
        self.tints[hue as usize]
    }

    pub fn has_color(&self) -> bool {
        self.name != ThemeName::NoColor
    }

    pub fn paint(&self, paint: impl Paint) -> Color {
        paint.color(self)
    }

    fn nearest(&self, rgb: Rgb) -> Color {
        if self.depth == Depth::TrueColor { rgb.true_color() } else { rgb.indexed() }
    }

    fn colorless(name: ThemeName, depth: Depth) -> Self {
        let plain = Style::new();
        Self {
            name,
            depth,
            base: plain,
            surface: plain,
            strong: plain.bold(),
            dim: plain,
            faint: plain.dim(),
            accent: plain.bold(),
            good: plain,
            bad: plain.bold(),
            cursor: plain.reversed().bold(),
            inks: [plain; 8],
            fills: [plain.reversed(); 8],
            tints: [plain.underlined(); 8],
        }
    }

    fn color_with(&mut self, palette: &Palette) {
        let this = *self;
        let color = |hex| this.nearest(Rgb::hex(hex));
        let ink = |hex| Style::new().fg(color(hex));
        let text = ink(palette.text);
        self.base = text.bg(color(palette.background));
        self.surface = text.bg(color(palette.surface));
        self.strong = text.bold();
        self.dim = ink(palette.dim);
        self.faint = ink(palette.faint);
        self.inks = palette.inks.map(ink);
        self.fills = palette.fills.map(|hex| ink(0x0c0c10).bg(color(hex)));
        self.tints = std::array::from_fn(|hue| {
            let strength = if palette.light { 42 } else { 28 };
            let mixed = Rgb::hex(palette.background).mix(Rgb::hex(palette.fills[hue]), strength);
            text.bg(match this.depth {
                Depth::TrueColor => mixed.true_color(),
                _ => Color::Indexed(palette.indexed_tints[hue]),
            })
        });
    }

    fn color_with_names(&mut self, light: bool) {
        let ink = |color| Style::new().fg(color);
        let (text, background, dim) = if light {
            (Color::Black, Color::White, Color::Black)
        } else {
            (Color::White, Color::Black, Color::Gray)
        };
        let mut hues = ANSI_HUES;
        if self.name == ThemeName::ColorBlind {
            hues[Hue::Green as usize] = hues[Hue::Blue as usize];
        }
        self.base = ink(text).bg(background);
        self.surface = self.base;
        self.strong = ink(text).bold();
        self.dim = ink(dim);
        self.faint = ink(Color::DarkGray);
        self.inks = hues.map(|hue| ink(hue[usize::from(light)]));
        self.fills = hues.map(|hue| ink(Color::Black).bg(hue[2]));
        self.tints = if light {
            self.fills
        } else {
            hues.map(|hue| match hue[2] {
                Color::LightRed => ink(text).bg(Color::Red),
                Color::LightMagenta => ink(text).bg(Color::Magenta),
                Color::Cyan | Color::LightCyan => ink(text).bg(Color::Blue),
                Color::Gray => ink(Color::Black).bg(Color::DarkGray),
                Color::LightYellow => ink(Color::Black).bg(Color::Yellow),
                other => ink(Color::Black).bg(other),
            })
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_a_contrast_of_four_and_a_half_in_every_theme() {
        use ThemeName::*;
        for name in [Dark, Light, HighContrast, ColorBlind] {
            for depth in [Depth::TrueColor, Depth::Indexed, Depth::Sixteen] {
                let t = Theme::new(name, depth);
                let roles = [Style::new(), t.strong, t.dim, t.accent, t.good, t.bad, t.cursor];
                for style in roles.into_iter().chain(t.inks).chain(t.fills).chain(t.tints) {
                    for shown in [t.base.patch(style), t.surface.patch(style)] {
                        let [fg, bg] = [shown.fg, shown.bg].map(|c| Rgb::of(c.unwrap()).unwrap());
                        let ratio = fg.contrast(bg);
                        assert!(ratio >= 4.5, "{name:?} {depth:?} {shown:?}: {ratio}");
                    }
                }
            }
        }
    }
}
