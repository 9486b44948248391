//! `madang platformer check` and `edit`, and reading level files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::level::campaign::{Classic, Stage};
use super::level::{self, Level};
use super::rules::geometry::Point;
use super::screen::editor::{self, Editor};
use super::solver::{self, Effort, Stuck};
use super::view::wording;
use crate::contract::Opener;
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
    ALL_TAKEN = "all {0} gems and chicks can be taken", "보석과 병아리 {0}개를 모두 얻을 수 있습니다";
    SOME_MISSED = "{0} of {1} gems and chicks not reached, the first at line {2}, column {3}",
        "보석과 병아리 {1}개 중 {0}개에 닿지 못했습니다(첫째는 {2}행 {3}열)";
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
        /// Print a route that takes every gem and chick too
        #[arg(long)]
        tour: bool,
        /// Search anew, whatever routes the levels carry
        #[arg(long)]
        search: bool,
    },
    /// Paint a level, with the prover watching
    Edit {
        /// Made if it is missing; without one, a new level on your shelf
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
    },
}

#[derive(Default, Serialize)]
struct Report<'a> {
    level: &'a str,
    beatable: bool,
    ticks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tour: Option<String>,
    /// How many gems and chicks there are, and how many of them were reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    collectables: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<usize>,
}

pub fn is_level(file: &Path) -> bool {
    // Windows editors like to add `.txt`.
    let name = file.to_string_lossy().to_lowercase();
    name.ends_with(".level") || name.ends_with(".level.txt")
}

pub fn read_level(file: &Path) -> Result<Level, Text> {
    Level::parse(&files::read_text(file, level::MAX_BYTES)?).map_err(wording::mistake)
}

pub fn screen(command: Command) -> Option<Opener> {
    let Command::Edit { file } = command else { return None };
    Some(Box::new(|cx| {
        Ok(Box::new(Editor::open(&file.unwrap_or_else(|| editor::fresh_file(cx)))?))
    }))
}

pub fn run(command: Command, lang: Lang) -> anyhow::Result<()> {
    let Command::Check { files, json, route, tour, search } = command else { return Ok(()) };
    let levels: Box<dyn Iterator<Item = _>> = if files.is_empty() {
        let stages = Stage::all().map(|stage| (stage.to_string(), stage.level()));
        let classics =
            Classic::all().map(|classic| (format!("classic-{classic}"), classic.level()));
        Box::new(
            stages.chain(classics).map(|(name, level)| (name, level.map_err(wording::mistake))),
        )
    } else {
        Box::new(files.iter().map(|file| (file.display().to_string(), read_level(file))))
    };
    let (mut checked, mut failed) = (0_usize, 0_usize);
    for (name, level) in levels {
        let (is_read, mut report) = (level.is_ok(), Report { level: &name, ..Report::default() });
        let words = level.map_or_else(|cause| cause, |level| check(level, search, &mut report));
        if !route {
            report.route = None;
        }
        if !tour {
            report.tour = None;
        }
        let line = format!("{name}: {}", words.get(lang));
        if !is_read || (json && !report.beatable) {
            output::message(&line);
        }
        if json {
            writeln!(io::stdout(), "{}", output::json(&report)?)?;
        } else if is_read {
            writeln!(io::stdout(), "{}", format::harmless(&line))?;
            for (key, value) in [("route", &report.route), ("tour", &report.tour)] {
                value.iter().try_for_each(|value| writeln!(io::stdout(), "{key}: {value}"))?;
            }
        }
        (checked, failed) = (checked + 1, failed + usize::from(!report.beatable));
    }
    if failed == 0 { Ok(()) } else { Err(SOME_FAILED.with(&[&failed, &checked]).into()) }
}

/// Fills in the report, and says the same in words.
fn check(mut level: Level, searches_anew: bool, report: &mut Report) -> Text {
    if searches_anew {
        (level.header.route, level.header.tour) = (None, None);
    }
    let in_file =
        |at: Point| (level.first_map_line as i32 + at.cell().1.max(0) + 1, at.cell().0 + 1);
    let proof = match solver::prove(&level, Effort::Full, Cancel::NEVER) {
        Ok(proof) => proof,
        Err(Stuck { furthest, is_exhausted }) => {
            let (line, column) = in_file(furthest);
            return if is_exhausted { NO_WAY } else { GAVE_UP }.with(&[&line, &column]);
        }
    };
    let (tour, all) = (
        solver::tour(&level, &proof.route, Effort::Full, Cancel::NEVER),
        level.collectables().count(),
    );
    (report.beatable, report.ticks) = (true, Some(proof.ticks));
    (report.route, report.tour) =
        (Some(proof.route.to_string()), tour.route.map(|route| route.to_string()));
    (report.collectables, report.reached) = (Some(all), Some(all - tour.missed.len()));
    let mut words = vec![BEATABLE.with(&[&wording::time(proof.ticks), &proof.ticks])];
    match tour.missed.first().and_then(|id| level.thing(*id)).map(|thing| in_file(thing.home)) {
        Some((line, column)) => {
            words.push(SOME_MISSED.with(&[&tour.missed.len(), &all, &line, &column]))
        }
        None => words.extend((all > 0).then(|| ALL_TAKEN.with(&[&all]))),
    }
    Text::join(&words, "; ")
}
