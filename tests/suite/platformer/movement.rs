//! Running, jumping, slopes, thin floors and the dash.

use madang::internals::platformer::rules::geometry::Point;
use madang::internals::platformer::rules::tuning::*;

use super::*;
use crate::support::seeded_cases;

const DASH: Input = Input { dash: true, ..RIGHT };

fn inputs() -> impl Strategy<Value = Vec<(Input, u32)>> {
    let input = (0..3_usize, any::<[bool; 5]>(), 1..25_u32).prop_map(|(run, keys, ticks)| {
        let [jump, holds_jump, drop, dash, attack] = keys;
        (Input { jump, holds_jump, drop, dash, attack, ..[IDLE, LEFT, RIGHT][run] }, ticks)
    });
    prop::collection::vec(input, 60)
}

/// Any jumble of cells inside a frame, with a lift each way.
fn jumble() -> impl Strategy<Value = Yard> {
    let cell = prop::sample::select("          ##//\\\\=!%".chars().collect::<Vec<_>>());
    prop::collection::vec(prop::collection::vec(cell, 14), 8).prop_map(|mut rows| {
        rows[3][6] = '@';
        rows[5].splice(1..7, "~~----".chars());
        (rows[4][10], rows[5][10], rows[6][10]) = ('|', '|', '~');
        let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
        let rows: Vec<&str> = rows.iter().map(String::as_str).chain(["##############"]).collect();
        Yard::new(&rows)
    })
}

/// Judged point by point, and not by the collision code.
fn is_inside_wall(yard: &Yard, at: Point) -> bool {
    let terrain = yard.world.terrain(&yard.level);
    let columns = [at.x - HERO_HALF_WIDTH, at.x, at.x + HERO_HALF_WIDTH - 1];
    let points = columns.into_iter().flat_map(|x| [(x, at.y - 1), (x, at.y - HERO_HEIGHT)]);
    points.into_iter().any(|(x, y)| {
        let tile = terrain.tile(x.div_euclid(CELL), y.div_euclid(CELL));
        CELL - y.rem_euclid(CELL) <= tile.height(x.rem_euclid(CELL))
    })
}

