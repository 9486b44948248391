//! Weapons, enemies, hazards and checkpoints.

use madang::internals::platformer::rules::thing::Kind;
use madang::internals::platformer::rules::tuning::*;

use super::*;

const ATTACK: Input = Input { attack: true, ..IDLE };
const CHARGE: Input = Input { holds_charge: true, ..IDLE };

impl Yard {
    fn shoot(&mut self) {
        self.hold(CHARGE, CHARGE_TIME.into());
        self.hold(IDLE, SHOT_TIME.into());
    }

    fn enemies_left(&self) -> usize {
        let alive =
            (0..).zip(&self.level.things).filter(|(id, _)| !self.world.cleared.contains(*id));
        alive.filter(|(_, thing)| matches!(thing.kind, Kind::Enemy(_))).count()
    }
}

#[test]
fn attacks_keep_to_their_cooldown() {
    let mut yard = Yard::flat();
    let starts: Vec<_> =
        (0..50).filter(|_| yard.hold(ATTACK, 1).timers.attack == ATTACK_TIME).collect();
    assert_eq!(starts, [0, 20, 40]);
}

#[test]
fn charging_and_firing_root_the_hero() {
    let mut yard = Yard::flat();
    let start = yard.world.hero.at;
    let restless = Input { run: Some(Side::Right), dash: true, ..JUMP };
    assert_eq!(yard.hold(Input { holds_charge: true, ..restless }, 60).at, start);
    assert_eq!(yard.hold(restless, FIRE_TIME.into()).at, start);
    assert!(yard.world.shot.is_some());
    assert_ne!(yard.hold(restless, 1).at, start);
}

#[test]
fn a_shot_costs_mp_which_comes_back() {
    let mut yard = Yard::flat();
    yard.hold(CHARGE, u32::from(CHARGE_TIME) - 1);
    assert_eq!((yard.hold(IDLE, 1).mp, yard.world.shot), (MAX_MP, None), "let go too soon");
    yard.hold(CHARGE, CHARGE_TIME.into());
    assert_eq!(yard.hold(IDLE, 1).mp, MAX_MP - SHOT_MP);
    yard.hold(IDLE, FIRE_TIME.into());
    yard.shoot();
    assert_eq!(yard.hold(CHARGE, 5).charge, 0, "two shots use the MP up");
    assert_eq!(yard.hold(IDLE, MAX_MP.into()).mp, MAX_MP);
}

#[test]
fn only_the_charged_shot_breaks_a_cracked_wall() {
    let mut yard = Yard::new(&["   %%", "@  %%  #", "########"]);
    assert!(yard.hold(Input { attack: true, dash: true, ..RIGHT }, 120).at.x < 3 * CELL);
    yard.shoot();
    assert!(yard.hold(RIGHT, 60).at.x > 6 * CELL);
}

#[test]
fn a_beetle_hurts_once_in_a_while_and_dies_to_a_peck_or_a_stomp() {
    let mut yard = Yard::new(&["#@ b#", "#####"]);
    let mut fighter = yard.clone();
    yard.until(IDLE, |hero| hero.hp == MAX_HP - 1);
    assert_eq!(yard.hold(IDLE, u32::from(MERCY_TIME) - 1).hp, MAX_HP - 1);
    assert_eq!((fighter.hold(ATTACK, 200).hp, fighter.enemies_left()), (MAX_HP, 0));

    for (enemy, hp, left) in [("#b#", MAX_HP, 0), ("#t#", MAX_HP - 1, 1)] {
        let mut yard = Yard::new(&[" @", "", enemy, "###"]);
        assert_eq!((yard.hold(IDLE, 40).hp, yard.enemies_left()), (hp, left));
    }
}

#[test]
fn a_cannon_fires_and_yields_only_to_the_shot() {
    let mut yard = Yard::new(&["@t", "##"]);
    yard.hold(ATTACK, 30);
    assert_eq!(yard.enemies_left(), 1);
    let mut yard = Yard::new(&["@      t", "########"]);
    yard.until(IDLE, |hero| hero.hp < MAX_HP);
    yard.hold(IDLE, 30);
    yard.shoot();
    assert_eq!(yard.enemies_left(), 0);
}

#[test]
fn spikes_and_pits_send_the_hero_back_to_the_flag_with_the_gems() {
    for (top, floor) in [("@ * C  ^  ", "##########"), ("@ * C     ", "######   #")] {
        let mut yard = Yard::new(&[top, floor]);
        while yard.world.deaths == 0 && yard.world.tick < 200 {
            yard.hold(RIGHT, 1);
        }
        assert_eq!((yard.world.deaths, yard.world.hero.at.cell().0), (1, 4));
        let (gem, _) = yard.level.all(Kind::Gem).next().unwrap();
        assert!(yard.world.cleared.contains(gem));
    }
}

#[test]
fn the_boss_shuts_the_goal_and_heals_when_the_hero_falls() {
    let level = Level::parse("@G       B   \n#############").unwrap();
    let mut yard = Yard { world: World::new(&level), level };
    yard.hold(RIGHT, 10);
    yard.shoot();
    assert_eq!((yard.world.is_won, yard.world.boss.unwrap().hp), (false, 14 - BOSS_SHOT_DAMAGE));
    yard.until(IDLE, |hero| hero.hp == 1);
    yard.until(IDLE, |hero| hero.hp == MAX_HP);
    assert_eq!((yard.world.deaths, yard.world.boss.unwrap().hp), (1, 14));
}
