//! `madang bloodweb generate`, `solve` and `autoplay`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use serde::Serialize;

use super::generator;
use super::rules::file;
use super::rules::play::{Phase, Play, Step};
use super::rules::position::Position;
use super::rules::relic::Relics;
use super::rules::run::{RANKS, Run, WEBS};
use super::rules::stage::LEVELS;
use super::rules::web::{Id, Web};
use super::solver::autoplay::Player;
use super::solver::strategy::AutoBuy;
use super::solver::{self, MAX_STEPS, Solution};
use crate::contract::output;
use crate::kit::cancel::Cancel;
use crate::kit::history::Rules;
use crate::store::files::{self, MEGABYTE};
use crate::text::format::thousands;
use crate::text::{Lang, Text, texts};

const MAX_FILE_BYTES: u64 = 64 * MEGABYTE;
const OPTIMAL: &str = "optimal";

texts! {
    HEADING = "Web {0}: {1} {1|node|nodes}, budget {2}", "거미줄 {0}: 노드 {1}개, 예산 {2}";
    ANSWER = "value {0}  spent {1}  order {2}", "가치 {0}  사용 {1}  순서 {2}";
    PLAYED = "Seed {0}: {1} of {2} webs, score {3}", "시드 {0}: 거미줄 {1}/{2}, {3}점";
    TOTAL = "Won {0} of {1}", "{1}번 중 {0}번 승리";
    NOT_PROVEN = "web {0}: the search stopped after {1} steps, so its answer is not proven",
        "{0}번째 거미줄: 탐색을 {1}단계에서 멈췄으므로 최적임이 증명되지 않았습니다";
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print webs as JSON, one a line
    Generate {
        /// A level of the campaign [default: a full web with the Entity]
        #[arg(long, value_name = "1-50", value_parser = clap::value_parser!(u32).range(1..=i64::from(LEVELS)))]
        level: Option<u32>,
        /// The seed of the first web; each further web takes the next [default: random]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// How many webs to print
        #[arg(long, value_name = "K", default_value_t = 1)]
        count: u64,
    },
    /// Buy through webs with each auto-buy order and with the exact solver
    Solve {
        /// One web, or one a line; - is standard input
        file: PathBuf,
        /// Only this strategy
        #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(strategy_names()))]
        strategy: Option<String>,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Play whole runs without a screen
    Autoplay {
        /// Solve every web, or always buy what scores most
        #[arg(long, value_name = "NAME", default_value = OPTIMAL, value_parser = [OPTIMAL, "greedy"])]
        strategy: String,
        /// The seed of the first run; each further run takes the next [default: random]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// How many runs to play
        #[arg(long, value_name = "N", default_value_t = 1)]
        games: u64,
        /// The rank of the runs
        #[arg(long, value_name = "1-5", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(RANKS)))]
        rank: u32,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
}

#[derive(Serialize)]
struct Played {
    seed: u64,
    /// Those whose quota was met.
    webs: usize,
    won: bool,
    score: u64,
    relics: Relics,
}

#[derive(Serialize)]
struct Answer {
    strategy: &'static str,
    order: Vec<Id>,
    value: u64,
    spent: u64,
    /// Whether no order is better. Only the solver can tell.
    proven: bool,
}

pub fn run(command: Command, lang: Lang) -> anyhow::Result<()> {
    match command {
        Command::Generate { level, seed, count } => generate(level, seed, count),
        Command::Solve { file, strategy, json } => {
            solve(&read(&file).map_err(|cause| files::named(&file, cause))?, strategy, json, lang)
        }
        Command::Autoplay { strategy, seed, games, rank, json } => {
            let player = if strategy == OPTIMAL { Player::Optimal } else { Player::Greedy };
            let runs = output::seeds(seed, games).map(|seed| Run { seed, rank });
            autoplay(player, runs, json, lang)
        }
    }
}

pub fn read(path: &Path) -> Result<Vec<Web>, Text> {
    Ok(file::parse(&files::read_text(path, MAX_FILE_BYTES)?)?)
}

fn generate(level: Option<u32>, first: Option<u64>, count: u64) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    for seed in output::seeds(first, count) {
        let (web, _) = generator::deal(level, seed).map_err(Text::from)?;
        writeln!(out, "{}", output::json(&web)?)?;
    }
    Ok(())
}

fn solve(webs: &[Web], only: Option<String>, json: bool, lang: Lang) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let progress = output::progress(webs.len() as u64);
    for (number, web) in (1_usize..).zip(progress.wrap_iter(webs.iter())) {
        if !json {
            let heading = HEADING.with(&[&number, &web.nodes().len(), &thousands(web.budget())]);
            writeln!(out, "{}", heading.get(lang))?;
        }
        for name in strategy_names().filter(|name| only.as_ref().is_none_or(|only| only == name)) {
            let answer = Answer::find(web, name);
            writeln!(out, "{}", if json { output::json(&answer)? } else { answer.row(lang) })?;
            if name == OPTIMAL && !answer.proven {
                let warning = NOT_PROVEN.with(&[&number, &thousands(MAX_STEPS)]);
                progress.suspend(|| output::message(warning.get(lang)));
            }
        }
    }
    Ok(())
}

fn autoplay(
    player: Player,
    runs: impl Iterator<Item = Run>,
    json: bool,
    lang: Lang,
) -> anyhow::Result<()> {
    let (mut out, mut wins, mut games) = (io::stdout().lock(), 0_u64, 0_u64);
    for run in runs {
        let (seed, end) = (run.seed, play_run(player, run)?);
        games += 1;
        let (webs, score) = (end.cleared(), end.total());
        wins += u64::from(end.has_won());
        if json {
            let played = Played { seed, webs, won: end.has_won(), score, relics: end.relics() };
            writeln!(out, "{}", output::json(&played)?)?;
        } else {
            writeln!(out, "{}", PLAYED.with(&[&seed, &webs, &WEBS, &score]).get(lang))?;
        }
    }
    if !json {
        writeln!(out, "{}", TOTAL.with(&[&wins, &games]).get(lang))?;
    }
    Ok(())
}

fn play_run(player: Player, run: Run) -> Result<Play, Text> {
    let mut play = player.clear(Play::start(&generator::run::first(run, Cancel::NEVER)?)?)?;
    while play.phase() == Phase::Resting {
        let round = generator::run::next(run, &play, Cancel::NEVER)?;
        play = player.clear(play.after(&Step::Enter(Box::new(round)))?)?;
    }
    Ok(play)
}

fn strategy_names() -> impl Iterator<Item = &'static str> {
    AutoBuy::ALL.into_iter().map(AutoBuy::name).chain([OPTIMAL])
}

impl Answer {
    fn find(web: &Web, strategy: &'static str) -> Self {
        let opening = Position::opening(web);
        let Solution { line, proven } =
            match AutoBuy::ALL.into_iter().find(|order| order.name() == strategy) {
                Some(order) => Solution { line: order.play(web, opening), proven: false },
                None => solver::solve(web, opening, Cancel::NEVER),
            };
        let (value, spent) = (line.end.score(), line.end.spent(web));
        Self { strategy, order: web.ids(&line.order), value, spent, proven }
    }

    fn row(&self, lang: Lang) -> String {
        let order: Vec<String> = self.order.iter().map(Id::to_string).collect();
        let (value, spent) =
            (format!("{:>3}", self.value), format!("{:>6}", thousands(self.spent)));
        let figures = ANSWER.with(&[&value, &spent, &order.join(" ")]);
        format!("  {:<13} {}", self.strategy, figures.get(lang).trim_end())
    }
}
