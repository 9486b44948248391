//! The four bosses: their tells, their guard and their phases.

use madang::internals::platformer::rules::boss::{Foe, Move, PHASES};
use madang::internals::platformer::rules::pad::Pad;

use super::*;
use crate::support::assert_shows;
use crate::support::screens::{check, snapshot};

const FOES: [Foe; 4] = [Foe::Weasel, Foe::Centipede, Foe::Dokkaebi, Foe::Hawk];

#[test]
fn every_attack_is_told_first_and_every_phase_is_new() {
    for foe in FOES {
        for phase in 0..PHASES {
            for pair in foe.round(phase).windows(2) {
                let tell = match pair[1] {
                    Move::Leap | Move::Dive => Move::Crouch,
                    Move::Rush => Move::Rear,
                    Move::Erupt => Move::Rumble,
                    _ => continue,
                };
                assert!(pair[0] == tell && foe.duration(tell) >= 30, "{foe:?} {pair:?}");
            }
            assert!((0..phase).all(|earlier| foe.round(earlier) != foe.round(phase)));
        }
    }
}

#[test]
fn each_boss_s_route_meets_every_phase_unhurt_through_valid_worlds() {
    for number in [5, 10, 15, 20] {
        let level = stage(number);
        let (route, foe) = (level.header.route.as_ref().unwrap(), level.lair().unwrap().foe);
        let (mut world, mut pad, mut phases) = (World::new(&level), Pad::default(), Vec::new());
        while !world.is_won {
            route.press(world.tick, &mut pad);
            pad.drive(&mut world, &level);
            assert_eq!((world.validate(&level), world.hero.hp), (Ok(()), 3), "{foe:?}");
            phases.extend(world.boss.map(|boss| foe.phase(boss.hp)));
        }
        phases.dedup();
        assert_eq!(phases, [0, 1, 2]);
    }
}

#[test]
fn standing_still_loses_and_a_guarded_boss_is_hurt_only_in_a_daze() {
    for symbol in ['W', 'M', 'H'] {
        let mut yard = Yard::new(&[&format!("#     @   {symbol}      #"), &"#".repeat(18)]);
        while yard.world.deaths == 0 {
            let before = yard.world.boss.unwrap();
            yard.hold(Input { attack: yard.world.tick < 500, ..IDLE }, 1);
            let after = yard.world.boss.unwrap();
            assert!(after.hp >= before.hp || after.doing == Move::Daze, "{symbol}");
            assert!(yard.world.tick < 5000, "{symbol}");
        }
    }
}

#[test]
fn each_boss_has_its_name_and_its_tell_on_screen() {
    let home = Home::new();
    for (symbol, name) in
        [('W', "The weasel"), ('M', "The centipede"), ('B', "The dokkaebi"), ('H', "The hawk")]
    {
        let mut driver =
            open_level(&home, &format!("world: peak\n   @     {symbol}   G\n{}", "#".repeat(16)));
        driver.keys("x");
        (0..17).for_each(|_| _ = driver.stall(100));
        assert_shows(&driver, name);
        driver.restyle(|look| look.ascii = true);
        assert_shows(&driver, "!");
        if symbol == 'H' {
            driver.restyle(|look| look.ascii = false);
            snapshot(&mut driver, "platformer_boss");
        }
    }
}

#[test]
fn a_dazed_boss_asks_to_be_pecked() {
    let home = Home::new();
    let mut driver = open_level(&home, &format!("#  @     W   G#\n{}", "#".repeat(15)));
    let asks = |driver: &mut Driver| driver.stall(100).screen().contains("Dazed! Now x pecks");
    assert!(!asks(driver.keys("x")));
    assert!((0..60).any(|_| asks(&mut driver)));
    check(&mut driver);
}
