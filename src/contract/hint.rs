//! The solver at the player's side: asking it, waiting for it, and keeping its answer.

use crate::kit::cancel::Cancel;
use crate::screen::context::Context;
use crate::screen::jobs::Job;
use crate::text::Text;

type Search<A> = Box<dyn FnOnce(Cancel) -> Result<A, Text> + Send>;

/// What a game puts to its solver about the position in front of the player.
pub enum Question<A> {
    /// It takes no search: the advice, or why there is none.
    Settled(Result<A, Text>),
    Open(Search<A>),
}

impl<A> Question<A> {
    /// `search` runs off the input path.
    pub fn open(search: impl FnOnce(Cancel) -> Result<A, Text> + Send + 'static) -> Self {
        Self::Open(Box::new(search))
    }
}

/// What advice is for, which decides how it marks the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Hint,
    Autoplay,
}

enum State<A> {
    Unasked,
    Thinking(Purpose, Job<Result<A, Text>>),
    Given(A),
}

/// What the shell has to act on.
pub enum News<A> {
    Advice(Purpose, A),
    /// The player asked again in the same position, which is not a second hint.
    Reminder(A),
    Refusal(Text),
}

/// A game asks and reads. The shell does the rest, and drops the advice when the position changes.
pub struct Hint<A> {
    state: State<A>,
    request: Option<Purpose>,
    /// Of the position that `state` is about.
    revision: u64,
}

impl<A> Default for Hint<A> {
    fn default() -> Self {
        Self { state: State::Unasked, request: None, revision: 0 }
    }
}

impl<A: Clone + Send + 'static> Hint<A> {
    /// The answer comes to [`super::Game::take_advice`].
    pub fn ask(&mut self, purpose: Purpose) {
        self.request = Some(purpose);
    }

    pub fn forget(&mut self) {
        (self.state, self.request) = (State::Unasked, None);
    }

    pub fn advice(&self) -> Option<&A> {
        if let State::Given(advice) = &self.state { Some(advice) } else { None }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.state, State::Thinking(..))
    }

    /// Catches up with the position, the game's request and the solver.
    pub fn update(
        &mut self,
        revision: u64,
        question: impl FnOnce() -> Question<A>,
        cx: &mut Context,
    ) -> Option<News<A>> {
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.state = State::Unasked;
        }
        let (purpose, answer) = match (&self.state, self.request.take()) {
            (State::Thinking(purpose, job), _) => (*purpose, job.poll()?),
            (_, None) => return None,
            (State::Given(advice), Some(Purpose::Hint)) => {
                return Some(News::Reminder(advice.clone()));
            }
            (State::Given(advice), Some(purpose)) => (purpose, Ok(advice.clone())),
            (State::Unasked, Some(purpose)) => match question() {
                Question::Settled(answer) => (purpose, answer),
                Question::Open(search) => {
                    self.state = State::Thinking(purpose, cx.spawn(|job| search(job.cancel())));
                    return None;
                }
            },
        };
        self.state = answer.clone().map_or(State::Unasked, State::Given);
        Some(answer.map_or_else(News::Refusal, |advice| News::Advice(purpose, advice)))
    }
}
