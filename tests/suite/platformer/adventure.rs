//! The built-in levels, and what finishing them brings: medals, chicks, bonus levels and the ending.

use madang::internals::platformer::rules::medal::Medal;
use madang::internals::platformer::rules::pad::Pad;
use madang::internals::platformer::rules::terrain::Tile;
use madang::internals::platformer::rules::thing::{Enemy, Kind};
use madang::internals::platformer::rules::verbs::Verb;

use super::*;
use crate::support::screens::{check, snapshot};
use crate::support::{assert_shows, select};

fn built_in() -> impl Iterator<Item = Level> {
    let classics = Classic::all().map(|classic| classic.level().unwrap());
    Stage::all().map(|stage| stage.level().unwrap()).chain(classics)
}

fn map(home: &Home) -> Driver {
    let mut driver = home.play(&["platformer", "--level", "1"]);
    driver.keys("m");
    driver
}

fn name(level: &Level) -> &str {
    level.header.title().unwrap().english
}

pub fn assert_nothing_floats(level: &Level) {
    for thing in &level.things {
        let (column, row) = thing.home.cell();
        let support = match thing.kind {
            Kind::Gem | Kind::Wall | Kind::Ledge | Kind::Enemy(Enemy::Bat | Enemy::Wisp) => {
                continue;
            }
            Kind::Icicle | Kind::Enemy(Enemy::Spider) => level.tile(column, row - 1),
            _ => level.tile(column, row + 1),
        };
        let holds = matches!(support, Tile::Solid | Tile::Ice | Tile::OneWay | Tile::Crumbly(_));
        assert!(holds, "{}: {:?} at {column}, {row}", name(level), thing.kind);
    }
}

pub fn assert_flags_are_safe(level: &Level) {
    let flags = level.things.iter().filter(|thing| thing.kind == Kind::Checkpoint);
    for place in flags.map(|flag| flag.home).chain([level.start]) {
        let mut level = level.clone();
        level.start = place;
        let mut world = World::new(&level);
        let hearts = world.hero.hp;
        for _ in 0..400 {
            world.tick(&level, IDLE);
            assert_eq!(world.hero.hp, hearts, "{} at {:?}", name(&level), place.cell());
        }
    }
}

#[test]
fn nothing_hurts_a_hen_who_waits_at_the_start_or_at_a_flag() {
    Stage::all().for_each(|stage| assert_flags_are_safe(&stage.level().unwrap()));
}

#[test]
fn nothing_hangs_in_the_air_and_every_sign_has_its_words() {
    for level in built_in() {
        assert_nothing_floats(&level);
        for digit in '1'..='9' {
            let words = level.header.sign(digit).filter(|sign| sign.english != sign.korean);
            assert_eq!(
                level.all(Kind::Sign(digit)).count(),
                usize::from(words.is_some()),
                "{} {digit}",
                name(&level)
            );
        }
    }
}

#[test]
fn stored_routes_never_fall_and_leave_every_chick_for_the_tour() {
    let mut chicks = 0;
    for level in built_in() {
        let [direct, tour] = [&level.header.route, &level.header.tour].map(|route| {
            let end = route.as_ref().and_then(|route| route.replay(&level));
            end.unwrap_or_else(|| panic!("{}", name(&level)))
        });
        assert_eq!((direct.deaths, tour.deaths), (0, 0), "{}", name(&level));
        assert!(level.collectables().all(|(id, _)| tour.cleared.contains(id)), "{}", name(&level));
        assert!(
            level.all(Kind::Chick).all(|(id, _)| !direct.cleared.contains(id)),
            "{}",
            name(&level)
        );
        chicks += level.all(Kind::Chick).count();
    }
    assert_eq!(chicks, Stage::CHICKS);
}

#[test]
fn each_world_adds_a_verb_that_its_routes_need_and_ends_with_its_own_boss() {
    let mut foes = Vec::new();
    for (world, (verb, lesson)) in Verb::ALL.into_iter().zip([3, 6, 11, 16]).enumerate() {
        assert!(!stage(lesson - 1).header.verbs.has(verb));
        let mut level = stage(lesson);
        level.header.verbs = level.header.verbs.toggled(verb);
        assert!(Proof::stored(&level).is_none(), "{verb:?}");
        foes.push(stage(5 * world + 5).lair().unwrap().foe);
    }
    foes.dedup();
    assert_eq!(foes.len(), 4);
}

#[test]
#[ignore = "searches every level from every flag, which takes a minute"]
fn every_level_is_found_again_and_no_flag_is_a_trap() {
    for mut level in built_in() {
        let flags: Vec<_> = level.all(Kind::Checkpoint).map(|(_, flag)| flag.home).collect();
        for start in [level.start].into_iter().chain(flags) {
            level.start = start;
            assert!(
                solver::find(&level, Effort::Full, Cancel::NEVER).is_ok(),
                "{} {start:?}",
                name(&level)
            );
        }
    }
}

#[test]
fn hints_lead_through_the_first_level_calmly_and_an_obstacle_at_a_time() {
    let level = stage(1);
    let (mut world, mut hints) = (World::new(&level), 0);
    while !world.is_won {
        let advice = solver::advise(&level, world, Cancel::NEVER).unwrap();
        assert_eq!(advice.from, world);
        let (beats, keys) = (advice.route.0.len(), advice.route.0.iter().flatten().count());
        assert!(beats <= 80 && keys <= 6, "{}", advice.route);
        let mut pad = Pad::default();
        for tick in 0..6 * beats as u32 {
            advice.route.press(tick, &mut pad);
            pad.drive(&mut world, &level);
        }
        assert_eq!((world.hero.hp, world.deaths), (3, 0));
        hints += 1;
    }
    assert!(hints > 8, "{hints}");
}

