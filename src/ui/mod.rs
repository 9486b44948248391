//! What every screen is drawn and steered with: colours, symbols, keys and widgets.

pub mod actions;
pub mod buttons;
pub mod canvas;
pub mod form;
pub mod glyph;
pub mod key;
pub mod layout;
pub mod line_editor;
pub mod list;
pub mod pointer;
pub mod theme;

use std::borrow::{Borrow, Cow};

use glyph::Glyph;
use ratatui::style::Style;
use ratatui::text::Span;
use theme::Theme;

use crate::text::{Lang, Text};

/// The player's choices about how things look.
#[derive(Clone, Copy)]
pub struct Look {
    pub lang: Lang,
    pub theme: Theme,
    /// Draw with ASCII and Hangul only.
    pub ascii: bool,
    pub reduced_motion: bool,
}

impl Look {
    pub fn say(&self, text: impl Borrow<Text>) -> Cow<'static, str> {
        text.borrow().get(self.lang).clone()
    }

    pub fn span(&self, text: impl Borrow<Text>, style: Style) -> Span<'static> {
        Span::styled(self.say(text), style)
    }

    pub fn glyph(&self, glyph: Glyph) -> &'static str {
        glyph.get(self.ascii)
    }
}
