//! Watches a level from the side, and speaks up once it has proof that the level is lost.

use super::{Blocks, Sitting};
use crate::games::blocks::solver::verdict::{self, Doom};
use crate::kit::timeline::Timeline;
use crate::screen::context::Context;
use crate::screen::jobs::Job;
use crate::text::texts;
use crate::ui::cue::Cue;

texts! {
    NOT_LOST = "There is no losing move to go back to", "되돌아갈 패착이 없습니다";
}

#[derive(Default)]
pub struct Referee {
    /// It stands until a move is taken back.
    pub doom: Option<Doom>,
    job: Option<Job<Option<Doom>>>,
    /// The revision of the last position that was sent to be judged.
    judged: Option<u64>,
}

impl Referee {
    /// The number of moves after which a lost level could still be won.
    pub fn way_back(&self) -> Option<usize> {
        self.doom?.winnable_after
    }
}

impl Blocks {
    pub(super) fn consult_referee(&mut self, cx: &mut Context) {
        if let Some(doom) = self.referee.job.as_ref().and_then(Job::poll).flatten() {
            self.referee.doom = Some(doom);
            cx.play(Cue::Alert);
        }
        let is_open = self.state().targets() != 0 && self.referee.doom.is_none();
        let revision = Some(self.history.revision());
        if is_open && self.referee.judged != revision {
            let (history, known) = (self.history.clone(), self.known_wins());
            let job = cx.spawn(move |worker| verdict::doom(&history, &known, worker.cancel()));
            (self.referee.job, self.referee.judged) = (Some(job), revision);
        }
    }

    pub(super) fn rewind(&mut self, sitting: &mut Sitting, cx: &mut Context) {
        match self.referee.way_back() {
            Some(played) => self.go_back(played, sitting),
            None => cx.refuse(NOT_LOST),
        }
    }
}
