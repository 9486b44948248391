//! The distance, which drifts by slowly. It is sparse and has no strokes that could pass for ground.

use super::palette::Palette;
use super::pen::{Pen, Sprite};
use crate::games::platformer::level::{Level, Scenery};
use crate::games::platformer::rules::geometry::Side;
use crate::games::platformer::rules::scene::{CELL_ROWS, Spot};

/// The level scrolls this many times faster than the distance.
const PARALLAX: i32 = 8;
/// The horizon lies this far above the bottom of the map.
const HORIZON_ROWS: i32 = 7;
/// The sky is cut into plots, and each has one ornament somewhere in it.
const PLOT_COLUMNS: i32 = 34;
const PLOT_ROWS: i32 = 7;

struct Art {
    horizon: &'static [Sprite],
    sky: &'static [Sprite],
}

const MEADOW: Art = Art {
    horizon: &[
        &["      _.--._", "  _.-'      '-._", ".'              '."],
        &["  .--.", " (    )", "(      )", " '-..-'", "   ::"],
        &["    _.----._", "_.-'        '-._"],
    ],
    sky: &[&["   .--.", ".-(    ).", "(___.____)"], &[" .-.", "(___)_)"], &["-.-"], &[]],
};
const CAVERN: Art = Art {
    horizon: &[
        &["   .", "  : :   .", " :   : : :", ":     :   :"],
        &[" .--.", "(____)  .-.", "  ::   (___)"],
        &["  .", " : :", ":   :"],
    ],
    sky: &[&[":   :", " : :", "  '"], &["."], &[": :", " '", "", " ."], &[]],
};
const ROOFTOPS: Art = Art {
    horizon: &[
        &["     .", "  '-...-'", "    : :", "'--.....--'", "   :   :"],
        &["'-._______.-'", "   :  .  :"],
        &["  _.-._", ".'     '-._"],
    ],
    sky: &[&["."], &["+"], &[".      ", "", "      ."], &["'"], &[" .-.", "(   )", " '-'", "  :"]],
};

pub fn draw(pen: &mut Pen, level: &Level, palette: &Palette, is_calm: bool) {
    let art = match level.header.scenery {
        Scenery::Meadow => MEADOW,
        Scenery::Cavern => CAVERN,
        Scenery::Rooftops => ROOFTOPS,
    };
    let drift = if is_calm { 0 } else { pen.corner.column.div_euclid(PARALLAX) };
    let horizon = level.rows() * CELL_ROWS - HORIZON_ROWS;
    let plots =
        drift.div_euclid(PLOT_COLUMNS) - 1..=(drift + pen.columns().len() as i32) / PLOT_COLUMNS;
    let band_of = |row: i32| (horizon - row).max(0) / PLOT_ROWS;
    for plot in plots {
        for band in band_of(pen.rows().end + PLOT_ROWS)..=band_of(pen.rows().start) {
            let luck = scramble(plot, band);
            let (sprites, lift) =
                if band == 0 { (art.horizon, 0) } else { (art.sky, luck / 7 % 4) };
            let feet = Spot {
                column: pen.corner.column + plot * PLOT_COLUMNS - drift + 9 + luck / 32 % 16,
                row: horizon - band * PLOT_ROWS - lift,
            };
            pen.sprite(feet, sprites[luck as usize % sprites.len()], Side::Right, palette.distance);
        }
    }
}

/// A number that looks unrelated to its neighbours', and is the same in every frame.
fn scramble(plot: i32, band: i32) -> i32 {
    let mixed =
        (plot as u32).wrapping_add((band as u32).wrapping_mul(977)).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x9e37_79b9) >> 16) as i32
}
