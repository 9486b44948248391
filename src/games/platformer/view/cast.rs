//! Who stands where in a picture, by the names that the art of both looks shares.

use super::lens::{Lens, scramble};
use super::picture::Picture;
use crate::games::platformer::level::Scenery;
use crate::games::platformer::rules::boss::Foe;
use crate::games::platformer::rules::geometry::{Point, Side};
use crate::games::platformer::rules::scene::{Figure, Pose};
use crate::games::platformer::rules::terrain::Tile;
use crate::games::platformer::rules::thing::{Enemy, Kind, Thing, ThingId};
use crate::games::platformer::rules::tuning::{CELL, ICICLE_TIME};

/// How many ticks a frame of an animation lasts.
const QUICK: u32 = 5;
const SLOW: u32 = 16;
const IDLE: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Plain,
    /// Scenery, which must not pass for something to touch.
    Distant,
    Ghostly,
    Struck,
}

#[derive(Clone, Copy)]
pub struct Actor {
    pub name: &'static str,
    pub frame: usize,
    /// The middle of its feet.
    pub at: Point,
    pub facing: Side,
    pub shade: Shade,
}

/// Each list runs from back to front.
#[derive(Default)]
pub struct Cast {
    pub behind_ground: Vec<Actor>,
    pub in_front: Vec<Actor>,
    /// The two ends of each spider's thread.
    pub threads: Vec<(Point, Point)>,
    /// For animations; it stands still with reduced motion.
    clock: u32,
}

impl Cast {
    pub fn of(picture: &Picture, lens: Lens, is_calm: bool) -> Self {
        let scene = &picture.scene;
        let mut cast = Self { clock: if is_calm { 0 } else { scene.tick }, ..Self::default() };
        if picture.has_scenery {
            cast.add_props(picture, lens);
        }
        let [left, right] = [*lens.columns().start(), *lens.columns().end()].map(|c| c * CELL);
        for (id, thing) in picture.level.things_around(left, right) {
            cast.add_thing(id, thing, picture);
        }
        if let Some((boss, lair)) = scene.boss.zip(picture.level.lair()) {
            cast.add_boss(boss, lair.foe, lair.home.y);
        }
        for ghost in picture.ghosts {
            cast.add_hen(ghost.figure).shade = Shade::Ghostly;
        }
        for chick in &picture.chicks {
            cast.add(
                "chick",
                if chick.pose == Pose::Stand { IDLE } else { QUICK },
                chick.at,
                chick.facing,
            );
        }
        cast.add_hen(scene.hero);
        if picture.runs_by_herself {
            cast.add("running", IDLE, scene.hero.at.moved(0, -1700), scene.hero.facing);
        }
        for missile in scene.missiles.into_iter().flatten() {
            cast.add(
                if missile.pose == Pose::Run { "wave" } else { "drop" },
                QUICK,
                missile.at,
                missile.facing,
            );
        }
        if let Some(shot) = scene.shot {
            cast.add("shot", QUICK, shot.at.moved(0, 350), shot.facing);
        }
        cast
    }

    fn add(&mut self, name: &'static str, ticks: u32, at: Point, facing: Side) -> &mut Actor {
        let frame = (self.clock / ticks) as usize;
        self.in_front.push_mut(Actor { name, frame, at, facing, shade: Shade::Plain })
    }

    fn add_prop(&mut self, name: &'static str, at: Point, shade: Shade) {
        self.behind_ground.push(Actor { name, frame: 0, at, facing: Side::Right, shade });
    }

    /// Something grows or stands on one in a few cells of level ground.
    fn add_props(&mut self, picture: &Picture, lens: Lens) {
        let (small, tall) = match picture.level.header.scenery {
            Scenery::Meadow => (["flowers", "flowers", "jars"], Some("persimmon")),
            Scenery::Cavern => (["crystal", "mushrooms", "crystal"], None),
            Scenery::Rooftops => return,
            Scenery::Peak => (["cairn"; 3], Some("pine")),
        };
        let home = picture.level.start.moved(-3 * CELL, 0);
        for column in lens.columns().start() - 2..=lens.columns().end() + 2 {
            for row in *lens.rows().start()..=lens.rows().end() + 2 {
                let is_lawn = |column| {
                    picture.tile(column, row + 1) == Tile::Solid
                        && picture.tile(column, row) == Tile::Air
                };
                let (luck, at) = (scramble(column, row), Point::standing_in(column, row));
                if luck % 2 != 0 || column % 3 != 0 || !(column - 1..=column + 1).all(is_lawn) {
                    continue;
                }
                let name = match tall {
                    Some(tall) if luck % 6 == 0 => tall,
                    _ => small[luck as usize / 8 % 3],
                };
                let is_crowded = picture
                    .level
                    .things_near(at.x)
                    .any(|(_, thing)| thing.home.distance(at) < 2 * CELL);
                let is_by_house = picture.is_home && at.distance(home) < 5 * CELL;
                if !is_crowded && !is_by_house {
                    self.add_prop(name, at, Shade::Distant);
                }
            }
        }
        if picture.is_home {
            self.add_prop("house", home, Shade::Plain);
        }
    }

