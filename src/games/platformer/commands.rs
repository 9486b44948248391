//! `madang platformer check`, and reading level files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::level::campaign::Stage;
use super::level::{self, Level};
use super::rules::run;
use super::solver::{self, Effort, Proof, Stuck};
use super::view::wording;
use crate::contract::output;
use crate::kit::cancel::Cancel;
use crate::store::files;
use crate::text::{Lang, Text, format, texts};

texts! {
    BEATABLE = "beatable in {0} ({1} ticks)", "깰 수 있습니다: {0} ({1}틱)";
    NO_WAY = "not proven: the search found no way past line {0}, column {1}",
        "증명하지 못했습니다: {0}행 {1}열보다 더 나아가는 길을 찾지 못했습니다";
    GAVE_UP = "not proven: the search reached its limit, having got to line {0}, column {1}",
        "증명하지 못했습니다: {0}행 {1}열까지 간 뒤 탐색 한도에 이르렀습니다";
    SOME_FAILED = "{0} of {1} {1|level|levels} not proven", "레벨 {1}개 중 {0}개를 증명하지 못했습니다";
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prove levels beatable without key releases
    Check {
        /// Level files; without any, the built-in levels
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
        /// Print each route too, as a line to put in the level
        #[arg(long)]
        route: bool,
    },
}

#[derive(Serialize)]
struct Report<'a> {
    level: &'a str,
    beatable: bool,
    ticks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<String>,
}

pub fn is_level(file: &Path) -> bool {
    // Windows editors like to add `.txt`.
    let name = file.to_string_lossy().to_lowercase();
    name.ends_with(".level") || name.ends_with(".level.txt")
}

pub fn read_level(file: &Path) -> Result<Level, Text> {
    Level::parse(&files::read_text(file, level::MAX_BYTES)?).map_err(wording::mistake)
}

pub fn run(Command::Check { files, json, route }: Command, lang: Lang) -> anyhow::Result<()> {
    let built_in = Stage::all()
        .filter(|_| files.is_empty())
        .map(|s| (s.to_string(), s.level().map_err(wording::mistake)));
    let given = files.iter().map(|file| (file.display().to_string(), read_level(file)));
    let (mut checked, mut failed) = (0_usize, 0_usize);
    for (name, level) in built_in.chain(given) {
        let verdict = level.as_ref().map_err(Text::clone).and_then(check);
        let route = verdict.as_ref().ok().filter(|_| route).map(|proof| proof.route.to_string());
        let ticks = verdict.as_ref().ok().map(|proof| proof.ticks);
        let words = verdict.map_or_else(|cause| cause, |proof| describe(&proof));
        let line = format!("{name}: {}", words.get(lang));
        if level.is_err() || (json && ticks.is_none()) {
            output::message(&line);
        }
        if json {
            let report = Report { level: &name, beatable: ticks.is_some(), ticks, route };
            writeln!(io::stdout(), "{}", output::json(&report)?)?;
        } else if level.is_ok() {
            let route = route.map(|route| format!("\nroute: {route}")).unwrap_or_default();
            writeln!(io::stdout(), "{}{route}", format::harmless(&line))?;
        }
        (checked, failed) = (checked + 1, failed + usize::from(ticks.is_none()));
    }
    if failed == 0 { Ok(()) } else { Err(SOME_FAILED.with(&[&failed, &checked]).into()) }
}

fn check(level: &Level) -> Result<Proof, Text> {
    let explain = |Stuck { furthest, is_exhausted }| {
        let (column, row) = furthest.cell();
        let line = level.first_map_line as i32 + row.max(0) + 1;
        if is_exhausted { NO_WAY } else { GAVE_UP }.with(&[&line, &(column + 1)])
    };
    solver::prove(level, Effort::Full, Cancel::NEVER).map_err(explain)
}

fn describe(proof: &Proof) -> Text {
    BEATABLE.with(&[&format::stopwatch(run::duration(proof.ticks)), &proof.ticks])
}
