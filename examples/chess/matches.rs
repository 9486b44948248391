//! Matches: against another engine, and between the levels.

use std::fmt::{self, Display};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Color, Level, Move, Position, Trail};
use madang::internals::chess::solver::{Engine, Limits, Score};
use madang::internals::chess::uci::{Outside, Program};
use madang::internals::random;

const OPENING_PLIES: usize = 6;
/// A game is adjudicated once both engines have agreed for this many plies.
const AGREEMENT_PLIES: usize = 8;
const WON: Score = 600;
const LEVEL: Score = 12;
const EARLIEST_DRAW_PLY: usize = 80;

#[derive(Default)]
struct Standing {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Standing {
    fn count(&mut self, winner: Option<Color>, side: Color) {
        match winner {
            None => self.draws += 1,
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }
}

impl Display for Standing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        let percent = f64::from(2 * wins + draws) * 50.0 / f64::from(wins + draws + losses);
        write!(formatter, "+{wins} ={draws} -{losses}, {percent:.1}%")
    }
}

pub fn against(program: &Path, elo: u32, games: u64, time: Duration) -> Result<()> {
    let mut rival = Outside::start(
        &Program::parse(&program.to_string_lossy()).context("no program")?,
        false,
        Cancel::NEVER,
    )?;
    rival.set_option("UCI_LimitStrength", "true")?;
    rival.set_option("UCI_Elo", &elo.to_string())?;
    let mut standing = Standing::default();
    for game in 0..games {
        let (side, mut engine) = (Color::BOTH[game as usize % 2], Engine::new(16));
        rival.new_game(Cancel::NEVER)?;
        let winner = play(opening(game / 2)?, |trail| {
            let started = Instant::now();
            let found = match trail.position().turn() == side {
                true => engine
                    .search(trail, &Limits::until(Cancel::when(&|| started.elapsed() >= time))),
                false => rival.analyse(trail, time, Cancel::NEVER)?.analysis.context("no score")?,
            };
            Ok((found.line.first().copied(), Some(found.score)))
        })?;
        standing.count(winner, side);
        println!("after game {}: {standing}", game + 1);
    }
    Ok(())
}

/// These games are played out: a weak level may well spoil a won position.
pub fn ladder(games: u64, time: Duration) -> Result<()> {
    for upper in 2..=Level::TOP.number() {
        let mut standing = Standing::default();
        for game in 0..games {
            let side = Color::BOTH[game as usize % 2];
            let mut random = random::stream(upper.into(), game);
            let mut engines = [Engine::new(2), Engine::new(2)];
            let winner = play(Trail::new(Position::standard()), |trail| {
                let is_lower = trail.position().turn() != side;
                let (level, started) = (Level::nearest(upper - u8::from(is_lower)), Instant::now());
                let engine = &mut engines[usize::from(is_lower)];
                Ok((
                    engine.choose(
                        level,
                        trail,
                        &mut random,
                        Cancel::when(&|| started.elapsed() >= time),
                    ),
                    None,
                ))
            })?;
            standing.count(winner, side);
        }
        println!("level {upper} against level {}: {standing}", upper - 1);
    }
    Ok(())
}

/// A few sensible moves. Each opening is played once with either colour.
fn opening(seed: u64) -> Result<Trail> {
    let (mut trail, mut random) = (Trail::new(Position::standard()), random::seeded(seed));
    let mut engine = Engine::new(1);
    for _ in 0..OPENING_PLIES {
        let step = engine.choose(Level::nearest(6), &trail, &mut random, Cancel::NEVER);
        trail.push(step.context("the opening ended the game")?);
    }
    Ok(trail)
}

/// Returns the winner. `think` gives a move, and a score if the game may be adjudicated by it.
pub fn play(
    mut trail: Trail,
    mut think: impl FnMut(&Trail) -> Result<(Option<Move>, Option<Score>)>,
) -> Result<Option<Color>> {
    let mut scores: Vec<Score> = Vec::new();
    loop {
        if let Some(ending) = trail.ending() {
            return Ok(ending.winner());
        }
        if let Some(recent) = scores.last_chunk::<AGREEMENT_PLIES>() {
            let leads = |side: &Color| recent.iter().all(|score| side.pick(*score, -score) >= WON);
            let winner = Color::BOTH.into_iter().find(leads);
            let is_level = recent.iter().all(|score| score.abs() <= LEVEL);
            if winner.is_some() || (is_level && scores.len() >= EARLIEST_DRAW_PLY) {
                return Ok(winner);
            }
        }
        let (step, score) = think(&trail)?;
        scores.extend(score.map(|score| trail.position().turn().pick(score, -score)));
        trail.push(step.context("an engine found no move")?);
    }
}