#[test]
fn a_hint_dashes_only_where_it_must_and_starts_at_the_flag_when_the_hen_is_lost() {
    let dashes = |gap: usize| {
        let level =
            Level::parse(&format!("@        {}     G\n#########{0}######", " ".repeat(gap)))
                .unwrap();
        let route = solver::advise(&level, World::new(&level), Cancel::NEVER).unwrap().route;
        route.0.iter().filter(|key| **key == Some(Button::Dash)).count()
    };
    assert_eq!((dashes(3), dashes(7)), (0, 1));

    let level = Level::parse("@      G\n##   ###\n##   ###\n##   ###").unwrap();
    let mut falling = World::new(&level);
    falling.hero.at = falling.hero.at.moved(3000, 3000);
    assert_eq!(solver::advise(&level, falling, Cancel::NEVER).unwrap().from.hero.at, level.start);
}

#[test]
fn medals_follow_the_solver_s_time() {
    let medals = [1150, 1151, 1600, 2500, 2501].map(|ticks| Medal::earned(ticks, 1000));
    assert_eq!(
        medals,
        [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Silver), Some(Medal::Bronze), None]
    );
}

#[test]
fn a_clear_wins_a_medal_opens_the_next_level_and_leaves_ghosts() {
    let home = Home::new();
    let mut driver = clear(&home, 1, &stage(1).header.tour.unwrap());
    let best = &home.records()["progress"]["platformer"]["adventure"]["1"];
    assert_eq!(
        (&best["gems"], &best["chicks"], &best["medal"]),
        (&10.into(), &2.into(), &"silver".into())
    );
    assert!(home.records()["achievements"]["platformer.flawless"].is_string());
    snapshot(driver.stall(1000).stall(9000), "platformer_result");
    assert_shows(driver.keys("Enter"), "wait for the raft");
    snapshot(driver.stall(9000).stall(9000).keys("m"), "platformer_map");
    assert_shows(driver.keys("Right Enter"), "Clear the level before");
    assert_shows(driver.keys("Right Right Right Enter"), "opens with 25");
    assert_shows(driver.click("level", 0), "to run; after a tap");
    driver.keys("Enter").wait(1000);
    assert!(
        ["best", "solver"].iter().all(|name| driver
            .screen()
            .lines()
            .skip(4)
            .any(|row| row.contains(name)))
    );
}

#[test]
fn a_world_s_gems_open_its_bonus_level() {
    let home = Home::new();
    for number in 1..=3 {
        let mut driver = map(&home);
        driver.click("level", 5);
        assert_shows(&driver, "opens with 25");
        drop(driver);
        drop(clear(&home, number, &stage(number).header.tour.unwrap()));
    }
    assert_shows(map(&home).click("level", 5), "1-B Frog Pond");
}

#[test]
fn the_hawk_s_defeat_leads_to_the_ending_and_then_the_result() {
    let home = Home::new();
    let mut driver = clear(&home, 20, &stage(20).header.tour.unwrap());
    snapshot(driver.stall(100).stall(6000), "platformer_ending");
    assert_shows(&driver, "found 1 of her 36 chicks");
    assert_shows(driver.keys("Enter").stall(100).stall(5000).flush(), "The hawk is beaten");
    assert!(home.records()["achievements"]["platformer.homecoming"].is_string());
}

#[test]
fn the_assist_slows_the_game_marks_the_result_and_earns_no_medal() {
    let home = Home::new();
    let mut driver = open_level(&home, "route: r 20\n@     G\n#######");
    driver.keys("p p Right").wait(1000);
    assert_eq!(saved_world(&home, &mut driver)["tick"], 30);
    driver.keys("Right").wait(2000).stall(5000).flush();
    assert_shows(&driver, "No medal while slowed");
    assert_eq!(home.records()["results"][0]["marks"]["slowed"], true);
}

#[test]
fn ascii_is_one_choice_away_in_the_pause_menu() {
    let home = Home::new();
    let mut driver = home.play(&["platformer"]);
    assert!(!driver.keys("x").screen().is_ascii());
    select(driver.keys("Esc"), "Pixels or ASCII").keys("Enter");
    assert!(driver.screen().is_ascii());
    assert_shows(&driver, "(o>");
    assert_shows(driver.resize(200, 55), "( o)>");
}

#[test]
fn every_page_of_the_map_fits() {
    let home = Home::new();
    let mut driver = map(&home);
    for title in ["2-1 The Low Road", "3-1 Breakthrough", "4-1 The Chimney", "New level"] {
        assert_shows(driver.keys("Tab"), title);
    }
    check(&mut driver);
    check(driver.keys("Shift-Tab Right Right Right Right Right").stall(500));
}

#[test]
fn the_jump_key_does_not_dismiss_the_result() {
    let home = Home::new();
    let mut driver = clear(&home, 1, &stage(1).header.route.unwrap());
    assert_shows(driver.stall(100).stall(5000).keys("Space Space"), "[Next level]");
    assert_shows(driver.keys("Enter"), "wait for the raft");
}
