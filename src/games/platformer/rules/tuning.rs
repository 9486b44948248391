//! Every number that decides how the game feels.
//!
//! Lengths are thousandths of a map cell, times are ticks, and speeds are lengths a tick.

pub const TICKS_PER_SECOND: u32 = 60;
pub const CELL: i32 = 1000;

/// Smaller than a cell both ways, so that any passage on the map can be walked.
pub const HERO_HALF_WIDTH: i32 = 300;
pub const HERO_HEIGHT: i32 = 900;
pub const RUN_SPEED: i32 = 100;

/// A full jump clears two cells up and four across; the lowest clears one up.
pub const JUMP_SPEED: i16 = 244;
pub const GRAVITY: i16 = 12;
/// Takes over on the way up once the jump key is let go.
pub const CUT_GRAVITY: i16 = 24;
/// Takes over below `APEX_SPEED` in a full jump, which leaves time to aim.
pub const APEX_GRAVITY: i16 = 7;
pub const APEX_SPEED: i16 = 30;
pub const FALL_SPEED: i16 = 260;
pub const SPRING_SPEED: i16 = 365;
pub const STOMP_SPEED: i16 = 210;
pub const RECOIL_SPEED: i16 = 120;

/// How long after leaving a ledge a jump still works.
pub const LEDGE_GRACE: u8 = 6;
/// How long before landing a jump may be asked for.
pub const JUMP_BUFFER: u8 = 5;
/// How far the hero is moved to get round a corner, overhead or underfoot.
pub const CORNER_NUDGE: i32 = 300;
/// How long thin floors are ignored after dropping through one.
pub const DROP_TIME: u8 = 10;

pub const DASH_SPEED: i32 = 5 * RUN_SPEED;
pub const DASH_TIME: u8 = 6;
/// From the start of one dash to the next.
pub const DASH_COOLDOWN: u8 = 30;

/// From level ground, a jump and a glide clear seven cells.
pub const GLIDE_SPEED: i16 = 40;
/// What an updraft adds to a glide each tick, and how fast it gets.
pub const UPDRAFT_PULL: i16 = 30;
pub const UPDRAFT_SPEED: i16 = 150;
/// Gusts push only those in the air.
pub const GUST_SPEED: i32 = 55;
pub const ICE_SPEED: i32 = 140;

pub const GRIP_SPEED: i16 = 50;
/// How long after leaving a wall a kick still works.
pub const GRIP_GRACE: u8 = 8;
/// How long a kick cannot be steered.
pub const KICK_TIME: u8 = 12;

pub const ATTACK_REACH: i32 = 1500;
pub const ATTACK_TIME: u8 = 10;
/// From the start of one attack to the next.
pub const ATTACK_COOLDOWN: u8 = 20;

pub const CHARGE_TIME: u8 = 33;
pub const FIRE_TIME: u8 = 12;
pub const SHOT_SPEED: i32 = 330;
pub const SHOT_TIME: u8 = 36;
/// One point comes back each tick.
pub const MAX_MP: u16 = 600;
pub const SHOT_MP: u16 = 300;

pub const MAX_HP: u8 = 3;
/// How long nothing hurts after a hit or a respawn.
pub const MERCY_TIME: u8 = 75;

/// Spikes hurt in less of their cell than they seem to.
pub const SPIKE_HALF_WIDTH: i32 = 300;
pub const SPIKE_HEIGHT: i32 = 400;

/// Water lies this far below the top of its cell, and takes the hen at twice that.
pub const WATER_LINE: i32 = 300;

/// From being set off: when a ledge gives way, when an icicle lets go, and when both are back.
pub const CRUMBLE_TIME: u32 = 50;
pub const ICICLE_TIME: u32 = 16;
pub const REGROW_TIME: u32 = 170;
/// How near the hero sets an icicle off, and how many cells it can fall.
pub const ICICLE_RANGE: i32 = 2600;
pub const ICICLE_CELLS: i32 = 8;

/// Each set of lanterns is lit for more than half the time, so there is a moment to cross.
pub const LANTERN_PERIOD: u32 = 240;
pub const LANTERN_TIME: u32 = 156;
/// For this long before it goes out, a lantern shows that it will.
pub const GUTTER_TIME: u32 = 36;

pub const LIFT_SPEED: i32 = 42;
/// The wait at each end, which is when a player without key releases steps on and off.
pub const LIFT_REST: i32 = 48;

pub const BEETLE_SPEED: i32 = 25;
pub const BAT_SPEED: i32 = 35;
pub const BAT_SWOOP: i32 = 900;
pub const BAT_PERIOD: i32 = 110;
/// How many cells beetles and bats go to each side.
pub const PATROL_CELLS: i32 = 3;
pub const BURR_HEIGHT: i32 = 2600;
pub const BURR_PERIOD: i32 = 96;
pub const BULLET_SPEED: i32 = 80;
pub const BULLET_CELLS: i32 = 10;
pub const BULLET_PERIOD: i32 = 156;

pub const FROG_SPEED: i32 = 50;
pub const FROG_HEIGHT: i32 = 1200;
/// A hop and the rest after it.
pub const FROG_HOP_TIME: u32 = 30;
pub const FROG_PERIOD: u32 = 80;
pub const SPIDER_CELLS: i32 = 5;
pub const SPIDER_PERIOD: i32 = 170;
pub const WISP_RADIUS: i32 = 1500;
pub const WISP_PERIOD: i32 = 200;
pub const SNOWBALL_SPEED: i32 = 55;
pub const SNOWBALL_PERIOD: i32 = 200;
pub const SNOWBALL_BOUNCE_TIME: i32 = 60;
pub const SNOWBALL_HEIGHT: i32 = 2100;

pub const BOSS_SHOT_DAMAGE: u8 = 3;
pub const BOSS_MERCY_TIME: u8 = 36;
/// How many cells the boss goes to each side, and from how many it sees the hero.
pub const BOSS_ARENA_CELLS: i32 = 10;
/// Doubled once half its health is gone.
pub const BOSS_SPEED: i32 = 24;
pub const BOSS_LEAP_HEIGHT: i32 = 3600;
pub const BOSS_RUSH_SPEED: i32 = 140;
pub const BURROW_SPEED: i32 = 70;
pub const SOAR_SPEED: i32 = 70;
pub const SOAR_HEIGHT: i32 = 3400;
/// What a boss rains down hangs this long at this height first, this far apart.
pub const RAIN_DELAY: i32 = 48;
pub const RAIN_HEIGHT: i32 = 4200;
pub const RAIN_SPACING: i32 = 3 * CELL;
pub const WAVE_SPEED: i32 = 95;
