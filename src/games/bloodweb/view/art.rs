//! The colours, symbols and sprites of the yard at night. It is night in the light theme too.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::wording::lore::Lore;
use crate::games::bloodweb::rules::file::id_of;
use crate::games::bloodweb::rules::items::{Kind, Rarity};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::Glyph;
use crate::ui::pixels::{Pixels, Sheet, Sprite};
use crate::ui::theme::{Hue, Swatch};

pub static NODES: Sheet = Sheet::new(include_str!("nodes.sprites"));
static ENTITIES: Sheet = Sheet::new(include_str!("entities.sprites"));
static RELICS: Sheet = Sheet::new(include_str!("relics.sprites"));

/// For each night: the sky, and the rings on it.
pub const SKIES: [(Swatch, Swatch); 3] = [
    (shade(0x1b2142, 17, Color::Black), shade(0x28305a, 18, Color::Blue)),
    (shade(0x15283a, 17, Color::Black), shade(0x203a52, 18, Color::Blue)),
    (shade(0x2a1b36, 17, Color::Black), shade(0x3d294c, 18, Color::Blue)),
];
pub const SILK: Swatch = shade(0xa3acd0, 146, Color::Gray);
pub const BLOOD: Swatch = shade(0xf0403c, 196, Color::LightRed);
pub const OWNED: Swatch = shade(0xb3222c, 124, Color::Red);
pub const SHADOW: Swatch = shade(0x07050d, 16, Color::Black);
/// The Entity's colour, and nothing else's.
pub const DREAD: Swatch = shade(0xff4fd0, 200, Color::LightMagenta);
pub const DREAD_DARK: Swatch = shade(0x6a1466, 90, Color::Magenta);
pub const ROOF: Swatch = shade(0x11142a, 233, Color::Black);
pub const TILE: Swatch = shade(0x3a4266, 60, Color::DarkGray);

pub const WISH: Glyph = Glyph::new("♥", "&");
pub const LOST: Glyph = Glyph::new("×", "x");
pub const MARK: &str = "!";

const fn shade(hex: u32, index: u8, name: Color) -> Swatch {
    Swatch::hex(hex).indexed(index).named(name)
}

/// How nodes of one kind look.
pub struct Livery {
    pub symbol: Glyph,
    pub icon: &'static str,
    pub hue: Hue,
    pub bright: Swatch,
    pub dark: Swatch,
}

pub fn livery(kind: Kind) -> Livery {
    let of = |symbol, icon, hue, bright, (hex, index)| Livery {
        symbol,
        icon,
        hue,
        bright,
        dark: shade(hex, index, Color::Black),
    };
    match kind {
        Kind::Item(Rarity::Common) => of(
            const { Glyph::new("○", "c") },
            "candle",
            Hue::Grey,
            shade(0xd5d2cc, 252, Color::Gray),
            (0x484c60, 240),
        ),
        Kind::Item(Rarity::Uncommon) => of(
            const { Glyph::new("●", "u") },
            "gourd",
            Hue::Green,
            shade(0x9be28c, 157, Color::LightGreen),
            (0x245238, 22),
        ),
        Kind::Item(Rarity::Rare) => of(
            const { Glyph::new("▲", "r") },
            "bell",
            Hue::Blue,
            shade(0x9ccaff, 153, Color::LightBlue),
            (0x234888, 25),
        ),
        Kind::Item(Rarity::Epic) => of(
            const { Glyph::new("◆", "e") },
            "hat",
            Hue::Purple,
            shade(0xcdb4ff, 183, Color::White),
            (0x4d3592, 55),
        ),
        Kind::Item(Rarity::Mythic) => of(
            const { Glyph::new("■", "m") },
            "crown",
            Hue::Orange,
            shade(0xffb070, 216, Color::Yellow),
            (0x84480e, 130),
        ),
        Kind::Perk => of(
            const { Glyph::new("$", "$") },
            "mask",
            Hue::Cyan,
            shade(0x7ee8dc, 122, Color::LightCyan),
            (0x11565a, 23),
        ),
        Kind::Relic => of(
            const { Glyph::new("§", "R") },
            "talisman",
            Hue::Yellow,
            shade(0xffe48a, 222, Color::LightYellow),
            (0x5c4a10, 58),
        ),
    }
}

/// A relic is 8 by 6 dots, and the others 12 by 8.
pub fn sprite(lore: Lore) -> Sprite {
    match lore {
        Lore::Relic(relic) => RELICS.sprite(&id_of(&relic)),
        Lore::Entity(appetite) => ENTITIES.sprite(&id_of(&appetite)),
        Lore::Boss(boss) => ENTITIES.sprite(&id_of(&boss)),
        Lore::Rank(rank) => ENTITIES.sprite("moon").frame(rank as usize - 1),
    }
}

/// The picture of an entry on a patch of night, as large as fits; in outline if it is unknown.
pub fn portrait(canvas: &mut Canvas, area: Rect, lore: Lore, is_known: bool) {
    let (sprite, width, height) = (sprite(lore), i32::from(area.width), 2 * i32::from(area.height));
    let scale = ((width / sprite.width()).min(height / sprite.height()) * 3 / 4).clamp(1, 4);
    let (left, top) =
        ((width - scale * sprite.width()) / 2, (height - scale * sprite.height()) / 2);
    if canvas.look.has_pixels() {
        let mut pixels = Pixels::square(area, canvas.look);
        pixels.fill(SKIES[0].0);
        let shade = if is_known { 0.0 } else { 1.0 };
        pixels.stamp(sprite.at(left, top).scaled(scale).tinted(TILE, shade));
        return canvas.pixels(&pixels);
    }
    for cell in area.positions() {
        let (x, y) = (i32::from(cell.x - area.x) - left, 2 * i32::from(cell.y - area.y) + 1 - top);
        if sprite.covers(x.div_euclid(scale), y.div_euclid(scale)) {
            canvas.put(cell.x, cell.y, if is_known { "#" } else { ":" }, canvas.look.theme.dim);
        }
    }
}
