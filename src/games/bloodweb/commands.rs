//! `madang bloodweb generate` and `solve`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use serde::Serialize;

use super::rules::campaign::LEVELS;
use super::rules::position::Position;
use super::rules::solver::{self, MAX_STEPS, Solution};
use super::rules::strategy::AutoBuy;
use super::rules::web::{Id, Web};
use super::rules::{file, generator};
use crate::contract::output;
use crate::kit::cancel::Cancel;
use crate::screen::environment::Environment;
use crate::store::files::{self, MEGABYTE};
use crate::text::format::thousands;
use crate::text::{Lang, Text, texts};

const MAX_FILE_BYTES: u64 = 64 * MEGABYTE;
const OPTIMAL: &str = "optimal";

texts! {
    HEADING = "Web {0}: {1} {1|node|nodes}, budget {2}", "거미줄 {0}: 노드 {1}개, 예산 {2}";
    ANSWER = "value {0}  spent {1}  order {2}", "가치 {0}  사용 {1}  순서 {2}";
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
    }
}

pub fn read(path: &Path) -> Result<Vec<Web>, Text> {
    file::parse(&files::read_text(path, MAX_FILE_BYTES)?)
}

fn generate(level: Option<u32>, seed: Option<u64>, count: u64) -> anyhow::Result<()> {
    let seed = seed.unwrap_or_else(|| Environment::detect().fresh_seed());
    let mut out = io::stdout().lock();
    for index in output::progress(count).wrap_iter(0..count) {
        let (web, _) = generator::deal(level, seed.wrapping_add(index))?;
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
        let (value, spent) = (line.end.value(), line.end.spent(web));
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
