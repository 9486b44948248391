//! What every screen is drawn and steered with: colours, symbols, keys and widgets.

pub mod actions;
pub mod buttons;
pub mod canvas;
pub mod cue;
pub mod form;
pub mod glyph;
pub mod key;
pub mod layout;
pub mod line_editor;
pub mod list;
pub mod motion;
pub mod pixels;
pub mod pointer;
pub mod theme;

use std::borrow::{Borrow, Cow};

use glyph::Glyph;
use pixels::Split;
use ratatui::style::Style;
use ratatui::text::Span;
use theme::{Depth, Theme, ThemeName};

use crate::text::{Lang, Text};

/// The player's choices about how things look.
#[derive(Clone, Copy)]
pub struct Look {
    pub lang: Lang,
    pub theme: Theme,
    /// Draw with ASCII and Hangul only.
    pub ascii: bool,
    /// The finest dots that the terminal draws well.
    pub split: Split,
    pub reduced_motion: bool,
}

impl Default for Look {
    fn default() -> Self {
        let theme = Theme::new(ThemeName::Dark, Depth::TrueColor);
        Self {
            lang: Lang::English,
            theme,
            ascii: false,
            split: Split::Quadrants,
            reduced_motion: false,
        }
    }
}

impl Look {
    /// Without pixels, which need colour and block symbols, a screen draws its pictures in text.
    pub fn has_pixels(&self) -> bool {
        !self.ascii && self.theme.has_color()
    }

    pub fn say(&self, text: impl Borrow<Text>) -> Cow<'static, str> {
        text.borrow().get(self.lang).clone()
    }

    pub fn span(&self, text: impl Borrow<Text>, style: Style) -> Span<'static> {
        Span::styled(self.say(text), style)
    }

    pub fn glyph(&self, glyph: Glyph) -> &'static str {
        glyph.get(self.ascii)
    }

    /// A row of so many stars, of which the first `lit` are full.
    pub fn stars(&self, lit: usize, of: usize) -> String {
        (0..of)
            .map(|star| self.glyph(if star < lit { glyph::STAR } else { glyph::NO_STAR }))
            .collect()
    }
}
