//! The campaign's levels with their stars, a round at a time.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::contract::launch;
use crate::games::bloodweb::rules::campaign::{
    self, LEVELS, Lesson, Level, MAX_STARS, Progress, Stage,
};
use crate::games::bloodweb::rules::generator;
use crate::games::bloodweb::view::words;
use crate::games::bloodweb::{Bloodweb, options};
use crate::screen::context::Context;
use crate::screen::labels::{BACK, MOVE};
use crate::screen::{Event, Flow, Screen};
use crate::text::format::thousands;
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::pointer::Zone;
use crate::ui::theme::Hue;
use crate::ui::{glyph, layout, list};

const TILE: Zone = Zone("level");
const COLUMNS: u16 = 10;
const ROWS: u16 = LEVELS as u16 / COLUMNS;

texts! {
    PLAY = "Play", "시작";
    ROUND = "Round", "회차";
    NEW = "new", "도전";
    STARS = "{0} of {1} stars", "별 {0} / {1}";
    BUDGET = "Budget {0}", "예산 {0}";
    PASS = "{0}% of par passes", "만점의 {0}% 이상이면 통과";
    LOCKED = "Pass the levels before it first", "앞 레벨을 먼저 통과하세요";
    CUNNING = "Grabbing the best node in reach will not make par here.",
        "눈앞의 좋은 노드만 좇아서는 만점에 닿을 수 없습니다.";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Play => Binding::like(&common::CONFIRM, Text::new("Play the level", "레벨 시작")),
        Round => Binding::like(&common::NEXT, Text::new("Another round of prestige", "다른 명성 회차")),
        Back => common::BACK,
    }
}

pub struct Map {
    progress: Progress,
    selected: Level,
}

impl Map {
    pub fn open(progress: Progress, _: &mut Context) -> Flow {
        Flow::push(Self { selected: progress.next(), progress })
    }

    fn rounds(&self) -> usize {
        self.progress.next().prestige as usize + 1
    }

    fn step(&mut self, levels: isize) {
        let index = list::cycle(self.selected.number as usize - 1, levels, LEVELS as usize);
        self.selected.number = index as u32 + 1;
    }

    fn play(&self, cx: &mut Context) -> Flow {
        if !self.progress.is_open(self.selected) {
            cx.refuse(LOCKED);
            return Flow::Stay;
        }
        launch::new_game::<Bloodweb>(options::of_level(self.selected))
    }

    fn draw_tile(&self, canvas: &mut Canvas, area: Rect, level: Level) {
        let (look, theme) = (canvas.look, canvas.look.theme);
        let (stars, is_open) = (self.progress.stars(level), self.progress.is_open(level));
        let is_selected = level == self.selected;
        let (face, thread) = layout::split_right(layout::split_bottom(area, 1).0, area.height - 2);
        canvas.fill(face, theme.surface);
        if !level.number.is_multiple_of(COLUMNS.into()) {
            let thread = layout::centered(thread, thread.width, 1);
            canvas.meter(thread, stars.into(), 1, theme.ink(Hue::Red));
        }
        let number = match is_selected {
            true => format!("[{}]", level.number),
            false => level.number.to_string(),
        };
        let below = match (stars, is_open) {
            (0, false) => Line::styled(look.glyph(glyph::DOT), theme.faint),
            (0, true) => look.span(NEW, theme.good).into(),
            _ => Line::styled(words::stars(look, stars), theme.accent),
        };
        let text = layout::centered(face, face.width, 2);
        canvas.line(
            text,
            Line::styled(number, if is_open { theme.strong } else { theme.dim }).centered(),
        );
        canvas.line(layout::row(text, 1), below.centered());
        if is_selected {
            canvas.restyle(face, theme.cursor.not_dim());
        }
        canvas.spot(face, TILE, level.number as usize);
    }
}

impl Screen for Map {
    type Action = Act;

    fn title(&self) -> Text {
        words::CAMPAIGN
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, level) = (canvas.look, self.selected);
        let (width, height) = if area.width >= 120 && area.height >= 32 { (12, 5) } else { (8, 3) };
        let page = layout::centered(area, area.width, ROWS * height + 4);
        let (grid, caption) = layout::split_bottom(page, 4);
        let grid = layout::centered(grid, COLUMNS * width, grid.height);
        for (place, level) in (0..).zip(campaign::round(level.prestige)) {
            let (x, y) = (grid.x + place % COLUMNS * width, grid.y + place / COLUMNS * height);
            self.draw_tile(canvas, Rect::new(x, y, width, height), level);
        }
        let mut facts = words::stage(Stage::Level(level));
        facts.push(BUDGET.with(&[&thousands(generator::budget(level.number))]));
        facts.push(PASS.with(&[&Stage::Level(level).star_shares()[0]]));
        let facts = look.span(Text::join(&facts, look.glyph(glyph::SEPARATOR)), look.theme.strong);
        let about = look
            .span(Lesson::of_level(level.number).map_or(CUNNING, words::lesson), look.theme.dim);
        canvas.line(layout::row(caption, 1), Line::from(facts).centered());
        canvas.line(layout::row(caption, 2), Line::from(about).centered());
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Up) => self.step(-(COLUMNS as isize)),
            Event::Act(Act::Down) => self.step(COLUMNS as isize),
            Event::Act(Act::Left) => self.step(-1),
            Event::Act(Act::Right) => self.step(1),
            Event::Act(Act::Round) => {
                let round = list::cycle(self.selected.prestige as usize, 1, self.rounds());
                self.selected.prestige = round as u32;
            }
            Event::Act(Act::Play) => return self.play(cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) => match pointer.clicked(TILE) {
                Some(number) => {
                    self.selected.number = number as u32;
                    return self.play(cx);
                }
                None => self.step(pointer.wheel()),
            },
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let arrows = Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE);
        let round = (self.rounds() > 1).then(|| Prompt::new(Act::Round, ROUND));
        let prompts = [arrows, Prompt::new(Act::Play, PLAY)].into_iter().chain(round);
        prompts.chain([Prompt::new(Act::Back, BACK)]).collect()
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let stars = self.progress.stars_in_round(self.selected.prestige);
        vec![STARS.with(&[&stars, &(LEVELS * u32::from(MAX_STARS))])]
    }
}
