//! Tiles in pixels, at any size.

use ratatui::style::Color as Ansi;

use super::palette::{self, ALARM, ASH, CLOTH, FROST, SHADOW, Silk, WHITE};
use super::tile::{Shine, Tile};
use crate::ui::pixels::{Pixels, Sheet};
use crate::ui::theme::Swatch;

static FIGURES: Sheet = Sheet::new(include_str!("tiles.sprites"));

/// One tile being painted.
struct Patch<'a> {
    pixels: &'a mut Pixels,
    x: i32,
    y: i32,
    side: i32,
    whiteness: f32,
}

pub fn paint(pixels: &mut Pixels, (x, y): (i32, i32), side: i32, tile: Tile, shine: Shine) {
    let whiteness = if let Shine::Flash(share) = shine { share } else { 0.0 };
    let mut patch = Patch { pixels, x, y, side, whiteness };
    let lit = if let Shine::Lit(color) = shine { Some(palette::silk_of(color)) } else { None };
    let lit = lit.map(|silk| Silk {
        dark: silk.base,
        base: silk.light,
        light: silk.light.mix(silk.pale, 0.3),
        ..silk
    });
    match tile {
        Tile::Empty { is_shaded, is_tense } => {
            let cloth = if is_tense { palette::TENSE_CLOTH } else { CLOTH }[usize::from(is_shaded)];
            patch.rect(0, 0, side, side, cloth);
            // Among sixteen colours both shades are black, and a dot has to show the grid.
            // Among 256 no red is dark enough for a whole cell, and the dot shows the tension.
            let dot = if is_tense { cloth.indexed(88) } else { cloth };
            patch.rect(side - 1, side - 1, 1, 1, dot.named(Ansi::DarkGray));
        }
        Tile::Silk(color) => patch.sew(lit.unwrap_or(palette::silk_of(color))),
        Tile::Held(color) => {
            let Silk { light, pale, .. } = palette::silk_of(color);
            patch.sew(Silk { dark: light, base: pale.mix(light, 0.3), light: pale, pale: WHITE });
        }
        Tile::Blocked => patch.hollow(ASH.pale),
        Tile::Stuck => patch.hollow(ASH.light),
        Tile::Clash => {
            patch.bevel(ALARM);
            for along in 0..side - 1 {
                patch.rect(along, along, 1, 1, WHITE);
                patch.rect(side - 2 - along, along, 1, 1, WHITE);
            }
        }
        Tile::Gem => {
            patch.rect(0, 0, side, side, lit.map_or(palette::VELVET, |lit| lit.dark));
            patch.figure("gem", palette::GOLD.light);
        }
        Tile::Cracker => {
            patch.rect(0, 0, side, side, lit.map_or(palette::WOOD.base, |lit| lit.base));
            patch.figure("cracker", ALARM.light);
        }
        Tile::Stone => {
            patch.rect(0, 0, side, side, SHADOW);
            patch.figure("stone", ASH.light);
        }
        Tile::Ice { is_cracked, has_gem } => {
            let frost = if has_gem { Silk { base: FROST.dark, ..FROST } } else { FROST };
            patch.bevel(lit.map_or(frost, |lit| Silk { dark: lit.base, base: FROST.light, ..lit }));
            patch.figure(if has_gem { "gem" } else { "glint" }, FROST.light);
            if is_cracked {
                patch.figure("crack", FROST.dark);
            }
        }
    }
}

impl Patch<'_> {
    fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, swatch: Swatch) {
        let swatch = if self.whiteness > 0.0 { swatch.mix(WHITE, self.whiteness) } else { swatch };
        self.pixels.rect(self.x + x, self.y + y, width, height, swatch);
    }

    /// Lit from the top left, with a seam along the other two sides.
    fn bevel(&mut self, silk: Silk) {
        let inner = (self.side - 1).max(1);
        self.rect(0, 0, self.side, self.side, silk.dark);
        self.rect(0, 0, inner, inner, silk.base);
        self.rect(0, 0, if inner > 2 { inner } else { 1 }, 1, silk.light);
    }

    /// Two triangles of silk, and on a large tile the stitches between them.
    fn sew(&mut self, silk: Silk) {
        self.bevel(silk);
        let inner = self.side - 1;
        for row in 0..inner {
            self.rect(0, row, inner - 1 - row, 1, silk.light);
            if inner >= 6 && row % 2 == 1 && row < inner - 1 {
                self.rect(inner - 1 - row, row, 1, 1, silk.light.mix(silk.pale, 0.6));
            }
        }
    }

    /// Only the outline of a tile.
    fn hollow(&mut self, swatch: Swatch) {
        let inner = (self.side - 1).max(1);
        self.rect(0, 0, inner, inner, swatch);
        self.rect(1, 1, inner - 2, inner - 2, SHADOW);
    }

    /// The largest drawing of it that fits, or where none does a dot of `plain`.
    fn figure(&mut self, name: &str, plain: Swatch) {
        let fitted = [3, 5, 7, 9].map(|size| (size * (self.side / size), size));
        // A finer drawing is worth a dot or two of margin.
        let best = fitted.into_iter().max_by_key(|&(drawn, size)| (drawn > 0, drawn + size));
        let (drawn, size) = best.unwrap_or_default();
        if drawn == 0 {
            return self.rect(0, 0, self.side, self.side, plain);
        }
        let (sprite, margin) = (FIGURES.sprite(&format!("{name}{size}")), (self.side - drawn) / 2);
        let stamp = sprite.at(self.x + margin, self.y + margin).scaled(drawn / size);
        self.pixels.stamp(stamp.tinted(WHITE, self.whiteness));
    }
}