    fn add_thing(&mut self, id: ThingId, thing: &Thing, picture: &Picture) {
        let scene = &picture.scene;
        let ((at, facing), is_cleared) = (thing.place(scene.tick), scene.cleared.contains(id));
        let (name, at) = match thing.kind {
            Kind::Checkpoint => (if is_cleared { "flag-up" } else { "flag-down" }, at),
            Kind::Goal => (if scene.boss.is_some() { "goal-shut" } else { "goal" }, at),
            Kind::Spring => ("spring", at),
            Kind::Sign(_) => ("sign", at),
            Kind::Wall | Kind::Ledge | Kind::Boss(_) => return,
            _ if is_cleared => return,
            Kind::Gem => ("gem", at.moved(0, -CELL / 5)),
            Kind::Chick => ("chick", at),
            Kind::Icicle => match scene.tripped.age(id, scene.tick) {
                None => ("icicle", at.moved(0, -CELL / 5)),
                Some(age @ ..ICICLE_TIME) => {
                    ("icicle", at.moved(if age / 2 % 2 == 0 { -150 } else { 150 }, -CELL / 5))
                }
                Some(age) => {
                    return thing
                        .tip(age)
                        .into_iter()
                        .for_each(|tip| _ = self.add("icicle", IDLE, tip, facing));
                }
            },
            Kind::Enemy(enemy) => return self.add_enemy(enemy, thing, scene.tick),
        };
        self.add(name, SLOW, at, facing);
    }

    fn add_enemy(&mut self, enemy: Enemy, thing: &Thing, tick: u32) {
        let (at, facing) = thing.place(tick);
        let name = match enemy {
            Enemy::Beetle => "beetle",
            Enemy::Bat => "bat",
            Enemy::Burr => "burr",
            Enemy::Cannon(_) => "cannon",
            Enemy::Frog => "frog",
            Enemy::Spider => "spider",
            Enemy::Wisp => "wisp",
            Enemy::Snowman(_) => "snowman",
        };
        let actor = self.add(name, 2 * QUICK, at, facing);
        match enemy {
            Enemy::Frog => actor.frame = usize::from(at.y < thing.home.y),
            Enemy::Spider => {
                self.threads.push((thing.home.moved(0, -CELL), at.moved(0, -CELL / 2)))
            }
            _ => {}
        }
        if let Some(ball) = thing.bullet(tick) {
            let name = if matches!(enemy, Enemy::Cannon(_)) { "ball" } else { "snowball" };
            self.add(name, IDLE, ball.moved(0, if name == "ball" { 200 } else { 0 }), facing);
        }
    }

    fn add_hen(&mut self, Figure { at, facing, pose, .. }: Figure) -> &mut Actor {
        let (name, ticks) = match pose {
            Pose::Run => ("hen-run", QUICK),
            Pose::Rise => ("hen-rise", QUICK),
            Pose::Fall | Pose::Slide => ("hen-fall", QUICK),
            Pose::Glide => ("hen-glide", SLOW),
            Pose::Dash => ("hen-dash", QUICK),
            Pose::Attack | Pose::Fire => ("hen-peck", QUICK),
            Pose::Charge => ("hen-charge", QUICK),
            Pose::Charged => ("hen-charged", QUICK),
            Pose::Hurt => ("hen-hurt", QUICK),
            Pose::Grip => ("hen-grip", QUICK),
            Pose::Stand | Pose::Dazed | Pose::Burrow | Pose::Rumble => ("hen-stand", IDLE),
        };
        // The art is wider than she is, and must not sink into the wall.
        let back = if pose == Pose::Grip { -facing.sign() * CELL / 4 } else { 0 };
        self.add(name, ticks, at.moved(back, 0), facing)
    }

    fn add_boss(&mut self, Figure { at, facing, pose, .. }: Figure, foe: Foe, floor: i32) {
        let [walk, tell, attack, dazed] = match foe {
            Foe::Weasel => ["weasel-walk", "weasel-tell", "weasel-attack", "weasel-dazed"],
            Foe::Centipede => {
                ["centipede-walk", "centipede-tell", "centipede-attack", "centipede-dazed"]
            }
            Foe::Dokkaebi => {
                ["dokkaebi-walk", "dokkaebi-tell", "dokkaebi-attack", "dokkaebi-dazed"]
            }
            Foe::Hawk => ["hawk-walk", "hawk-tell", "hawk-attack", "hawk-dazed"],
        };
        let (name, ticks, mark) = match pose {
            Pose::Rise if foe == Foe::Centipede => {
                self.add_prop("centipede-erupt", at, Shade::Plain);
                self.add("mound", QUICK, Point { y: floor, ..at }, facing);
                return;
            }
            Pose::Burrow => ("mound", 2 * QUICK, None),
            Pose::Rumble => ("mound", 2, Some("alarm")),
            Pose::Charge | Pose::Charged => (tell, QUICK, Some("alarm")),
            Pose::Fire => (tell, QUICK, None),
            Pose::Rise | Pose::Fall | Pose::Dash => (attack, QUICK, None),
            Pose::Dazed | Pose::Hurt => (dazed, SLOW, Some("stars")),
            Pose::Stand => (walk, u32::MAX, None),
            _ => (walk, 2 * QUICK, None),
        };
        let shade = if pose == Pose::Hurt && self.clock > 0 { Shade::Struck } else { Shade::Plain };
        self.add(name, ticks, at, facing).shade = shade;
        if let Some(mark) = mark {
            let height = if mark == "stars" { foe.size().1 + 300 } else { 2200 };
            self.add(mark, 2 * QUICK, at.moved(0, -height), facing);
        }
    }
}
