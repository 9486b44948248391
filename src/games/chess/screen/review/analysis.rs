//! The background job of a review.

use std::time::Duration;

use crate::games::chess::review;
use crate::games::chess::rules::Sheet;
use crate::games::chess::solver::Analysis;
use crate::games::chess::uci::{Outside, Program};
use crate::games::chess::view::wording;
use crate::screen::jobs::Worker;
use crate::text::Text;

const OUTSIDE_TIME: Duration = Duration::from_millis(150);

pub enum News {
    /// The positions from the start as they are judged so far, and the percentage done.
    Progress(Vec<Analysis>, u64),
    EngineFailed(Text),
    Done(Vec<Analysis>),
}

pub fn run(sheet: &Sheet, chess960: bool, program: Option<Program>, worker: &Worker<News>) -> News {
    if let Some(program) = program {
        match ask(&program, sheet, chess960, worker) {
            Ok(analyses) => return News::Done(analyses),
            Err(cause) => {
                let message = wording::ENGINE_FAILED.with(&[&program.to_string(), &cause]);
                worker.report(News::EngineFailed(message));
            }
        }
    }
    let tell = |report: &review::Report, percent| {
        worker.report(News::Progress(report.analyses.clone(), percent));
    };
    News::Done(review::analyse(sheet, worker.cancel(), tell).analyses)
}

/// Two engines' scores do not compare, so one that fails leaves nothing behind.
fn ask(
    program: &Program,
    sheet: &Sheet,
    chess960: bool,
    worker: &Worker<News>,
) -> Result<Vec<Analysis>, Text> {
    let cancel = worker.cancel();
    let (mut engine, mut analyses) = (Outside::start(program, chess960, cancel)?, Vec::new());
    for trail in sheet.trails().take_while(|_| !cancel.is_set()) {
        let can_move = trail.position().move_count() > 0;
        let told =
            if can_move { engine.analyse(&trail, OUTSIDE_TIME, cancel)?.analysis } else { None };
        analyses.push(told.unwrap_or_else(|| review::look_at(&trail, cancel)));
        let percent = 100 * analyses.len() / (sheet.plies() + 1);
        worker.report(News::Progress(analyses.clone(), percent as u64));
    }
    Ok(analyses)
}
