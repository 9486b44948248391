//! Every bound of the club. `docs/club.md` states them.

use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub const MESSAGE_BYTES: usize = 2 << 20;
/// Of the first message, which anybody who has seen an invite can send.
pub const HELLO_BYTES: usize = 1024;
pub const HANDOUT_BYTES: usize = 1_000_000;
pub const NAME_CHARS: usize = 16;

pub const MEMBERS: usize = 2000;
/// Under the 1,024 open files that a process usually gets.
pub const CONNECTIONS: usize = 900;
pub const CONNECTIONS_A_MEMBER: usize = 3;
pub const HANDSHAKES: usize = 64;
pub const HANDSHAKES_AN_ADDRESS: usize = 32;
pub const HANDSHAKE_TIME: Duration = Duration::from_secs(5);
pub const PING_EVERY: Duration = Duration::from_secs(15);
/// For a whole message to arrive or to leave.
pub const IDLE_TIME: Duration = Duration::from_secs(45);

/// What may wait for a member before they are dropped.
pub const QUEUED_MESSAGES: usize = 256;
pub const QUEUED_BYTES: usize = 6 << 20;
/// A member's allowance, where a message costs 1 and another 1 for each `BYTES_A_UNIT`.
pub const UNITS_A_SECOND: f32 = 40.0;
pub const UNITS_AT_ONCE: f32 = 400.0;
pub const BYTES_A_UNIT: f32 = 8192.0;
/// Messages that wait for the host itself, and results and deals that wait for its referee.
pub const HOST_QUEUE: usize = 256;
pub const REFEREE_QUEUE: usize = 32;

pub const ROOMS: usize = 2000;
pub const ROOMS_A_MEMBER: usize = 20;
pub const RACERS: usize = 8;
pub const DUEL_MOVES: usize = 2000;
/// A room that nothing has happened in is cleared away.
pub const ROOM_LIFE: Duration = DAY.saturating_mul(30);
pub const ENDED_ROOM_LIFE: Duration = DAY.saturating_mul(2);
/// How late a daily that was played offline may be handed in.
pub const DAYS_LATE: i32 = 30;
pub const LOBBY_EVERY: Duration = Duration::from_millis(250);
