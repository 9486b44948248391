//! Matches, with the difference in Elo that they show and its standard error.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use madang::internals::cancel::Cancel;
use madang::internals::chess::rules::{Color, Elo, Move, Opponent, Position, Trail};
use madang::internals::chess::solver::{Engine, Limits, Score};
use madang::internals::chess::uci::{Outside, Program};
use madang::internals::random::{self, Random};

use crate::game::{self, Opening};

/// For a search that is limited by nodes or depth, on a busy machine.
const LONGEST_SEARCH: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Fixture {
    /// Each is `madang` or a UCI command line, then any of `,elo=N`, `,nodes=N`, `,depth=N` and
    /// `,movetime=MS`
    #[arg(num_args = 2, required = true)]
    players: Vec<String>,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Keep the results here, and go on from those that it holds
    #[arg(long)]
    log: Option<PathBuf>,
}

pub fn play(fixture: &Fixture) -> Result<()> {
    let mut players = [Player::new(&fixture.players[0])?, Player::new(&fixture.players[1])?];
    let (mut log, mut results) = (None, Vec::new());
    if let Some(file) = &fixture.log {
        log = Some(File::options().create(true).append(true).open(file)?);
        results.extend(fs::read(file)?.iter().filter_map(|digit| digit.checked_sub(b'0')));
    }
    let opening = Opening { start: Position::standard(), book_plies: 8, random_plies: 1, lead: 70 };
    for number in results.len()..fixture.games {
        let (side, mut random) = (Color::BOTH[number % 2], random::seeded(number as u64));
        let start = opening.play(&mut Engine::new(1), &mut random::stream(1, number as u64 / 2));
        players.iter_mut().try_for_each(Player::new_game)?;
        let winner = game::play(start, |trail| {
            players[usize::from(trail.position().turn() != side)].think(trail, &mut random)
        })?;
        let result = game::half_points(winner, side);
        log.iter_mut().try_for_each(|log| write!(log, "{result}"))?;
        results.push(result);
    }
    println!("{}: {}", fixture.players.join(" against "), standing(&results));
    Ok(())
}

/// The two games of an opening are one sample, since they are not independent.
fn standing(results: &[u8]) -> String {
    let [losses, draws, wins] =
        [0, 1, 2].map(|points| results.iter().filter(|result| **result == points).count());
    let pairs: Vec<f64> =
        results.chunks_exact(2).map(|pair| f64::from(pair[0] + pair[1]) / 4.0).collect();
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    let error =
        (pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
            .sqrt();
    let elo = 400.0 * (mean / (1.0 - mean)).log10();
    let elo_error = error * 400.0 / (std::f64::consts::LN_10 * mean * (1.0 - mean));
    format!(
        "+{wins} ={draws} -{losses}, {:.1} ± {:.1}%, {elo:+.0} ± {elo_error:.0} Elo",
        100.0 * mean,
        100.0 * error
    )
}

enum Mind {
    BuiltIn(Box<Engine>),
    Outside(Outside),
}

struct Player {
    mind: Mind,
    strength: Opponent,
    /// By their names in UCI's `go`.
    limits: Vec<(String, u64)>,
}

impl Player {
    fn new(description: &str) -> Result<Self> {
        let mut parts = description.split(',');
        let (name, mut elo, mut limits) = (parts.next().unwrap_or_default(), None, Vec::new());
        for part in parts {
            match part.split_once('=') {
                Some(("elo", rating)) => elo = Some(rating.parse::<i64>()?),
                Some((limit @ ("nodes" | "depth" | "movetime"), value)) => {
                    limits.push((limit.to_owned(), value.parse()?))
                }
                _ => bail!("{part} is no limit"),
            }
        }
        ensure!(!limits.is_empty() || (name == "madang" && elo.is_some()), "{name} needs a limit");
        let strength = elo.map_or(Opponent::STRONGEST, |elo| Elo::nearest(elo).into());
        if name == "madang" {
            let engine = Engine::new(if elo.is_some() { 1 } else { 16 });
            return Ok(Self { mind: Mind::BuiltIn(Box::new(engine)), strength, limits });
        }
        let program = Program::parse(name).context("a player has no name")?;
        let mut engine = Outside::start(&program, false, Cancel::NEVER)?;
        if let Some(elo) = elo {
            engine.set_option("UCI_LimitStrength", "true")?;
            ensure!(engine.set_option("UCI_Elo", &elo.to_string())?, "{name} has no UCI_Elo");
        }
        Ok(Self { mind: Mind::Outside(engine), strength, limits })
    }

    fn new_game(&mut self) -> Result<()> {
        match &mut self.mind {
            Mind::BuiltIn(engine) => engine.forget(),
            Mind::Outside(engine) => engine.new_game(Cancel::NEVER)?,
        }
        Ok(())
    }

    /// A weak setting gives no score, so that its games are played out: it may well spoil a win.
    fn think(&mut self, trail: &Trail, random: &mut Random) -> Result<(Move, Option<Score>)> {
        let limit =
            |name: &str| self.limits.iter().find(|limit| limit.0 == name).map(|limit| limit.1);
        let time = limit("movetime").map_or(LONGEST_SEARCH, Duration::from_millis);
        let (best, score) = match &mut self.mind {
            Mind::BuiltIn(engine) => {
                let started = Instant::now();
                let is_due = || started.elapsed() >= time;
                let limits = Limits {
                    nodes: limit("nodes").unwrap_or(u64::MAX),
                    depth: limit("depth").map_or(Ok(u8::MAX), u8::try_from)?,
                    ..Limits::until(Cancel::when(&is_due))
                };
                let lines = engine.deepen_as(self.strength, trail, random, &limits, |_| true);
                (lines[0].line[0], Some(lines[0].score))
            }
            Mind::Outside(engine) => {
                let words: Vec<_> =
                    self.limits.iter().map(|(name, value)| format!("{name} {value}")).collect();
                let reply = engine.go(trail, &words.join(" "), time, Cancel::NEVER)?;
                (reply.best, reply.analysis.map(|found| found.score))
            }
        };
        Ok((best, if self.strength.rating() < 2000 { None } else { score }))
    }
}
