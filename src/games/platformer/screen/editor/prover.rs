//! Proves the draft in the background, a moment after each change.

use std::time::Duration;

use crate::games::platformer::level::Level;
use crate::games::platformer::level::draft::Draft;
use crate::games::platformer::rules::geometry::Point;
use crate::games::platformer::rules::tuning::CELL;
use crate::games::platformer::solver::{self, Effort, Stuck};
use crate::screen::context::Context;
use crate::screen::jobs::Job;

/// A stroke of the brush starts one search, not one for each cell.
const PAUSE: Duration = Duration::from_millis(250);

/// Places are the draft's.
#[derive(Clone, Default)]
pub enum Finding {
    #[default]
    Pending,
    Beatable {
        ticks: u32,
        /// Where the route is at each beat.
        path: Vec<Point>,
        /// The gems and chicks that were not reached, once that is known.
        missed: Option<Vec<Point>>,
    },
    Stuck(Stuck),
}

#[derive(Default)]
pub struct Prover {
    pub finding: Finding,
    pub starts_at: Option<Duration>,
    /// Of the draft that the finding is about.
    revision: Option<u64>,
    job: Option<Job<Finding>>,
}

impl Prover {
    pub fn update(&mut self, draft: &Draft, revision: u64, cx: &mut Context) {
        if self.revision.replace(revision) != Some(revision) {
            let pause = if revision == 0 { Duration::ZERO } else { PAUSE };
            (self.finding, self.job, self.starts_at) =
                (Finding::Pending, None, Some(cx.now + pause));
        }
        if self.starts_at.take_if(|at| *at <= cx.now).is_some() {
            self.job = Some(start(draft, cx));
        }
        while let Some(finding) = self.job.as_ref().and_then(Job::poll) {
            self.finding = finding;
        }
    }
}

/// It proves the text that is written, and not the sketch.
fn start(draft: &Draft, cx: &mut Context) -> Job<Finding> {
    let (text, header_lines) = (draft.text(), draft.header.len() as i32);
    cx.spawn(move |worker| {
        let Ok(level) = Level::parse(&text) else { return Finding::Pending };
        let in_draft = |at: Point| at.moved(0, (level.first_map_line as i32 - header_lines) * CELL);
        let proof = match solver::prove(&level, Effort::Full, worker.cancel()) {
            Ok(proof) => proof,
            Err(stuck) => {
                return Finding::Stuck(Stuck { furthest: in_draft(stuck.furthest), ..stuck });
            }
        };
        let path: Vec<Point> =
            solver::path(&level, &proof.route).into_iter().map(in_draft).collect();
        worker.report(Finding::Beatable { ticks: proof.ticks, path: path.clone(), missed: None });
        let tour = solver::tour(&level, &proof.route, Effort::Full, worker.cancel());
        let missed =
            tour.missed.iter().filter_map(|id| level.thing(*id)).map(|thing| in_draft(thing.home));
        Finding::Beatable { ticks: proof.ticks, path, missed: Some(missed.collect()) }
    })
}
