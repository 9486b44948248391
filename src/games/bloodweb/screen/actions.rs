//! Turns keys, clicks and ticks into steps of the game.

use std::time::Duration;

use super::book::Book;
use super::compare::Compare;
use super::map::Map;
use super::{Bloodweb, Sitting};
use crate::contract::Purpose;
use crate::games::bloodweb::rules::play::{Phase, Step};
use crate::games::bloodweb::solver::strategy::AutoBuy;
use crate::games::bloodweb::view::board::NODE;
use crate::games::bloodweb::view::places::Direction;
use crate::games::bloodweb::view::shelf::RELIC;
use crate::games::bloodweb::view::wording;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::labels::MOVE;
use crate::screen::{Event, Flow};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::key::Key;
use crate::ui::list;
use crate::ui::pointer::Pointer;

const AUTO_BUY_STEP: Duration = Duration::from_millis(450);

texts! {
    COUNTS_AS_HINT = "Comparing before the end counts as a hint", "끝나기 전에 비교하면 힌트를 쓴 것으로 칩니다";
    BUY = "Buy", "구매";
    HALT = "Stop", "멈춤";
    LEAVE = "Leave the web", "거미줄 떠나기";
    DROP = "Give up", "버리기";
    ENTER = "Next web", "다음 거미줄";
    AUTO_BUY = "Auto-buy", "자동 구매";
    WHOLE_WEB = "Demonstration through the whole web", "시연: 거미줄 전체 따라가기";
    COMPARE_AS_HINT = "Compare (counts as a hint)", "비교 (힌트로 기록)";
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
        Leave => Binding::new("bloodweb.leave", &[Key::Char('e')], Text::new("Leave a run's web, and keep the coins", "엽전을 남기고 거미줄 떠나기")),
        Hint => common::HINT,
        Book => Binding::new("bloodweb.book", &[Key::Char('r')], Text::new("The book of relics and Entities", "유물과 엔티티 도감")),
        AutoBuy => Binding::new("bloodweb.auto-buy", &[Key::Char('b')], AUTO_BUY),
        Compare => Binding::new("bloodweb.compare", &[Key::Char('c')], Text::new("Compare with the best order", "최적 순서와 비교")),
        Map => Binding::new("bloodweb.campaign", &[Key::Char('m')], Text::new("Campaign map", "캠페인 지도")),
    }
}

pub struct AutoRun {
    pub order: AutoBuy,
    pub next_at: Duration,
}

/// What the player can choose to watch.
pub enum Showing {
    Order(AutoBuy),
    WholeWeb,
}

impl Bloodweb {
    pub fn respond(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        let mut flow = Flow::Stay;
        match event {
            Event::Act(Act::Buy) if self.auto_run.is_some() => self.auto_run = None,
            Event::Act(action) => flow = self.act(action, sitting, cx),
            Event::Pointer(pointer) => flow = self.point(pointer, sitting, cx),
            Event::Answered => match self.inbox.take() {
                Some(Showing::Order(order)) => {
                    self.auto_run = Some(AutoRun { order, next_at: cx.now })
                }
                Some(Showing::WholeWeb) => {
                    flow = Flow::push(Compare::demonstration(self.web(), cx.now))
                }
                None => {}
            },
            Event::Tick | Event::Shown => self.buy_automatically(sitting, cx),
            _ => {}
        }
        self.marks = sitting.marks;
        self.tend_jobs(sitting, cx);
        flow
    }

