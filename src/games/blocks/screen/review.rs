//! After a game: the hands that the solver would have played much better, beside the player's.

use ratatui::layout::Rect;

use super::{Blocks, actions};
use crate::games::blocks::rules::moves::Mode;
use crate::games::blocks::rules::piece::HAND_SIZE;
use crate::games::blocks::solver::hindsight::{self, Lesson};
use crate::games::blocks::view;
use crate::screen::context::Context;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Inbox, Screen, loading};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::list::cycle;
use crate::ui::pointer::Zone;

pub const LESSON: Zone = Zone("blocks.lesson");

texts! {
    STEP = "Step", "넘기기";
    HAND = "Other hand", "다른 장면";
    RETRY = "Play it again", "여기서 다시";
    NOT_OVER = "The review comes after the game", "복기는 게임이 끝난 뒤에 볼 수 있습니다";
    NOT_A_LEVEL = "Only games for points have a review", "복기는 점수를 겨루는 모드에만 있습니다";
    NO_LESSON = "The solver would not have done much better with any hand",
        "자동 플레이가 훨씬 잘 두었을 장면은 없습니다";
}

actions! {
    pub enum Act {
        Earlier => Binding::like(&common::LEFT, Text::new("A step back", "이전 수")),
        Later => Binding::like(&common::RIGHT, Text::new("A step on", "다음 수")),
        Up => common::UP,
        Down => common::DOWN,
        Next => common::NEXT,
        Retry => Binding::like(&common::CONFIRM, RETRY),
        Back => common::BACK,
    }
}

pub struct Review {
    /// Never empty.
    pub lessons: Vec<Lesson>,
    pub shown: usize,
    /// How many pieces of the hand are placed.
    pub step: usize,
    retry: Inbox<usize>,
}

impl Blocks {
    pub(super) fn open_review(&self, cx: &mut Context) -> Flow {
        if self.state().mode == Mode::Adventure || !self.is_over() {
            cx.refuse(if self.state().mode == Mode::Adventure { NOT_A_LEVEL } else { NOT_OVER });
            return Flow::Stay;
        }
        let (history, retry) = (self.history.clone(), self.retry.clone());
        loading::wait_for(
            cx,
            move |worker| {
                let lessons = hindsight::lessons(&history, worker.cancel());
                Ok(Review { lessons, shown: 0, step: 0, retry })
            },
            |mut review, cx| {
                if review.lessons.is_empty() {
                    cx.notify(NO_LESSON);
                    return Flow::Pop;
                }
                review.show(0);
                Flow::replace(review)
            },
        )
    }
}

impl Review {
    fn turn(&mut self, steps: isize) {
        self.show(cycle(self.shown, steps, self.lessons.len()));
    }

    /// Opens a hand at the first piece that the solver plays differently.
    fn show(&mut self, index: usize) {
        let Some(Lesson { own, solver, .. }) = self.lessons.get(index) else { return };
        let pairs = own.placements.iter().zip(&solver.placements);
        (self.shown, self.step) = (index, pairs.take_while(|(own, best)| own == best).count());
    }
}

impl Screen for Review {
    type Action = Act;

    fn title(&self) -> Text {
        actions::REVIEW
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::review::draw(self, canvas, area);
    }

    fn handle(&mut self, event: Event<Act>, _: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Earlier) => self.step = self.step.saturating_sub(1),
            Event::Act(Act::Later) => self.step = HAND_SIZE.min(self.step + 1),
            Event::Act(Act::Up) => self.turn(-1),
            Event::Act(Act::Down | Act::Next) => self.turn(1),
            Event::Act(Act::Retry) => {
                return Flow::Reply(self.retry.reply(self.lessons[self.shown].played));
            }
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) => match pointer.clicked(LESSON) {
                Some(index) => self.show(index),
                None => self.step = self.step.saturating_add_signed(pointer.wheel()).min(HAND_SIZE),
            },
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let other = (self.lessons.len() > 1).then(|| Prompt::new(Act::Next, HAND));
        let last = [Prompt::new(Act::Retry, RETRY), Prompt::new(Act::Back, BACK)];
        [Prompt::group([Act::Earlier, Act::Later], STEP)]
            .into_iter()
            .chain(other)
            .chain(last)
            .collect()
    }
}
