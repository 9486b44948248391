//! The background job of a review.

use std::time::Duration;

use crate::games::chess::rules::{Sheet, Trail};
use crate::games::chess::solver::{Analysis, Engine, Limits};
use crate::games::chess::uci::{Outside, Program};
use crate::games::chess::view::wording;
use crate::screen::jobs::Worker;
use crate::text::Text;

const NODES: u64 = 60_000;
const OUTSIDE_TIME: Duration = Duration::from_millis(150);

pub enum News {
    /// Of the next position in turn.
    Analysed(Analysis),
    EngineFailed(Text),
    Done,
}

pub fn run(sheet: &Sheet, chess960: bool, program: Option<Program>, worker: &Worker<News>) -> News {
    let cancel = worker.cancel();
    let complain = |program: &Program, cause: &Text| {
        worker.report(News::EngineFailed(
            wording::ENGINE_FAILED.with(&[&program.to_string(), cause]),
        ));
    };
    let mut outside = program.as_ref().and_then(|program| {
        let started = Outside::start(program, chess960, cancel);
        Some((program, started.inspect_err(|cause| complain(program, cause)).ok()?))
    });
    let mut ask_outside = |trail: &Trail| {
        let (program, engine) = outside.as_mut().filter(|_| trail.position().move_count() > 0)?;
        let answer = engine
            .analyse(trail, OUTSIDE_TIME, cancel)
            .inspect_err(|cause| complain(program, cause));
        answer.inspect_err(|_| outside = None).ok()?.analysis
    };
    let (mut engine, limits) = (Engine::new(16), Limits { nodes: NODES, ..Limits::until(cancel) });
    for trail in sheet.trails().take_while(|_| !cancel.is_set()) {
        let analysis = ask_outside(&trail).unwrap_or_else(|| engine.search(&trail, &limits));
        worker.report(News::Analysed(analysis));
    }
    News::Done
}