    pub fn prompts(&self) -> Vec<Prompt<Act>> {
        let arrows = Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE);
        let (compare, book) =
            (Prompt::new(Act::Compare, wording::COMPARE), Prompt::new(Act::Book, wording::BOOK));
        match self.play().phase() {
            _ if self.auto_run.is_some() => vec![Prompt::new(Act::Buy, HALT)],
            Phase::Buying => {
                let extra = if self.play().meets_quota() {
                    Prompt::new(Act::Leave, LEAVE)
                } else if self.play().run().is_some() {
                    book
                } else {
                    Prompt::new(Act::AutoBuy, AUTO_BUY)
                };
                vec![
                    arrows,
                    Prompt::new(Act::Buy, BUY),
                    extra,
                    Prompt::new(Act::Hint, common::HINT.label.clone()),
                ]
            }
            Phase::Dropping => {
                vec![Prompt::group([Act::Up, Act::Down], MOVE), Prompt::new(Act::Buy, DROP), book]
            }
            Phase::Resting => vec![Prompt::new(Act::Buy, ENTER), compare, book],
            Phase::Over if self.play().run().is_some() => vec![arrows, compare, book],
            Phase::Over => vec![arrows, compare, Prompt::new(Act::Map, wording::CAMPAIGN)],
        }
    }

    pub fn menu_actions(&self) -> Vec<(Act, Text)> {
        if !self.is_buying() {
            return vec![(Act::Compare, wording::COMPARE)];
        }
        let leave = self.play().meets_quota().then_some((Act::Leave, LEAVE));
        let others = [
            (Act::Hint, common::HINT.label.clone()),
            (Act::AutoBuy, AUTO_BUY),
            (Act::Compare, COMPARE_AS_HINT),
            (Act::Book, wording::BOOK),
            (Act::Map, wording::CAMPAIGN),
        ];
        leave.into_iter().chain(others).collect()
    }

    fn act(&mut self, action: Act, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        match action {
            Act::Up => self.steer(Direction::Up),
            Act::Down => self.steer(Direction::Down),
            Act::Left => self.steer(Direction::Left),
            Act::Right => self.steer(Direction::Right),
            Act::Next => self.cycle(1),
            Act::Previous => self.cycle(-1),
            Act::Buy => self.confirm(cx),
            Act::Leave => self.take(Step::Stop, cx),
            Act::Hint => {
                self.auto_run = None;
                sitting.hint.ask(Purpose::Hint);
            }
            Act::AutoBuy => return Flow::push(self.auto_buy_dialog()),
            Act::Book => return Flow::push(Book::during(self.play(), &sitting.progress, 0)),
            Act::Map => return Map::open(sitting.progress.clone(), cx),
            Act::Compare => {
                if self.is_buying() {
                    sitting.marks.add_hint();
                    cx.notify(COUNTS_AS_HINT);
                }
                return Flow::push(Compare::new(self.round(), self.play().order(), self.slip()));
            }
        }
        Flow::Stay
    }

    fn confirm(&mut self, cx: &mut Context) {
        match self.relic_to_drop() {
            Some(relic) => self.take(Step::Drop(relic), cx),
            None if self.play().phase() == Phase::Resting => self.is_moving_on = true,
            None => self.take(Step::Buy(self.web().node(self.cursor).id), cx),
        }
    }

    /// A first click shows what would be spent or lost; a second one does it.
    fn point(&mut self, pointer: Pointer, sitting: &Sitting, cx: &mut Context) -> Flow {
        let node = pointer.clicked(NODE).filter(|&node| node < self.web().nodes().len());
        match (node, pointer.clicked(RELIC)) {
            (Some(_), _) if self.auto_run.is_some() => self.auto_run = None,
            (Some(node), _) if node == self.cursor && self.is_buying() => self.confirm(cx),
            (Some(node), _) => self.cursor = node,
            (_, Some(slot)) if self.relic_to_drop().is_none() => {
                return Flow::push(Book::during(self.play(), &sitting.progress, slot));
            }
            (_, Some(slot)) if slot == self.slot => self.confirm(cx),
            (_, Some(slot)) => self.slot = slot.min(self.play().relics().len() - 1),
            _ if pointer.wheel() != 0 => self.cycle(pointer.wheel()),
            _ => {}
        }
        Flow::Stay
    }

    fn steer(&mut self, direction: Direction) {
        match direction {
            _ if self.relic_to_drop().is_none() => {
                self.cursor = self.places.toward(self.cursor, direction).unwrap_or(self.cursor);
            }
            Direction::Up | Direction::Left => self.cycle(-1),
            Direction::Down | Direction::Right => self.cycle(1),
        }
    }

    /// To the next or the previous of the things that Enter could act on.
    fn cycle(&mut self, step: isize) {
        if self.relic_to_drop().is_some() {
            self.slot = list::cycle(self.slot, step, self.play().relics().len());
            return;
        }
        let (count, choices) =
            (self.web().nodes().len(), self.play().position().turn(self.web()).choices());
        let mut onwards =
            (1..=count as isize).map(|far| list::cycle(self.cursor, far * step, count));
        self.cursor = onwards.find(|&node| choices.contains(node)).unwrap_or(self.cursor);
    }

    fn buy_automatically(&mut self, sitting: &mut Sitting, cx: &mut Context) {
        if let Some(AutoRun { order, .. }) = self.auto_run.take_if(|run| run.next_at <= cx.now)
            && let Some(node) = order.pick(self.web(), self.play().position())
        {
            self.take(Step::Buy(self.web().node(node).id), cx);
            self.auto_run =
                self.is_buying().then_some(AutoRun { order, next_at: cx.now + AUTO_BUY_STEP });
            (sitting.marks.autoplay, sitting.changed) = (true, true);
        }
    }

    fn auto_buy_dialog(&self) -> Dialog {
        let orders = if self.is_buying() { &AutoBuy::ALL[..] } else { &[] };
        let dialog = orders.iter().fold(Dialog::new(AUTO_BUY), |dialog, &order| {
            let (name, rule) = wording::auto_buy(order);
            dialog.choice(Text::join(&[name, rule], ": "), self.inbox.reply(Showing::Order(order)))
        });
        dialog.choice(WHOLE_WEB, self.inbox.reply(Showing::WholeWeb))
    }
}
