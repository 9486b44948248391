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

const fn swatch(hex: u32, among_sixteen: Color) -> Swatch {
    Swatch::hex(hex).named(among_sixteen)
}

const WHITE_PIECE: Swatch = swatch(0xfffdf5, Color::White).indexed(231);
const BLACK_PIECE: Swatch = swatch(0x17151d, Color::Black).indexed(233);
pub const FRAME: Swatch = swatch(0x43291a, Color::Black).indexed(236);
pub const COORDINATE: Swatch = swatch(0xd9bd8c, Color::Gray).indexed(180);
pub const ARROW: Swatch = swatch(0x7a3fd0, Color::Magenta).indexed(92);
pub const TARGET_DOT: Swatch = swatch(0x1d6b4f, Color::Green).indexed(23);

/// Why a square stands out. The later ones win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wash {
    Plain,
    LastMove,
    Target,
    Advice,
    Check,
    Premove,
    Selected,
    Cursor,
    /// A king's square, once the game is over.
    Won,
    Lost,
    Drawn,
}

impl Wash {
    /// On a light square and on a dark one. All are mid-tones, so both sides' pieces show.
    fn swatches(self, theme: ThemeName) -> [Swatch; 2] {
        let pair = |light, dark, named| [swatch(light, named), swatch(dark, named)];
        match self {
            Self::Plain if theme == ThemeName::HighContrast => {
                [swatch(0x949494, Color::Cyan), swatch(0x626262, Color::DarkGray)]
            }
            Self::Plain => [
                swatch(0xbf9862, Color::Cyan).indexed(180),
                swatch(0x926436, Color::DarkGray).indexed(137),
            ],
            Self::LastMove => {
                pair(0xa6a23c, 0x88871f, Color::Yellow).map(|olive| olive.indexed(143))
            }
            Self::Target if theme == ThemeName::ColorBlind => {
                pair(0x8b9db4, 0x6f849e, Color::Green)
            }
            Self::Target => pair(0x7ba672, 0x5f8c5c, Color::Green),
            Self::Advice => pair(0xb08fe0, 0x9471cc, Color::Magenta),
            Self::Check | Self::Lost => pair(0xe8604f, 0xd44a3c, Color::LightRed),
            Self::Premove | Self::Drawn => pair(0x8794b8, 0x6b789e, Color::LightBlue),
            Self::Selected | Self::Won => pair(0x3fae8c, 0x2f9c7c, Color::LightBlue),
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
            Self::Premove => Some(["~", "~"]),
            Self::Selected => Some(["(", ")"]),
            Self::Cursor => Some(["[", "]"]),
            Self::Won => Some(["*", "*"]),
            Self::Lost => Some(["x", "x"]),
            Self::Drawn => Some(["=", "="]),
        }
    }
}

pub fn ink(side: rules::Color) -> Swatch {
    side.pick(WHITE_PIECE, BLACK_PIECE)
}

/// A side's share of a bar or a graph, which must show against a dark window too.
/// White is shaded, to stand out from a light terminal.
pub fn bar(side: rules::Color) -> Swatch {
    let white = swatch(0xcfcabd, Color::Gray).indexed(251);
    side.pick(white, swatch(0x56535e, Color::DarkGray).indexed(240))
}

/// A letter needs more contrast than a square gives, so it stands on a tile of its side's colour.
pub fn tile(side: rules::Color, look: &Look) -> Style {
    if look.theme.has_color() {
        Style::new().bg(look.theme.paint(ink(side))).fg(look.theme.paint(ink(!side))).bold()
    } else {
        side.pick(Style::new().reversed(), Style::new()).not_dim().bold()
    }
}

/// Letters have their case to tell the sides apart, where figurines would have nothing.
pub fn symbol(piece: Piece, look: &Look) -> String {
    if look.has_pixels() {
        look.glyph(FIGURINES[piece.role as usize]).to_owned()
    } else {
        piece.letter().to_string()
    }
}