/// A hill six cells high, whose slopes take `run` cells for each.
fn hill(run: usize) -> Yard {
    let mut rows: Vec<String> = (0..6)
        .map(|row| {
            let (air, core) = (" ".repeat(4 + (5 - row) * run), "#".repeat(2 + 2 * row * run));
            format!("{air}{}{core}{}", "/".repeat(run), "\\".repeat(run))
        })
        .collect();
    rows[5].replace_range(1..2, "@");
    rows.push("#".repeat(12 * run + 12));
    Yard::new(&rows.iter().map(String::as_str).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn no_play_ends_inside_a_wall(mut yard in jumble(), inputs in inputs()) {
        for input in inputs.into_iter().flat_map(|(input, ticks)| (0..ticks).map(move |_| input)) {
            let at = yard.hold(input, 1).at;
            prop_assert!(!is_inside_wall(&yard, at), "at {at:?} in\n{}", yard.level.source);
            prop_assert_eq!(yard.world.validate(&yard.level), Ok(()));
        }
    }

    #[test]
    fn no_speed_ends_inside_a_wall(
        yard in jumble(),
        moves in prop::collection::vec((-30_000..30_000, 0..5000, any::<bool>()), 20),
    ) {
        let (terrain, mut at) = (yard.world.terrain(&yard.level), yard.world.hero.at);
        for (across, up, is_grounded) in moves {
            at = terrain.travel(at, across, is_grounded);
            prop_assert!(!is_inside_wall(&yard, at));
            at = terrain.rise(at, up).unwrap_or_else(|stopped| stopped);
            prop_assert!(!is_inside_wall(&yard, at));
        }
    }

    #[test]
    fn no_speed_passes_through_a_wall(speed in 2000..1_000_000, is_grounded: bool) {
        let yard = Yard::new(&["@ #    ", "#######"]);
        let at = yard.world.terrain(&yard.level).travel(yard.world.hero.at, speed, is_grounded);
        prop_assert_eq!(at.x, 2 * CELL - HERO_HALF_WIDTH);
    }

    #[test]
    fn the_hero_rests_anywhere_on_a_hill(run in 1..4_usize, ticks in 0..200_u32) {
        let mut yard = hill(run);
        let at = yard.hold(RIGHT, ticks).at;
        prop_assert_eq!(yard.hold(IDLE, 300).at, at);
    }

    #[test]
    fn a_slope_is_run_at_the_speed_of_the_flat(run in 1..5_usize, head_start in 0..20_u32) {
        let mut yard = hill(run);
        let ground = yard.world.hero.at.y;
        let check_speed = |yard: &mut Yard| {
            let (from, to) = (yard.hold(RIGHT, head_start).at, yard.hold(RIGHT, 40).at);
            let speed = f64::from(to.x - from.x).hypot(f64::from(to.y - from.y)) / 40.0;
            assert!((to.y - from.y).abs() > CELL / 2, "this was no slope");
            assert!((speed / f64::from(RUN_SPEED) - 1.0).abs() < 0.02, "{speed}");
        };
        yard.until(RIGHT, |hero| hero.at.y < ground);
        check_speed(&mut yard);
        yard.until(RIGHT, |hero| hero.at.y == ground - 6 * CELL);
        yard.until(RIGHT, |hero| hero.at.y > ground - 6 * CELL);
        check_speed(&mut yard);
    }
}

#[test]
fn the_feet_never_leave_a_hill_even_in_a_dash() {
    for (run, input) in [(1, RIGHT), (2, RIGHT), (1, DASH), (2, DASH)] {
        let mut yard = hill(run);
        assert!((0..400).all(|_| yard.hold(input, 1).is_grounded));
        assert_eq!(yard.world.hero.at.x, yard.level.columns() * CELL - HERO_HALF_WIDTH);
    }
}

fn height_of_jump(held_ticks: u32) -> i32 {
    let mut yard = Yard::flat();
    let ground = yard.world.hero.at.y;
    let input = |tick| Input { jump: tick == 0, holds_jump: tick < held_ticks, ..IDLE };
    (0..60).map(|tick| ground - yard.hold(input(tick), 1).at.y).max().unwrap()
}

#[test]
fn a_jump_is_as_high_as_its_key_is_held() {
    let [low, middle, high] = [0, 6, 60].map(height_of_jump);
    assert!(CELL < low && low < middle && middle < high, "{low} {middle} {high}");
    assert!((2 * CELL..3 * CELL - CORNER_NUDGE).contains(&high), "{high}");
}

#[test]
fn a_held_jump_lingers_at_its_top() {
    let mut yard = Yard::flat();
    yard.hold(JUMP, 1);
    let held = Input { jump: false, ..JUMP };
    yard.until(held, |hero| hero.fall_speed > -APEX_SPEED);
    let lingered = yard.until(held, |hero| hero.fall_speed >= APEX_SPEED);
    assert!(lingered > (2 * APEX_SPEED / GRAVITY) as u32);
}

#[test]
fn a_jump_works_for_a_tenth_of_a_second_after_a_ledge() {
    let jumps_after = |ticks: u32| {
        let mut yard = Yard::new(&["@           ", "##", "", "", "", "############"]);
        yard.until(RIGHT, |hero| !hero.is_grounded);
        yard.hold(RIGHT, ticks - 1);
        yard.hold(JUMP, 1).fall_speed < 0
    };
    assert!((1..=6).all(jumps_after));
    assert!(!jumps_after(7));
}

#[test]
fn a_jump_pressed_just_before_landing_is_kept() {
    let mut yard = Yard::flat();
    yard.hold(JUMP, 1);
    let flight = yard.clone().until(IDLE, |hero| hero.is_grounded);
    let jumps_again = |ticks_early: u32| {
        let mut yard = yard.clone();
        yard.hold(IDLE, flight - ticks_early);
        yard.hold(Input { jump: true, ..IDLE }, 1);
        yard.hold(IDLE, ticks_early + 1).fall_speed < 0
    };
    assert!((1..=5).all(jumps_again));
    assert!(!jumps_again(6));
}

#[test]
fn a_jump_slips_round_a_corner_but_not_a_ceiling() {
    let height_after_walking = |ticks| {
        let mut yard = Yard::new(&["  #", "", " @", "####"]);
        let ground = yard.hold(RIGHT, ticks).at.y;
        yard.hold(JUMP, 1);
        ground - yard.hold(Input { jump: false, ..JUMP }, 18).at.y
    };
    assert!(height_after_walking(4) > 2 * CELL);
    assert!(height_after_walking(10) < 3 * CELL / 2);
}

#[test]
fn planks_are_jumped_through_stood_on_and_dropped_through() {
    let mut yard = Yard::new(&["===", " @", "###"]);
    let ground = yard.world.hero.at.y;
    yard.hold(JUMP, 1);
    assert_eq!(yard.hold(Input { jump: false, ..JUMP }, 90).at.y, ground - 2 * CELL);
    for _ in 0..2 {
        yard.hold(Input { drop: true, ..IDLE }, 1);
        assert_eq!(yard.hold(IDLE, 60).at.y, ground);
    }
}

#[test]
fn lifts_carry_the_hero_there_and_back() {
    let maps: [(&[&str], _); 2] =
        [(&[" @", "~~~-----"], (5 * CELL, 0)), (&["|", "|", "|@", "~~~"], (0, -3 * CELL))];
    for (rows, (right, down)) in maps {
        let mut yard = Yard::new(rows);
        let (start, half) = (yard.world.hero.at, yard.level.lifts[0].period() as u32 / 2);
        assert!((0..half).all(|_| yard.hold(IDLE, 1).is_grounded));
        assert_eq!(yard.world.hero.at, start.moved(right, down));
        assert!((0..half).all(|_| yard.hold(IDLE, 1).is_grounded));
        assert_eq!(yard.world.hero.at, start);
    }
}

#[test]
fn a_dash_needs_movement_keeps_its_direction_and_never_stacks() {
    let mut yard = Yard::flat();
    let start = yard.hold(Input { dash: true, ..IDLE }, 10).at;
    assert_eq!(start, yard.level.start);
    yard.hold(DASH, 1);
    let end = yard.hold(Input { dash: true, ..LEFT }, 5).at;
    assert_eq!(end.x - start.x, 6 * DASH_SPEED);
    assert_eq!(yard.hold(DASH, 10).at.x - end.x, 10 * RUN_SPEED);
}

#[test]
fn there_is_one_dash_in_each_spell_in_the_air() {
    let floor = "#".repeat(40);
    let mut yard = Yard::new(&[&["@"], &[""; 30][..], &[&floor]].concat());
    let start = yard.world.hero.at.x;
    let ticks = yard.until(DASH, |hero| hero.is_grounded) as i32;
    assert!(ticks > 3 * i32::from(DASH_COOLDOWN));
    let landing = yard.world.hero.at.x;
    assert_eq!(landing - start, ticks * RUN_SPEED + 6 * (DASH_SPEED - RUN_SPEED));
    assert_eq!(yard.hold(DASH, 1).at.x - landing, DASH_SPEED);
}

#[test]
fn a_gap_of_six_needs_the_dash() {
    let crosses = |jump_at, dash_at| {
        let mut yard = Yard::new(&["@", "###      ######"]);
        for tick in 0..130 {
            yard.hold(
                Input { jump: tick == jump_at, holds_jump: true, dash: tick == dash_at, ..RIGHT },
                1,
            );
        }
        yard.world.deaths == 0 && yard.world.hero.at.x > 9 * CELL
    };
    assert!(!(0..50).any(|jump_at| crosses(jump_at, -1)));
    assert!((18..32).all(|jump_at| crosses(jump_at, jump_at + 20)));
}
