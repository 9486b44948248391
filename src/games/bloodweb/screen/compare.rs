//! Several orders stepped through on one web, with a chart of score against coins spent.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::bloodweb::rules::position::Position;
use crate::games::bloodweb::rules::round::Round;
use crate::games::bloodweb::rules::web::Web;
use crate::games::bloodweb::solver::review::Slip;
use crate::games::bloodweb::solver::strategy::AutoBuy;
use crate::games::bloodweb::view::board::{Board, NODE};
use crate::games::bloodweb::view::chart::{self, Curve};
use crate::games::bloodweb::view::wording;
use crate::screen::context::Context;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Screen};
use crate::text::format::thousands;
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::list::{self, List};
use crate::ui::theme::Hue;

const STEP: Duration = Duration::from_millis(400);
const ORDER_HUES: [Hue; 4] = [Hue::Blue, Hue::Cyan, Hue::Purple, Hue::Orange];

texts! {
    DEMONSTRATION = "Auto-buy through the whole web", "거미줄 전체 자동 구매";
    YOU = "You", "나";
    OPTIMAL = "Optimal", "최적";
    BEST_FOUND = "Best found", "찾은 최선";
    SCORE = "Score", "점수";
    REACHED = "Spent*", "사용*";
    CHOSEN = "* up to the chosen node", "* 고른 노드를 살 때까지";
    CHART = "Score by coins spent", "쓴 엽전별 점수";
    START = "{0}: nothing bought yet", "{0}: 아직 산 것이 없습니다";
    BOUGHT = "{0}, purchase #{1}: score {2}, {3} spent", "{0} #{1} 구매: {2}점, 누적 {3}냥";
    PROGRESS = "Step {0}/{1}", "{0}/{1}단계";
    ORDER = "Order", "방식";
    STEPS = "Step", "단계";
    PLAY = "Play", "재생";
    PAUSE = "Pause", "멈춤";
    NODES = "Node", "노드";
}

actions! {
    pub enum Act {
        Above => Binding::like(&common::UP, Text::new("The order above", "위의 방식")),
        Below => Binding::like(&common::DOWN, Text::new("The order below", "아래 방식")),
        Earlier => Binding::like(&common::LEFT, Text::new("One purchase back", "한 단계 뒤로")),
        Later => Binding::like(&common::RIGHT, Text::new("One purchase on", "한 단계 앞으로")),
        Toggle => Binding::like(&common::CONFIRM, Text::new("Play or pause", "재생, 멈춤")),
        NextNode => Binding::like(&common::NEXT, Text::new("Choose the next node", "다음 노드 고르기")),
        PreviousNode => Binding::like(&common::PREVIOUS, Text::new("Choose the previous node", "이전 노드 고르기")),
        First => common::FIRST,
        Last => common::LAST,
        Back => common::BACK,
    }
}

struct Track {
    name: Text,
    hue: Hue,
    order: Vec<usize>,
    /// One longer than the order.
    trail: Vec<Position>,
    /// Where it went wrong, and the same in words.
    slip: Option<(Slip, Text)>,
}

impl Track {
    fn new(web: &Web, name: Text, hue: Hue, order: Vec<usize>) -> Self {
        Self { name, hue, trail: Position::opening(web).trail(web, &order), order, slip: None }
    }

    fn of_auto_buy(web: &Web) -> impl Iterator<Item = Self> {
        AutoBuy::ALL.into_iter().zip(ORDER_HUES).map(|(order, hue)| {
            Self::new(
                web,
                wording::auto_buy(order).0,
                hue,
                order.play(web, Position::opening(web)).order,
            )
        })
    }

    fn up_to(&self, step: usize) -> &[Position] {
        &self.trail[..self.trail.len().min(step + 1)]
    }

    fn spent_on_reaching(&self, web: &Web, node: usize) -> Option<u64> {
        Some(self.trail.iter().find(|position| position.owned().contains(node))?.spent(web))
    }
}

