//! Draws the things on the map and the figures in front of them.

use super::pen::Pen;
use super::sprites;
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::scene::{CELL_COLUMNS, Figure, Pose, Scene, Spot};
use crate::games::platformer::rules::thing::{Enemy, Kind};
use crate::games::platformer::rules::tuning::CELL;
use crate::ui::theme::Hue;

const QUICK_TICKS: u32 = 6;
const SLOW_TICKS: u32 = 20;

/// Which of two pictures is up.
fn frame(scene: &Scene, ticks: u32, is_calm: bool) -> usize {
    usize::from(!is_calm && scene.tick / ticks % 2 == 1)
}

pub fn draw_things(pen: &mut Pen, level: &Level, scene: &Scene, is_calm: bool) {
    let (theme, frame) = (&pen.look.theme, frame(scene, SLOW_TICKS, is_calm));
    let [left, right] = [pen.columns().start, pen.columns().end].map(|c| c * (CELL / CELL_COLUMNS));
    for (id, thing) in level.things_around(left, right) {
        let (at, facing) = thing.place(scene.tick);
        let (spot, is_cleared) = (Spot::of(at), scene.cleared.contains(id));
        let (sprite, style) = match thing.kind {
            Kind::Checkpoint if is_cleared => (sprites::FLAG_UP[frame], theme.good),
            Kind::Checkpoint => (sprites::FLAG_DOWN, theme.dim),
            Kind::Goal if scene.boss.is_some() => (sprites::GOAL_SHUT, theme.dim),
            Kind::Goal => (sprites::GOAL[frame], theme.strong),
            Kind::Spring => (sprites::SPRING, theme.ink(Hue::Green)),
            Kind::Sign(_) => (sprites::SIGN, theme.dim),
            Kind::Gem if !is_cleared => {
                pen.glyphs(spot.moved(0, -1), 1, sprites::GEM, theme.ink(Hue::Cyan));
                continue;
            }
            Kind::Enemy(enemy) if !is_cleared => {
                if let Some(ball) = thing.bullet(scene.tick) {
                    pen.glyphs(Spot::of(ball), 1, sprites::BALL, theme.ink(Hue::Red));
                }
                let hue = if enemy == Enemy::Bat { Hue::Purple } else { Hue::Red };
                (sprites::enemy(enemy)[frame], theme.ink(hue))
            }
            Kind::Gem | Kind::Enemy(_) | Kind::Wall | Kind::Boss => continue,
        };
        pen.sprite(spot, sprite, facing, style);
    }
}

pub fn draw_figures(pen: &mut Pen, scene: &Scene, ghost: Option<Figure>, is_calm: bool) {
    let (theme, quick) = (&pen.look.theme, frame(scene, QUICK_TICKS, is_calm));
    let mut draw = |figure: Figure, sprite, style| {
        let style =
            if figure.pose == Pose::Hurt && !is_calm { theme.fill(Hue::Red) } else { style };
        pen.sprite(figure.spot, sprite, figure.facing, style);
    };
    if let Some(ghost) = ghost {
        draw(Figure { pose: Pose::Stand, ..ghost }, sprites::GHOST, theme.ink(Hue::Blue));
    }
    if let Some(boss) = scene.boss {
        let sprite = sprites::dokkaebi(boss.pose)[frame(scene, SLOW_TICKS, is_calm)];
        let hue = if boss.pose == Pose::Dazed { Hue::Blue } else { Hue::Red };
        draw(boss, sprite, theme.ink(hue).bold());
    }
    for wave in scene.waves.into_iter().flatten() {
        draw(wave, sprites::WAVE[quick], theme.bad);
    }
    if let Some(shot) = scene.shot {
        draw(shot, sprites::SHOT[quick], theme.ink(Hue::Cyan).bold());
    }
    let hero = scene.hero;
    let style = match hero.pose {
        Pose::Dash | Pose::Charged | Pose::Fire => theme.ink(Hue::Cyan).bold(),
        _ => theme.accent,
    };
    draw(hero, sprites::hen(hero.pose)[quick], style);
    pen.sprite(hero.spot, sprites::COMB, hero.facing, theme.bad);
}
