//! The glide and the wall kick, and the ground and air of the four worlds.

use madang::internals::platformer::rules::tuning::*;

use super::*;

const HOLD: Input = Input { holds_jump: true, ..IDLE };
const FLY: Input = Input { holds_jump: true, ..RIGHT };

#[test]
fn a_second_jump_glides_for_as_long_as_it_is_held_where_the_level_allows() {
    let fall_speed = |verbs, input| {
        let mut yard = Yard::with(verbs, &["@", "", "", "", "", "", "", "", "###"]);
        yard.hold(JUMP, 1);
        yard.hold(input, 25).fall_speed
    };
    assert_eq!(fall_speed("glide", HOLD), GLIDE_SPEED);
    assert_eq!((fall_speed("glide", IDLE), fall_speed("dash", HOLD)), (FALL_SPEED, FALL_SPEED));
}

#[test]
fn a_jump_just_before_landing_is_a_jump_and_no_glide() {
    let mut yard = Yard::with("glide", &["@", "", "", "###"]);
    let floor = yard.level.start.y + 2 * CELL;
    yard.until(IDLE, |hero| hero.at.y > floor - 500);
    yard.hold(JUMP, 1);
    assert!(yard.hold(HOLD, 6).fall_speed < -150);
}

#[test]
fn the_search_needs_each_verb_for_its_own_obstacle() {
    for (verb, map) in [
        ("glide", "@           G\n###       ###"),
        ("glide", "  \"\" G\n  \"\"##\n  \"\"##\n  \"\"##\n  \"\"##\n@ \"\"##\n######"),
        ("dash", "########\n@      G\n###   ##"),
        ("shot", "#####\n@ % G\n#####"),
        ("kick", "    G\n   ##\n   ##\n   ##\n   ##\n@  ##\n#####"),
    ] {
        assert!(is_proven(&format!("verbs: {verb}\n{map}")), "{verb}");
        assert!(!is_proven(&format!("verbs: none\n{map}")), "{verb}");
    }
    assert!(
        !is_proven("verbs: kick\n    G\n   II\n   II\n   II\n   II\n@  II\n#####"),
        "ice gives no grip"
    );
}

#[test]
fn a_gripped_wall_slows_the_fall_and_a_kick_turns_her_round() {
    let mut yard = Yard::with("kick", &["   @#", "    #", "    #", "    #", "    #", "#####"]);
    let gripping = yard.hold(RIGHT, 20);
    assert_eq!(gripping.fall_speed, GRIP_SPEED);
    yard.hold(Input { jump: true, ..FLY }, 1);
    let kicked = yard.hold(FLY, u32::from(KICK_TIME) - 1);
    assert_eq!(kicked.facing, Side::Left);
    assert!(kicked.at.x < gripping.at.x - CELL && kicked.at.y < gripping.at.y - CELL);
}

#[test]
fn on_ice_she_slides_on_until_it_ends() {
    let mut yard = Yard::new(&["@", "##IIIIII########"]);
    yard.hold(RIGHT, 25);
    let before = yard.hold(IDLE, 1).at.x;
    assert_eq!(yard.hold(LEFT, 10).at.x - before, 10 * ICE_SPEED);
    assert_eq!(yard.hold(IDLE, 200).at.cell().0, 8);
}

#[test]
fn a_gust_moves_only_a_hen_in_the_air() {
    let mut yard = Yard::new(&[">>>>>>>", ">>>>>>>", ">>>>>>>", ">@>>>>>", "#######"]);
    let start = yard.world.hero.at;
    assert_eq!(yard.hold(IDLE, 30).at, start);
    yard.hold(JUMP, 1);
    assert_eq!(yard.hold(HOLD, 10).at.x - start.x, 11 * GUST_SPEED);
}

#[test]
fn water_takes_her_but_not_from_a_raft() {
    let mut yard = Yard::new(&["@", "#www#", "#####"]);
    assert_eq!(yard.hold(RIGHT, 30).hp, MAX_HP);
    assert_eq!(yard.world.deaths, 1);
    let mut yard = Yard::new(&[" @", "~~~---", "wwwwww"]);
    yard.hold(IDLE, 400);
    assert_eq!(yard.world.deaths, 0);
}

#[test]
fn a_ledge_gives_way_and_grows_back() {
    let mut yard = Yard::new(&[" @", "xxx", "", "###"]);
    assert_eq!(yard.until(IDLE, |hero| !hero.is_grounded), CRUMBLE_TIME);
    let jump_up = |yard: &mut Yard| {
        yard.hold(JUMP, 1);
        yard.until(HOLD, |hero| hero.is_grounded);
        yard.world.hero.at == yard.level.start
    };
    yard.hold(IDLE, 25);
    assert!(!jump_up(&mut yard));
    yard.hold(IDLE, REGROW_TIME);
    assert!(jump_up(&mut yard));
}

#[test]
fn the_two_sets_of_lanterns_take_turns() {
    let stands_for = |lantern| Yard::new(&["@", lantern]).until(IDLE, |hero| !hero.is_grounded) + 1;
    assert_eq!(
        [stands_for("("), stands_for(")")],
        [LANTERN_TIME, LANTERN_TIME - LANTERN_PERIOD / 2]
    );
}

#[test]
fn an_icicle_falls_on_who_stands_under_it_and_misses_who_waits() {
    let hp_after = |ticks| {
        let mut yard = Yard::new(&["########", "     i", "", "", "@", "########"]);
        yard.hold(RIGHT, ticks);
        yard.hold(IDLE, 60).hp
    };
    assert_eq!((hp_after(50), hp_after(30)), (MAX_HP - 1, MAX_HP));
}

#[test]
fn each_creature_hurts_and_has_its_own_weakness() {
    for (creature, falls_to_a_peck) in [('f', true), ('s', true), ('n', true), ('g', false)] {
        let yard = Yard::new(&["#####", &format!("#@{creature}#"), "#####"]);
        let (mut idle, mut pecking) = (yard.clone(), yard);
        // The middle of a wisp's circle is safe.
        idle.until(if creature == 'g' { IDLE } else { RIGHT }, |hero| hero.hp < MAX_HP);
        pecking.hold(Input { attack: true, ..IDLE }, 200);
        assert_eq!(pecking.world.cleared != Default::default(), falls_to_a_peck, "{creature}");
    }
}
