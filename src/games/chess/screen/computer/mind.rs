//! Whoever makes the computer's moves, kept from one move of a game to the next.

use std::time::{Duration, Instant};

use crate::games::chess::rules::{Level, Move, Opponent, Trail};
use crate::games::chess::solver::Engine;
use crate::games::chess::uci::{Outside, Program};
use crate::kit::cancel::Cancel;
use crate::kit::random::Random;
use crate::text::{Text, texts};

texts! {
    NO_LOWER = "{0} plays no lower than Elo {1}", "{0}의 최저 레이팅은 {1}입니다";
    UNBRIDLED = "{0} has no weaker setting", "{0}에는 실력을 낮추는 설정이 없습니다";
}

pub struct Greeting {
    pub name: String,
    /// That the engine is stronger than the player asked for.
    pub warning: Option<Text>,
}

pub enum Thought {
    Reply(Option<Move>),
    /// With the engine's name.
    OutsideReply(Move, String),
    Failure(Program, Text),
}

/// Who the player has asked to play against.
pub struct Seat {
    pub opponent: Opponent,
    pub program: Option<Program>,
    pub chess960: bool,
}

#[derive(Default)]
pub struct Mind {
    built_in: Option<Engine>,
    /// With how its start went.
    outside: Option<(Program, Result<Outside, Text>)>,
}

impl Mind {
    /// If an outside engine fails to start, its first reply says so.
    pub fn greet(&mut self, seat: &Seat, cancel: Cancel) -> Option<Greeting> {
        let engine = self.outside(seat.program.as_ref()?, seat, cancel).ok()?;
        Some(Greeting { name: engine.name().to_owned(), warning: warning(engine, seat.opponent) })
    }

    pub fn reply(
        &mut self,
        seat: &Seat,
        trail: &Trail,
        random: &mut Random,
        time: Duration,
        cancel: Cancel,
    ) -> Thought {
        if let Some(program) = &seat.program {
            let time = time * seat.opponent.level().number().into() / Level::TOP.number().into();
            let reply = self.outside(program, seat, cancel).and_then(|engine| {
                let best = engine.analyse(trail, time, cancel)?.best;
                Ok(Thought::OutsideReply(best, engine.name().to_owned()))
            });
            return reply.unwrap_or_else(|cause| Thought::Failure(program.clone(), cause));
        }
        self.outside = None;
        let started = Instant::now();
        let is_due = || cancel.is_set() || started.elapsed() >= time;
        let megabytes = if seat.opponent == Opponent::STRONGEST { 16 } else { 1 };
        let engine = self.built_in.get_or_insert_with(|| Engine::new(megabytes));
        Thought::Reply(engine.choose(seat.opponent, trail, random, Cancel::when(&is_due)))
    }

    fn outside(
        &mut self,
        program: &Program,
        seat: &Seat,
        cancel: Cancel,
    ) -> Result<&mut Outside, Text> {
        let running = self.outside.take().filter(|(running, _)| running == program);
        let (program, started) =
            running.unwrap_or_else(|| (program.clone(), start(program, seat, cancel)));
        match started {
            // A start that was called off is no failure, and is tried again.
            Err(cause) if cancel.is_set() => Err(cause),
            _ => self.outside.insert((program, started)).1.as_mut().map_err(|cause| cause.clone()),
        }
    }
}

/// Holds the engine to the opponent's strength, as far as it has options for that.
fn start(program: &Program, seat: &Seat, cancel: Cancel) -> Result<Outside, Text> {
    let mut engine = Outside::start(program, seat.chess960, cancel)?;
    if let (Opponent::Elo(_), Some((least, most))) = (seat.opponent, engine.range("UCI_Elo")) {
        engine.set_option("UCI_LimitStrength", "true")?;
        let rating = i32::from(seat.opponent.rating()).clamp(least, most);
        engine.set_option("UCI_Elo", &rating.to_string())?;
    } else {
        let skill = (seat.opponent.level().number() - 1) * 20 / (Level::TOP.number() - 1);
        engine.set_option("Skill Level", &skill.to_string())?;
    }
    Ok(engine)
}

fn warning(engine: &Outside, opponent: Opponent) -> Option<Text> {
    match (opponent, engine.range("UCI_Elo")) {
        (Opponent::Elo(_), Some((least, _))) => {
            (least > opponent.rating().into()).then(|| NO_LOWER.with(&[&engine.name(), &least]))
        }
        _ if opponent == Opponent::STRONGEST || engine.range("Skill Level").is_some() => None,
        _ => Some(UNBRIDLED.with(&[&engine.name()])),
    }
}
