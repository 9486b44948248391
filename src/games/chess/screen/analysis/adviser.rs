//! The engine's best lines in the position on the board. It thinks longer the longer the player
//! stays, so going through a game costs little, and in the end it rests.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::games::chess::rules::Trail;
use crate::games::chess::solver::{Analysis, Engine, Limits};
use crate::screen::context::Context;
use crate::screen::jobs::{Job, Worker};

pub const LINES: usize = 3;
/// After how many milliseconds in a position each search may start, and its nodes.
const SEARCHES: [(u64, u64); 4] =
    [(0, 4000), (450, 150_000), (1500, 2_000_000), (4000, 30_000_000)];

enum News {
    Deeper(Vec<Analysis>),
    Done,
}

#[derive(Default)]
pub struct Adviser {
    /// Best first.
    pub lines: Vec<Analysis>,
    /// Lent to one job at a time.
    engine: Arc<Mutex<Option<Engine>>>,
    job: Option<Job<News>>,
    searches_done: usize,
    /// When the player came to the position.
    since: Option<Duration>,
}

impl Adviser {
    /// For a new position.
    pub fn forget(&mut self) {
        *self = Self { engine: self.engine.clone(), ..Self::default() };
    }

    /// While the player is away.
    pub fn pause(&mut self) {
        (self.job, self.since) = (None, None);
    }

    pub fn deadline(&self) -> Option<Duration> {
        let (wait, _) = SEARCHES.get(self.searches_done)?;
        if self.job.is_some() { None } else { Some(self.since? + Duration::from_millis(*wait)) }
    }

    pub fn consult(&mut self, trail: impl FnOnce() -> Trail, cx: &mut Context) {
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            let depth = |lines: &[Analysis]| lines.first().map(|best| best.depth);
            match news {
                News::Deeper(lines) if depth(&lines) >= depth(&self.lines) => self.lines = lines,
                News::Deeper(_) => {}
                News::Done => (self.job, self.searches_done) = (None, self.searches_done + 1),
            }
        }
        self.since.get_or_insert(cx.now);
        if self.deadline().is_some_and(|due| due <= cx.now) {
            let (engine, trail, nodes) =
                (self.engine.clone(), trail(), SEARCHES[self.searches_done].1);
            self.job = Some(cx.spawn(move |worker| {
                let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
                search(engine.get_or_insert_with(|| Engine::new(16)), &trail, nodes, worker)
            }));
        }
    }
}

fn search(engine: &mut Engine, trail: &Trail, nodes: u64, worker: &Worker<News>) -> News {
    let limits = Limits { nodes, lines: LINES, ..Limits::until(worker.cancel()) };
    let lines = engine.deepen(trail, &limits, |lines| {
        worker.report(News::Deeper(lines.to_vec()));
        true
    });
    worker.report(News::Deeper(lines));
    News::Done
}
