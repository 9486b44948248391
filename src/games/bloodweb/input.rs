//! Turns keys, clicks and ticks into purchases, and asks the solver for hints and the review.

use std::time::Duration;

use super::Bloodweb;
use super::rules::round::Slip;
use super::rules::strategy::AutoBuy;
use super::screens::compare::Compare;
use super::screens::map::Map;
use super::view::board::NODE;
use super::view::places::Direction;
use super::view::words;
use crate::contract::Purpose;
use crate::games::bloodweb::Sitting;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::jobs::Job;
use crate::screen::labels::MOVE;
use crate::screen::{Event, Flow};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::key::Key;
use crate::ui::pointer::Pointer;

/// How long an edge takes to light up, and what is lost to vanish.
const SETTLING: Duration = Duration::from_millis(320);
const FRAME: Duration = Duration::from_millis(40);
const AUTO_BUY_STEP: Duration = Duration::from_millis(450);

texts! {
    COUNTS_AS_HINT = "Comparing before the end counts as a hint", "끝나기 전에 비교하면 힌트를 쓴 것으로 칩니다";
    BUY = "Buy", "구매";
    STOP = "Stop", "멈춤";
    AUTO_BUY = "Auto-buy", "자동 구매";
    WHOLE_WEB = "Demonstration through the whole web", "시연: 거미줄 전체 따라가기";
    COMPARE_AS_HINT = "Compare (counts as a hint)", "비교 (힌트로 기록)";
    pub SOLD_OUT = "Nothing is left to buy", "더 살 수 있는 노드가 없습니다";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Buy => Binding::like(&common::CONFIRM, Text::new("Buy the node", "노드 사기")),
        Next => Binding::like(&common::NEXT, Text::new("Next node you can buy", "살 수 있는 다음 노드")),
        Previous => Binding::like(&common::PREVIOUS, Text::new("Previous node you can buy", "살 수 있는 이전 노드")),
        Hint => common::HINT,
        AutoBuy => Binding::new("bloodweb.auto-buy", &[Key::Char('b')], AUTO_BUY),
        Compare => Binding::new("bloodweb.compare", &[Key::Char('c')], Text::new("Compare with the best order", "최적 순서와 비교")),
        Map => Binding::new("bloodweb.campaign", &[Key::Char('m')], Text::new("Campaign map", "캠페인 지도")),
    }
}

/// The look back at a finished web.
#[derive(Default)]
pub enum Insight {
    #[default]
    None,
    Reviewing(Job<Option<Slip>>),
    Review(Option<Slip>),
}

pub struct AutoRun {
    pub order: AutoBuy,
    next_at: Duration,
}

#[derive(Clone, Copy)]
pub struct Motion {
    began: Duration,
    next_frame: Duration,
}

impl Motion {
    pub fn settled(self, now: Duration) -> f64 {
        now.saturating_sub(self.began).div_duration_f64(SETTLING).min(1.0)
    }
}

/// What the player can choose to watch.
pub enum Showing {
    Order(AutoBuy),
    WholeWeb,
}

impl Bloodweb {
    pub(super) fn respond(
        &mut self,
        event: Event<Act>,
        sitting: &mut Sitting,
        cx: &mut Context,
    ) -> Flow {
        let mut flow = Flow::Stay;
        match event {
            Event::Act(Act::Buy) if self.auto_run.is_some() => self.auto_run = None,
            Event::Act(action) => flow = self.act(action, sitting, cx),
            Event::Pointer(pointer) => self.point(pointer, cx),
            Event::Answered => match self.inbox.take() {
                Some(Showing::Order(order)) => {
                    self.auto_run = Some(AutoRun { order, next_at: cx.now })
                }
                Some(Showing::WholeWeb) => {
                    flow = Flow::push(Compare::demonstration(self.web(), cx.now))
                }
                None => {}
            },
            Event::Tick | Event::Shown => self.tick(sitting, cx),
            _ => {}
        }
        self.is_auto_bought = sitting.marks.autoplay;
        if self.is_over() && matches!(self.insight, Insight::None) {
            let (setup, moves) = (self.setup().clone(), self.history.moves().to_vec());
            self.insight =
                Insight::Reviewing(cx.spawn(move |job| setup.find_slip(&moves, job.cancel())));
        }
        flow
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        let auto_buy = self.auto_run.as_ref().map(|run| run.next_at);
        auto_buy.into_iter().chain(self.motion.map(|motion| motion.next_frame)).min()
    }