pub struct Compare {
    title: Text,
    web: Web,
    tracks: Vec<Track>,
    list: List,
    step: usize,
    chosen: usize,
    /// `Some` while it plays.
    next_step_at: Option<Duration>,
}

impl Compare {
    /// The player's order, the four auto-buy orders and the optimum, each at its end.
    pub fn new(round: &Round, order: &[usize], slip: Option<Slip>) -> Self {
        let web = &round.web;
        let mut own = Track::new(web, YOU, Hue::Red, order.to_vec());
        own.slip = slip.map(|slip| (slip, wording::slip(round, order, slip)));
        let name = if round.par.proven { OPTIMAL } else { BEST_FOUND };
        let best = Track::new(web, name, Hue::Green, round.best_order());
        let tracks = [own].into_iter().chain(Track::of_auto_buy(web)).chain([best]).collect();
        let mut compare = Self::of(wording::COMPARE, web.clone(), tracks);
        compare.step = compare.length();
        compare
    }

    /// The four auto-buy orders with nothing to stop them, playing from the centre.
    pub fn demonstration(web: &Web, now: Duration) -> Self {
        let web = web.boundless();
        let tracks = Track::of_auto_buy(&web).collect();
        Self { next_step_at: Some(now + STEP), ..Self::of(DEMONSTRATION, web, tracks) }
    }

    /// Starts with a node chosen that is worth having and that many of the orders reach.
    fn of(title: Text, web: Web, tracks: Vec<Track>) -> Self {
        let buyers = |node| tracks.iter().filter(|track| track.order.contains(&node)).count();
        let interest = |&node: &usize| web.value(node) * (buyers(node) as u64).pow(2);
        let chosen = web.all().iter().max_by_key(interest).unwrap_or(0);
        Self { title, web, tracks, list: List::default(), step: 0, chosen, next_step_at: None }
    }

    fn length(&self) -> usize {
        self.tracks.iter().map(|track| track.order.len()).max().unwrap_or(0)
    }

    fn track(&self) -> &Track {
        &self.tracks[self.list.selected]
    }

    /// Plays on from there if it is given the time.
    fn go_to(&mut self, step: usize, now: Option<Duration>) {
        self.step = step.min(self.length());
        self.next_step_at =
            if self.step < self.length() { now.map(|now| now + STEP) } else { None };
    }

    fn act(&mut self, action: Act, now: Duration) -> Flow {
        let nodes = self.web.nodes().len();
        match action {
            Act::Above => self.list.step(-1, self.tracks.len()),
            Act::Below => self.list.step(1, self.tracks.len()),
            Act::Earlier => self.go_to(self.step.saturating_sub(1), None),
            Act::Later => self.go_to(self.step + 1, None),
            Act::Toggle if self.next_step_at.is_some() => self.go_to(self.step, None),
            Act::Toggle => self.go_to(self.step % self.length().max(1), Some(now)),
            Act::NextNode => self.chosen = list::cycle(self.chosen, 1, nodes),
            Act::PreviousNode => self.chosen = list::cycle(self.chosen, -1, nodes),
            Act::First => self.go_to(0, None),
            Act::Last => self.go_to(usize::MAX, None),
            Act::Back => return Flow::Pop,
        }
        Flow::Stay
    }

