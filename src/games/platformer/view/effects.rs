//! What a tick looks and sounds like: dust, feathers and sparks, a cue, and a stop for a hard hit.

use super::lens::Lens;
use crate::games::platformer::level::Level;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::scene::{Pose, Scene};
use crate::games::platformer::rules::terrain::Tile;
use crate::games::platformer::rules::thing::Kind;
use crate::games::platformer::rules::tuning::{CELL, CRUMBLE_TIME};
use crate::ui::cue::Cue;
use crate::ui::motion::Burst;

/// How many ticks the picture stands still.
const HIT_STOP: u8 = 4;
const DEATH_STOP: u8 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stuff {
    Dust,
    Feathers,
    Glitter,
    Sparks,
    Rubble,
    Spray,
    Confetti,
}

#[derive(Clone, Copy)]
pub struct Effect {
    pub stuff: Stuff,
    pub at: Point,
}

impl Effect {
    pub fn milliseconds(self) -> u64 {
        match self.stuff {
            Stuff::Dust => 260,
            Stuff::Glitter | Stuff::Sparks => 380,
            Stuff::Feathers | Stuff::Rubble | Stuff::Spray => 600,
            Stuff::Confetti => 1100,
        }
    }

    pub fn burst(self, lens: Lens) -> Burst {
        let (count, cells, fall, spread) = match self.stuff {
            Stuff::Dust => (4, 0.9, -0.2, 0.55),
            Stuff::Feathers => (12, 2.0, 1.0, 1.0),
            Stuff::Glitter => (7, 1.2, 0.0, 1.0),
            Stuff::Sparks => (10, 1.6, 0.5, 1.0),
            Stuff::Rubble => (12, 1.8, 2.5, 0.6),
            Stuff::Spray => (12, 2.2, 2.0, 0.25),
            Stuff::Confetti => (36, 4.5, 2.5, 0.6),
        };
        let (cell, seed) = (lens.cell as f32, self.at.x.unsigned_abs().into());
        Burst {
            fall: fall * cell,
            spread,
            seed,
            ..Burst::new(lens.point(self.at), count, cells * cell)
        }
    }
}

#[derive(Default)]
pub struct News {
    pub effects: Vec<Effect>,
    /// The last of the tick's, which is the greatest.
    pub cue: Option<Cue>,
    pub stop: u8,
}

impl News {
    pub fn between(before: &Scene, after: &Scene, has_died: bool, level: &Level) -> Self {
        let mut news = Self::default();
        let hero = before.hero.at;
        if has_died {
            let (column, row) = hero.cell();
            let is_wet = level.tile(column, row) == Tile::Water;
            news.add(
                if is_wet { Stuff::Spray } else { Stuff::Feathers },
                hero.moved(0, -CELL / 2),
                Some(Cue::Hurt),
            );
            return Self { stop: DEATH_STOP, ..news };
        }
        let is_airborne = |pose| matches!(pose, Pose::Fall | Pose::Glide);
        match (before.hero.pose, after.hero.pose) {
            (was, is) if was == is => {}
            (was, Pose::Rise) if !matches!(was, Pose::Attack | Pose::Hurt | Pose::Glide) => {
                news.add(Stuff::Dust, hero, Some(Cue::Jump))
            }
            (_, Pose::Dash | Pose::Fire) => news.add(Stuff::Dust, hero, Some(Cue::Dash)),
            (was, Pose::Stand | Pose::Run | Pose::Slide) if is_airborne(was) => {
                news.add(Stuff::Dust, after.hero.at, None)
            }
            _ => {}
        }
        for (id, age) in after.tripped.ages(after.tick) {
            let Some(thing) = level.thing(id) else { continue };
            match thing.kind {
                Kind::Ledge if age == CRUMBLE_TIME => {
                    news.add(Stuff::Rubble, thing.home.moved(CELL, -CELL), None)
                }
                Kind::Icicle
                    if age > 0 && thing.tip(age).is_none() && thing.tip(age - 1).is_some() =>
                {
                    news.add(
                        Stuff::Rubble,
                        Point { y: thing.room.bottom, ..thing.home },
                        Some(Cue::Place),
                    )
                }
                _ => {}
            }
        }
        for thing in
            after.cleared.since(&before.cleared).into_iter().filter_map(|id| level.thing(id))
        {
            let at = thing.place(after.tick).0.moved(0, -CELL / 2);
            match thing.kind {
                Kind::Gem => news.add(Stuff::Glitter, at, Some(Cue::Collect)),
                Kind::Chick => news.add(Stuff::Sparks, at, Some(Cue::Clear(2))),
                Kind::Checkpoint => news.add(Stuff::Glitter, at.moved(0, -CELL), Some(Cue::Pick)),
                Kind::Goal => news.add(Stuff::Confetti, at.moved(0, -CELL), None),
                Kind::Wall => news.strike(Stuff::Rubble, at, Cue::Capture),
                Kind::Boss(_) => news.strike(
                    Stuff::Confetti,
                    before.boss.map_or(at, |boss| boss.at),
                    Cue::Clear(5),
                ),
                _ => news.strike(Stuff::Sparks, at, Cue::Capture),
            }
        }
        if let Some((was, is)) = before.boss.zip(after.boss) {
            match is.pose {
                _ if is.hp < was.hp => {
                    news.strike(Stuff::Sparks, is.at.moved(0, -CELL / 2), Cue::Capture)
                }
                _ if is.pose == was.pose => {}
                Pose::Charge | Pose::Charged | Pose::Rumble | Pose::Fire => {
                    news.cue = Some(Cue::Alert)
                }
                Pose::Dazed if was.pose != Pose::Hurt => {
                    news.add(Stuff::Rubble, is.at, Some(Cue::Place))
                }
                _ => {}
            }
        }
        if after.hero.hp < before.hero.hp {
            news.strike(Stuff::Feathers, hero.moved(0, -CELL / 2), Cue::Hurt);
        }
        news
    }

    fn add(&mut self, stuff: Stuff, at: Point, cue: Option<Cue>) {
        self.effects.push(Effect { stuff, at });
        self.cue = cue.or(self.cue);
    }

    fn strike(&mut self, stuff: Stuff, at: Point, cue: Cue) {
        self.add(stuff, at, Some(cue));
        self.stop = HIT_STOP;
    }
}
