//! Landings, bursts and celebrations, each drawn from how far along it is.

use std::f32::consts::TAU;

use super::easel::{Easel, Grid};
use super::palette::{self, ALARM, ASH, FROST, GOLD, SILKS, WHITE};
use super::tile::{Shine, Tile};
use crate::games::blocks::rules::State;
use crate::games::blocks::rules::cells::{STRIDE, Spot, spots};
use crate::games::blocks::rules::piece::Color;
use crate::games::blocks::rules::rewards::Gain;
use crate::games::blocks::screen::effect::{Effect, Impact};
use crate::text::{Text, texts};
use crate::ui::motion::{self, Burst, ease};
use crate::ui::pixels::Point;

texts! {
    DOUBLE = "Double", "두 줄!";
    TRIPLE = "Triple!", "세 줄!!";
    MANY = "{0} lines!", "{0}줄!!!";
    EMPTIED = "Swept!", "싹쓸이!";
}

/// How far the board is knocked out of place: down by a landing, sideways by a large clear.
pub fn jolt(playing: &[(&Effect, f32)], cell: i32) -> (i32, i32) {
    playing.iter().fold((0, 0), |(right, down), &(effect, progress)| match effect {
        Effect::Landing(gain) if progress < 0.1 * gain.placed.count_ones().min(5) as f32 => {
            (right, 1)
        }
        Effect::Clear(impact) => {
            let strength = (impact.gain.lines().min(4) - 1) as f32 * cell as f32 / 6.0;
            (motion::shake(ease::part(progress, 0.0, 0.6), strength), down)
        }
        _ => (right, down),
    })
}

/// What happens to tiles.
pub fn below(easel: &mut Easel, grid: Grid, state: &State, effect: &Effect, progress: f32) {
    match effect {
        Effect::Landing(gain) => landing(easel, grid, state, *gain, progress),
        Effect::Clear(impact) => wave(easel, grid, state, impact, progress),
        Effect::EmptyBoard if progress > 0.0 => {
            for spot in spots(state.board.free()) {
                let diagonal = spot.row + spot.column;
                let since = progress * 34.0 - f32::from(diagonal);
                if (0.0..5.0).contains(&since) {
                    let color = Color::ALL[usize::from(diagonal) % Color::ALL.len()];
                    easel.tile(grid, spot, Tile::Silk(color), Shine::Plain);
                }
            }
        }
        _ => {}
    }
}

/// What flies and what is written.
pub fn above(easel: &mut Easel, grid: Grid, state: &State, effect: &Effect, progress: f32) {
    let (look, cell) = (easel.canvas.look, grid.cell as f32);
    let (centre, scale) = (grid.middle(state.board.size().all_cells()), (grid.cell / 4).max(1));
    match effect {
        Effect::Clear(impact) => {
            scraps(easel, grid, impact, progress);
            if let Some(name) = name_of(impact.gain) {
                // It keeps clear of the points, which rise from the piece.
                let side = if grid.middle(impact.gain.placed).y > centre.y { -1.5 } else { 2.5 };
                let silk =
                    if impact.gain.lines() > 2 { GOLD } else { palette::silk_of(impact.color) };
                easel.shout(
                    centre + Point::new(0.0, side * cell),
                    &look.say(name),
                    scale,
                    silk,
                    progress,
                );
            }
        }
        Effect::Points(gain) => {
            let text = format!("+{}", gain.points(state.mode.scoring()));
            let from = grid.middle(gain.placed).towards(centre, 0.25);
            match gain.lines() {
                0 => easel.say(grid.middle(gain.placed), &text, progress),
                lines => easel.shout(
                    from,
                    &text,
                    scale + i32::from(lines > 2 && scale > 1),
                    GOLD,
                    progress,
                ),
            }
        }
        Effect::EmptyBoard if progress > 0.0 => {
            for (turn, silk) in (0u8..).zip(SILKS) {
                let from = centre + Point::heading(f32::from(turn) * 0.4) * (2.5 * cell);
                let start = f32::from(turn) * 0.1;
                let share = ease::part(progress, start, start + 0.6);
                easel.sparks(Burst::new(from, 22, 3.0 * cell), share, scale + 1, silk);
            }
            easel.shout(centre + Point::new(0.0, cell), &look.say(EMPTIED), scale, GOLD, progress);
        }
        _ => {}
    }
}