    pub(super) fn prompts(&self) -> Vec<Prompt<Act>> {
        let arrows = Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE);
        if self.auto_run.is_some() {
            vec![Prompt::new(Act::Buy, STOP)]
        } else if self.is_over() {
            vec![
                arrows,
                Prompt::new(Act::Compare, words::COMPARE),
                Prompt::new(Act::Map, words::CAMPAIGN),
            ]
        } else {
            let hint = Prompt::new(Act::Hint, common::HINT.label.clone());
            vec![arrows, Prompt::new(Act::Buy, BUY), hint, Prompt::new(Act::AutoBuy, AUTO_BUY)]
        }
    }

    pub(super) fn menu_actions(&self) -> Vec<(Act, Text)> {
        if self.is_over() {
            return vec![(Act::Compare, words::COMPARE)];
        }
        vec![
            (Act::Hint, common::HINT.label.clone()),
            (Act::AutoBuy, AUTO_BUY),
            (Act::Compare, COMPARE_AS_HINT),
            (Act::Map, words::CAMPAIGN),
        ]
    }

    /// Drops whatever belonged to the position before.
    pub(super) fn start_afresh(&mut self) {
        (self.insight, self.auto_run, self.motion) = (Insight::None, None, None);
    }

    fn act(&mut self, action: Act, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        match action {
            Act::Up => self.steer(Direction::Up),
            Act::Down => self.steer(Direction::Down),
            Act::Left => self.steer(Direction::Left),
            Act::Right => self.steer(Direction::Right),
            Act::Next => self.cycle(true),
            Act::Previous => self.cycle(false),
            Act::Buy => self.buy(self.cursor, cx),
            Act::Hint => {
                self.auto_run = None;
                sitting.hint.ask(Purpose::Hint);
            }
            Act::AutoBuy => return Flow::push(self.auto_buy_dialog()),
            Act::Map => return Map::open(sitting.progress.clone(), cx),
            Act::Compare => {
                if !self.is_over() {
                    sitting.marks.add_hint();
                    cx.notify(COUNTS_AS_HINT);
                }
                return Flow::push(Compare::new(self.setup(), self.history.moves(), self.slip()));
            }
        }
        Flow::Stay
    }

    /// A first click shows what buying would cost and lose; a second one buys.
    fn point(&mut self, pointer: Pointer, cx: &mut Context) {
        match pointer.clicked(NODE).filter(|&node| node < self.web().nodes().len()) {
            Some(_) if self.auto_run.is_some() => self.auto_run = None,
            Some(node) if node == self.cursor => self.buy(node, cx),
            Some(node) => self.cursor = node,
            None if pointer.wheel() != 0 => self.cycle(pointer.wheel() > 0),
            None => {}
        }
    }

    fn steer(&mut self, direction: Direction) {
        self.cursor = self.places.toward(self.cursor, direction).unwrap_or(self.cursor);
    }

    fn cycle(&mut self, forwards: bool) {
        let count = self.web().nodes().len();
        let steps_to = |node: usize| match forwards {
            true => (node + count - self.cursor - 1) % count,
            false => (self.cursor + count - node - 1) % count,
        };
        let nearest =
            self.position().affordable(self.web()).iter().min_by_key(|&node| steps_to(node));
        self.cursor = nearest.unwrap_or(self.cursor);
    }

    fn buy(&mut self, node: usize, cx: &mut Context) {
        if let Err(refusal) = self.history.play(self.web().node(node).id) {
            return cx.refuse(refusal);
        }
        self.start_afresh();
        self.cursor = node;
        let motion = Motion { began: cx.now, next_frame: cx.now + FRAME };
        self.motion = Some(motion).filter(|_| !cx.look.reduced_motion);
    }

    fn tick(&mut self, sitting: &mut Sitting, cx: &mut Context) {
        let moving = self.motion.filter(|motion| motion.settled(cx.now) < 1.0);
        self.motion = moving.map(|motion| Motion { next_frame: cx.now + FRAME, ..motion });
        if let Insight::Reviewing(job) = &self.insight
            && let Some(slip) = job.poll()
        {
            self.insight = Insight::Review(slip);
            sitting.changed = true;
        }
        if let Some(AutoRun { order, .. }) = self.auto_run.take_if(|run| run.next_at <= cx.now)
            && let Some(node) = order.pick(self.web(), self.position())
        {
            self.buy(node, cx);
            let run = AutoRun { order, next_at: cx.now + AUTO_BUY_STEP };
            self.auto_run = Some(run).filter(|_| !self.is_over());
            (sitting.marks.autoplay, sitting.changed) = (true, true);
        }
    }

    fn auto_buy_dialog(&self) -> Dialog {
        let orders = AutoBuy::ALL.into_iter().filter(|_| !self.is_over());
        let dialog = orders.fold(Dialog::new(AUTO_BUY), |dialog, order| {
            let (name, rule) = words::auto_buy(order);
            dialog.choice(Text::join(&[name, rule], ": "), self.inbox.reply(Showing::Order(order)))
        });
        dialog.choice(WHOLE_WEB, self.inbox.reply(Showing::WholeWeb))
    }
}
