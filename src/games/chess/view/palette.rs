//! The colours and symbols of the board.

use ratatui::style::{Color, Style};

use crate::games::chess::rules::{self, Piece, Square};
use crate::ui::Look;
use crate::ui::glyph::Glyph;
use crate::ui::theme::{Swatch, ThemeName};

/// Solid for both sides, since outlines swap looks between themes. The pawn asks for the text
/// form, which some terminals would otherwise draw as an emoji.
const FIGURINES: [Glyph; 6] = [
    Glyph::new("♟\u{fe0e}", "P"),
    Glyph::new("♞", "N"),
    Glyph::new("♝", "B"),
    Glyph::new("♜", "R"),
    Glyph::new("♛", "Q"),
    Glyph::new("♚", "K"),
];
pub const LOWER_HALF: Glyph = Glyph::new("▄", " ");
pub const TARGET: Glyph = Glyph::new("•", "*");
pub const SHADE: Glyph = Glyph::new("░", ".");

const fn swatch(hex: u32, among_sixteen: Color) -> Swatch {
    Swatch::hex(hex).named(among_sixteen)
}

const WHITE_PIECE: Swatch = swatch(0xffffff, Color::White);
const BLACK_PIECE: Swatch = swatch(0x16130f, Color::Black);

/// Why a square stands out. The later ones win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wash {
    Plain,
    LastMove,
    Target,
    Advice,
    Check,
    Selected,
    Cursor,
}

impl Wash {
    /// On a light square and on a dark one. All are mid-tones, so both sides' pieces show.
    fn swatches(self, theme: ThemeName) -> [Swatch; 2] {
        let pair = |light, dark, named| [swatch(light, named), swatch(dark, named)];
        match self {
            Self::Plain if theme == ThemeName::HighContrast => {
                [swatch(0x949494, Color::Cyan), swatch(0x626262, Color::DarkGray)]
            }
            Self::Plain => [swatch(0xb8915f, Color::Cyan), swatch(0x8a6228, Color::DarkGray)],
            Self::LastMove => pair(0xa6a23c, 0x88871f, Color::Yellow),
            Self::Target if theme == ThemeName::ColorBlind => {
                pair(0x8b9db4, 0x6f849e, Color::Green)
            }
            Self::Target => pair(0x7ba672, 0x5f8c5c, Color::Green),
            Self::Advice => pair(0xb08fe0, 0x9471cc, Color::Magenta),
            Self::Check => pair(0xe8604f, 0xd44a3c, Color::LightRed),
            Self::Selected => pair(0x3fae8c, 0x2f9c7c, Color::LightBlue),
            Self::Cursor => pair(0x5aa2e8, 0x4a90da, Color::LightBlue),
        }
    }

    pub fn color(self, square: Square, look: &Look) -> Color {
        let is_dark = !rules::Bitboard::LIGHT.has(square);
        look.theme.paint(self.swatches(look.theme.name)[usize::from(is_dark)])
    }

    /// What says the same without colour, at the left and right of the square.
    pub fn brackets(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Plain => None,
            Self::LastMove => Some(["'", "'"]),
            Self::Target => Some([">", "<"]),
            Self::Advice => Some(["{", "}"]),
            Self::Check => Some(["!", "!"]),
            Self::Selected => Some(["(", ")"]),
            Self::Cursor => Some(["[", "]"]),
        }
    }
}

pub fn ink(side: rules::Color, look: &Look) -> Color {
    look.theme.paint(side.pick(WHITE_PIECE, BLACK_PIECE))
}

/// A letter needs more contrast than a square gives, so it stands on a patch of its side's colour.
pub fn token(side: rules::Color, look: &Look) -> Style {
    match look.theme.has_color() {
        true => Style::new()
            .bg(ink(side, look))
            .fg(look.theme.paint(side.pick(BLACK_PIECE, WHITE_PIECE))),
        false => side.pick(Style::new().reversed(), Style::new()).not_dim(),
    }
}

/// Letters have their case to tell the sides apart, where figurines would have nothing.
pub fn symbol(piece: Piece, look: &Look) -> String {
    match has_pixels(look) {
        true => look.glyph(FIGURINES[piece.role as usize]).to_owned(),
        false => piece.letter().to_string(),
    }
}

/// Whether figurines and half blocks can be drawn, in colours of their own.
pub fn has_pixels(look: &Look) -> bool {
    look.theme.has_color() && !look.ascii
}
