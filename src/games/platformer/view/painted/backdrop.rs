//! The sky and two layers of distance, which drift by more slowly the further away they are.

use super::{Easel, palette};
use crate::games::platformer::level::Scenery;
use crate::games::platformer::rules::geometry::swing;
use crate::games::platformer::view::lens::scramble;
use crate::ui::pixels::Point;
use crate::ui::theme::Swatch;

/// How many times faster than each layer the level scrolls.
const SKY_PARALLAX: i32 = 16;
const FAR_PARALLAX: i32 = 8;
const NEAR_PARALLAX: i32 = 4;

impl Easel<'_> {
    pub(super) fn backdrop(&mut self, is_calm: bool) {
        let (lens, palette) = (self.lens, self.palette);
        let (cell, height) = (lens.cell, lens.height());
        let drift = |parallax| if is_calm { 0 } else { lens.corner.0.div_euclid(parallax) };
        let (sky, far, near) = (drift(SKY_PARALLAX), drift(FAR_PARALLAX), drift(NEAR_PARALLAX));
        // The horizon keeps to the window: moving it would resend most of the picture.
        let horizon = (height * 7 / 10) & !1;
        self.pixels.fill(palette.sky[3]);
        for (band, swatch) in (0..).zip(&palette.sky[..3]) {
            let [top, bottom] = [band, band + 1].map(|edge| (horizon * edge / 4) & !1);
            self.pixels.rect(0, top, lens.width(), bottom - top, *swatch);
        }
        let rolling = |x: i32, size: i32| {
            (swing(x, 14 * cell, 64 * size) + swing(x + cell, 6 * cell, 20 * size)) >> 6
        };
        let jagged = |x: i32, period: i32| (x.rem_euclid(period) - period / 2).abs();
        match self.picture.level.header.scenery {
            Scenery::Meadow => {
                self.scatter("cloud", sky, 9, horizon / 8..horizon / 2, palette.distant_light);
                let peak = |x| {
                    (jagged(x, 15 * cell) * 2 / 3).min(jagged(x + 3 * cell, 9 * cell) / 2 + cell)
                };
                self.pixels.skyline(palette.hills[0], |x| horizon - 7 * cell / 2 + peak(x + far));
                self.pixels.skyline(palette.hills[1], |x| {
                    horizon - cell + rolling(x + near, 2 * cell / 3)
                });
            }
            Scenery::Cavern => {
                for (shift, layer, period) in [(far, 0, 3 * cell), (near, 1, 5 * cell)] {
                    for x in 0..lens.width() {
                        let tooth = |side: i32| {
                            let at = x + shift + side * period / 3;
                            let length = height / 5
                                + scramble(at.div_euclid(period), side) % (height / 3).max(1);
                            (length - jagged(at, period) * (3 - layer)).max(cell - layer * cell / 2)
                        };
                        self.pixels.rect(x, 0, 1, tooth(0), palette.hills[layer as usize]);
                        self.pixels.rect(
                            x,
                            height - tooth(1) - cell,
                            1,
                            height,
                            palette.hills[layer as usize],
                        );
                    }
                }
                self.stars(far, height, palette.distant_light);
            }
            Scenery::Rooftops => {
                self.stars(sky, horizon * 2 / 3, palette::THREAD);
                let moon =
                    Point::new((lens.width() * 4 / 5) as f32 + 0.5, (horizon / 4) as f32 + 0.5);
                self.pixels.disc(moon, cell as f32 * 0.9, palette::MOON);
                self.pixels
                    .skyline(palette.hills[0], |x| horizon - cell + rolling(x + far, cell / 2));
                self.town(near, horizon);
            }
            Scenery::Peak => {
                self.stars(sky, horizon / 4, palette.distant_light);
                let ridge = |x| {
                    horizon - 9 * cell / 2
                        + jagged(x, 11 * cell).min(jagged(x + 2 * cell, 7 * cell) + cell)
                };
                self.pixels.skyline(palette.distant_light, |x| ridge(x + far));
                let snow_line = |x| horizon - 3 * cell + jagged(x, 3 * cell / 2);
                self.pixels.skyline(palette.hills[0], |x| ridge(x + far).max(snow_line(x + far)));
                self.pixels.skyline(palette.hills[1], |x| {
                    horizon - 3 * cell / 2 + jagged(x + near, 8 * cell) / 2
                });
            }
        }
    }

    /// The plots of so many cells that are in view after a shift: each one's left edge and luck.
    fn plots(&self, shift: i32, cells: i32) -> impl Iterator<Item = (i32, i32)> + use<> {
        let width = cells * self.lens.cell;
        let plots = shift.div_euclid(width) - 1..=(shift + self.lens.width()).div_euclid(width);
        plots.map(move |plot| (plot * width - shift, scramble(plot, cells)))
    }

    fn scatter(
        &mut self,
        name: &str,
        shift: i32,
        cells: i32,
        heights: std::ops::Range<i32>,
        swatch: Swatch,
    ) {
        for (left, luck) in self.plots(shift, cells) {
            let (x, y) = (
                left + luck % (3 * self.lens.cell),
                heights.start + luck / 32 % heights.len().max(1) as i32,
            );
            self.pixels
                .stamp(self.sprite(name).at(x, y).scaled(self.lens.scale()).tinted(swatch, 1.0));
        }
    }

    fn stars(&mut self, shift: i32, lowest: i32, swatch: Swatch) {
        for (left, luck) in self.plots(shift, 2) {
            self.pixels.set(left + luck % self.lens.cell, luck / 16 % lowest.max(1), swatch);
        }
    }

    /// Curved eaves along the horizon, and a pagoda now and then.
    fn town(&mut self, shift: i32, horizon: i32) {
        let (cell, line, dark) = (self.lens.cell, self.lens.line(), self.palette.hills[1]);
        let light = self.palette.distant_light;
        self.pixels.rect(0, horizon, self.lens.width(), self.lens.height(), dark);
        for (left, luck) in self.plots(shift, 4) {
            if luck % 5 == 0 {
                let (pagoda, scale) = (self.sprite("pagoda"), self.lens.scale());
                let stamp = pagoda.at(left, horizon - pagoda.height() * scale).scaled(scale);
                self.pixels.stamp(stamp.recoloured(&[(b'k', dark), (b'Y', light)]));
                continue;
            }
            let (width, eaves) = (3 * cell, horizon - cell / 2 - luck / 8 % 3 * line);
            self.pixels.rect(left + 4 * line, eaves - 2 * line, width - 8 * line, line, dark);
            self.pixels.rect(left + 3 * line, eaves - line, width - 6 * line, line, dark);
            self.pixels.rect(left + line, eaves, width - 2 * line, line, dark);
            self.pixels.rect(left + 3 * line, eaves, width - 6 * line, horizon - eaves, dark);
            for tip in [left, left + width - line] {
                self.pixels.rect(tip, eaves - line, line, line, dark);
            }
            if luck % 2 == 0 {
                self.pixels.rect(left + width / 2 - line, eaves + 2 * line, 2 * line, line, light);
            }
        }
    }
}