    fn draw_table(&mut self, canvas: &mut Canvas, area: Rect) {
        let (look, web) = (canvas.look, &self.web);
        let cells = |canvas: &mut Canvas, row: Rect, [name, score, spent]: [Line; 3]| {
            let (rest, spent_area) = layout::split_right(row, 8);
            let (name_area, score_area) = layout::split_right(rest, 5);
            canvas.line(name_area, name);
            canvas.line_shortened(score_area, score.right_aligned());
            canvas.line_shortened(spent_area, spent.right_aligned());
        };
        let (heading, rest) = layout::split_top(area, 1);
        let (rows, note) = layout::split_bottom(rest, 1);
        let headings = [ORDER, SCORE, REACHED].map(|text| look.span(text, look.theme.dim).into());
        cells(canvas, layout::inset(heading, 2, 0), headings);
        self.list.draw(canvas, rows, self.tracks.len(), |canvas, row, index| {
            let track = &self.tracks[index];
            let score = track.up_to(self.step).last().map_or(0, Position::score);
            let spent = track.spent_on_reaching(web, self.chosen).map_or("-".to_owned(), thousands);
            let name = look.span(&track.name, look.theme.ink(track.hue));
            cells(canvas, row, [name.into(), score.to_string().into(), spent.into()]);
        });
        canvas.line(layout::inset(note, 1, 0), look.span(CHOSEN, look.theme.dim));
    }

    fn draw_chart(&self, canvas: &mut Canvas, area: Rect) {
        let (look, web) = (canvas.look, &self.web);
        let inside = canvas.panel(area, &look.say(CHART), look.theme.faint);
        let scores = self.tracks.iter().flat_map(|track| &track.trail).map(Position::score);
        let curve = |track: &Track| Curve {
            points: track.up_to(self.step).iter().map(|at| (at.spent(web), at.score())).collect(),
            hue: track.hue,
        };
        let curves = Vec::from_iter(self.tracks.iter().chain([self.track()]).map(curve));
        chart::draw(canvas, inside, &curves, (Position::purse(web), scores.max().unwrap_or(0)));
    }

    fn caption(&self, shown: &[usize]) -> Text {
        let track = self.track();
        match (&track.slip, shown.last()) {
            (Some((slip, remark)), _) if slip.after < shown.len() => remark.clone(),
            (_, None) => START.with(&[&track.name]),
            (_, Some(_)) => {
                let at = track.trail[shown.len()];
                let spent = thousands(at.spent(&self.web));
                BOUGHT.with(&[&track.name, &shown.len(), &at.score(), &spent])
            }
        }
    }
}

impl Screen for Compare {
    type Action = Act;

    fn title(&self) -> Text {
        self.title.clone()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (main, caption) = layout::split_bottom(area, 1);
        let (web_area, side) = layout::split_right(main, (main.width * 3 / 10).clamp(31, 64));
        let side = layout::centered(side, side.width, side.height.min(34));
        let (table, chart) = layout::split_top(side, self.tracks.len() as u16 + 2);
        self.draw_table(canvas, table);
        self.draw_chart(canvas, layout::split_top(chart, 1).1);
        let order = &self.track().order;
        let shown = &order[..self.step.min(order.len())];
        let slip =
            self.track().slip.as_ref().map(|slip| slip.0).filter(|slip| slip.after < shown.len());
        Board { cursor: Some(self.chosen), slip, ..Board::still(&self.web, shown) }
            .draw(canvas, web_area);
        canvas.line_shortened(caption, Line::from(canvas.look.say(self.caption(shown))).centered());
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(action) => return self.act(action, cx.now),
            Event::Tick if self.next_step_at.is_some_and(|at| at <= cx.now) => {
                self.go_to(self.step + 1, Some(cx.now));
            }
            Event::Pointer(pointer) if pointer.wheel() != 0 => {
                self.go_to(self.step.saturating_add_signed(pointer.wheel()), None);
            }
            Event::Pointer(pointer) => {
                self.list.point(pointer, self.tracks.len());
                let node = pointer.clicked(NODE).filter(|&node| node < self.web.nodes().len());
                self.chosen = node.unwrap_or(self.chosen);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Above, Act::Below], ORDER),
            Prompt::group([Act::Earlier, Act::Later], STEPS),
            Prompt::new(Act::Toggle, if self.next_step_at.is_some() { PAUSE } else { PLAY }),
            Prompt::new(Act::NextNode, NODES),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        vec![PROGRESS.with(&[&self.step, &self.length()])]
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.next_step_at
    }
}