fn name_of(gain: Gain) -> Option<Text> {
    match gain.lines() {
        _ if gain.emptied => None,
        0 | 1 => None,
        2 => Some(DOUBLE),
        3 => Some(TRIPLE),
        lines => Some(MANY.with(&[&lines])),
    }
}

/// The piece flashes, and dust puffs out from under it.
fn landing(easel: &mut Easel, grid: Grid, state: &State, gain: Gain, progress: f32) {
    for spot in spots(gain.placed & !(gain.placed >> STRIDE)) {
        let from = grid.middle(spot.cell()) + Point::new(0.0, grid.cell as f32 / 2.0);
        let dust = Burst {
            heading: 0.5,
            spread: 0.6,
            fall: 0.0,
            ..Burst::new(from, 3, grid.cell as f32 * 0.7)
        };
        easel.sparks(dust, progress, 1, ASH);
    }
    for (spot, tile) in spots(gain.placed).filter_map(|spot| Some((spot, Tile::at(state, spot)?))) {
        easel.tile(grid, spot, tile, Shine::Flash(0.8 * (1.0 - ease::out(progress))));
    }
}

/// Each struck tile, with the moment at which the burst from the piece reaches it.
fn struck(impact: &Impact) -> impl Iterator<Item = (Spot, Tile, f32)> {
    let Gain { placed, clear, .. } = impact.gain;
    spots(clear.struck).map(move |spot| {
        let steps = spots(placed & clear.struck).map(|from| from.distance(spot)).min().unwrap_or(0);
        let tile = Tile::at(&impact.before, spot).unwrap_or(Tile::Silk(impact.color));
        (spot, tile, 0.06 + 0.04 * steps.min(10) as f32)
    })
}

/// Tiles stay lit until the burst comes, flash, and shrink away.
fn wave(easel: &mut Easel, grid: Grid, state: &State, impact: &Impact, progress: f32) {
    for (spot, tile, start) in struck(impact) {
        let share = ease::part(progress, start, start + 0.16);
        match (Tile::at(state, spot), &mut easel.pixels) {
            _ if share >= 1.0 => {}
            _ if share == 0.0 => easel.tile(grid, spot, tile, Shine::Lit(impact.color)),
            (Some(left), _) => easel.tile(grid, spot, left, Shine::Flash(1.0 - share)),
            (None, Some(pixels)) => {
                let ((x, y), inset) = (grid.corner(spot), (share * grid.cell as f32 / 2.0) as i32);
                pixels.rect(
                    x + inset,
                    y + inset,
                    grid.cell - 2 * inset,
                    grid.cell - 2 * inset,
                    WHITE,
                );
            }
            (None, None) => easel.tile(grid, spot, tile, Shine::Flash(1.0)),
        }
    }
}

/// More lines throw more scraps further, and from three on a ring goes out for each.
fn scraps(easel: &mut Easel, grid: Grid, impact: &Impact, progress: f32) {
    let (lines, cell) = (impact.gain.lines().min(5), grid.cell as f32);
    let origin = grid.middle(impact.gain.placed);
    let count = lines as usize + if easel.pixels.is_some() { 2 } else { 0 };
    for (spot, tile, start) in struck(impact) {
        let from = grid.middle(spot.cell());
        let away = from - origin;
        let outwards = Burst {
            heading: away.x.atan2(-away.y) / TAU,
            spread: 0.55,
            ..Burst::new(from, count, cell * (0.7 + 0.5 * lines as f32))
        };
        let (burst, silk) = match tile {
            Tile::Silk(color) => (outwards, palette::silk_of(color)),
            Tile::Gem | Tile::Ice { is_cracked: true, has_gem: true } => {
                (Burst { fall: -cell, ..Burst::new(from, 12, 1.5 * cell) }, GOLD)
            }
            Tile::Ice { .. } => (outwards, FROST),
            Tile::Cracker => (Burst::new(from, 28, 3.0 * cell), ALARM),
            _ => continue,
        };
        easel.sparks(burst, ease::part(progress, start, start + 0.54), (grid.cell + 2) / 3, silk);
    }
    let Some(pixels) = &mut easel.pixels else { return };
    for ring in 2..lines {
        let start = 0.1 * (ring - 2) as f32;
        let share = ease::part(progress, start, start + 0.4);
        if share > 0.0 && share < 1.0 {
            pixels.ring(
                origin,
                ease::out(share) * 5.0 * cell,
                (1.0 - share) * cell / 3.0 + 0.7,
                GOLD.pale,
            );
        }
    }
}
