//! Dust, sparks and feathers. They come from comparing the world with itself a tick earlier, so the
//! rules know nothing of them.

use super::pen::Pen;
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::scene::Spot;
use crate::games::platformer::rules::thing::Kind;
use crate::games::platformer::rules::tuning::JUMP_SPEED;
use crate::games::platformer::rules::world::World;
use crate::ui::theme::Hue;

/// Specks move once in so many ticks.
const STAGE_TICKS: u8 = 4;
const LOW: &[(i32, i32)] = &[(-2, 0), (2, 0)];
const CROSS: &[(i32, i32)] = &[(-2, -1), (2, -1), (-2, 1), (2, 1)];
const RING: &[(i32, i32)] = &[(-4, 0), (4, 0), (0, -2), (0, 2), (-3, -1), (3, -1), (-3, 1), (3, 1)];

struct Effect {
    /// What a speck looks like at each stage of its life.
    stages: &'static [u8],
    /// How far each speck flies in two stages.
    flights: &'static [(i32, i32)],
    hue: Hue,
}

const DUST: Effect = Effect { stages: b":..", flights: LOW, hue: Hue::Grey };
const GLINT: Effect = Effect { stages: b"*++.", flights: CROSS, hue: Hue::Cyan };
const POP: Effect = Effect { stages: b"#*+..", flights: RING, hue: Hue::Red };
const RUBBLE: Effect = Effect { stages: b"%%%::..", flights: RING, hue: Hue::Orange };
const FEATHERS: Effect = Effect { stages: b"~~~''..", flights: RING, hue: Hue::Yellow };
const CHEER: Effect = Effect { stages: b"***+++..", flights: RING, hue: Hue::Green };

struct Burst {
    effect: &'static Effect,
    spot: Spot,
    age: u8,
}

#[derive(Default)]
pub struct Particles(Vec<Burst>);

impl Particles {
    pub fn are_gone(&self) -> bool {
        self.0.is_empty()
    }

    pub fn notice(&mut self, before: &World, after: &World, level: &Level) {
        self.0.retain_mut(|burst| {
            burst.age += 1;
            usize::from(burst.age / STAGE_TICKS) < burst.effect.stages.len()
        });
        let (was, is) = (&before.hero, &after.hero);
        if after.deaths != before.deaths {
            self.add(&FEATHERS, was.at);
            self.add(&FEATHERS, is.at);
        } else if is.hp < was.hp {
            self.add(&FEATHERS, is.at);
        } else if is.is_grounded && was.fall_speed > JUMP_SPEED / 2 {
            self.add(&DUST, is.at);
        }
        if let Some((was, is)) = before.boss.zip(after.boss).filter(|(was, is)| is.hp < was.hp) {
            self.add(if was.hp - is.hp > 1 { &POP } else { &GLINT }, is.at);
        }
        for thing in
            after.cleared.since(&before.cleared).into_iter().filter_map(|id| level.thing(id))
        {
            let at = thing.place(after.tick).0;
            match thing.kind {
                Kind::Gem => self.add(&GLINT, at),
                Kind::Wall => self.add(&RUBBLE, before.shot.map_or(at, |shot| shot.at)),
                Kind::Boss => self.add(&CHEER, before.boss.map_or(at, |boss| boss.at)),
                Kind::Enemy(_) => self.add(&POP, at),
                _ => self.add(&CHEER, at),
            }
        }
    }

    pub fn draw(&self, pen: &mut Pen) {
        for Burst { effect, spot, age } in &self.0 {
            let (stage, style) = (age / STAGE_TICKS, pen.look.theme.ink(effect.hue));
            let reach = i32::from(stage) + 1;
            for (right, down) in effect.flights {
                let speck = spot.moved(right * reach / 2, down * reach / 2);
                pen.symbol(speck, effect.stages[usize::from(stage)], style);
            }
        }
    }

    fn add(&mut self, effect: &'static Effect, at: Point) {
        self.0.push(Burst { effect, spot: Spot::of(at), age: 0 });
    }
}
