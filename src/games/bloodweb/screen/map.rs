//! The campaign's levels with their stars, a round at a time.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::contract::launch;
use crate::games::bloodweb::generator::campaign;
use crate::games::bloodweb::progress::Progress;
use crate::games::bloodweb::rules::stage::{LEVELS, Level, MAX_STARS, Stage};
use crate::games::bloodweb::view::trail::{self, COLUMNS, LEVEL};
use crate::games::bloodweb::view::wording::{self, lore::Lore};
use crate::games::bloodweb::{Bloodweb, options};
use crate::screen::context::Context;
use crate::screen::labels::{BACK, MOVE, PLAY};
use crate::screen::{Event, Flow, Screen};
use crate::text::format::thousands;
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::{glyph, layout, list};

texts! {
    ROUND = "Round", "회차";
    NEW = "New here: {0}", "새로 나옴: {0}";
    STARS = "{0} of {1} stars", "별 {0} / {1}";
    PASS = "{0}% of par passes", "만점의 {0}% 이상이면 통과";
    LOCKED = "Pass the levels before it first", "앞 레벨을 먼저 통과하세요";
    HINTED = "{0} Passed with hints. Pass it without them for the third star.",
        "{0} 힌트를 써서 통과했습니다. 힌트 없이 통과해야 별 셋을 받습니다.";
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

    /// Goes to the level that lies so many columns right and rows up, if there is one.
    fn steer(&mut self, right: i32, up: i32) {
        let (column, row) = trail::place(self.selected.number);
        let wanted = column.checked_add_signed(right).zip(row.checked_add_signed(up));
        let found = (1..=LEVELS).find(|&number| Some(trail::place(number)) == wanted);
        // Past the end of a row the thread turns into the next.
        let at_turn = self.selected.number.is_multiple_of(COLUMNS) && self.selected.number < LEVELS;
        self.selected.number =
            found.unwrap_or(self.selected.number + u32::from(right != 0 && at_turn));
    }

    fn caption(&self) -> Text {
        let number = self.selected.number;
        let names =
            |lore: Vec<Lore>| Text::join(&Vec::from_iter(lore.into_iter().map(Lore::name)), ", ");
        match (wording::lesson(number), wording::novelties(number)) {
            _ if self.progress.is_hinted(self.selected) => HINTED.with(&[&trail::HINTED]),
            (Some(lesson), _) => lesson,
            (None, new) if !new.is_empty() => NEW.with(&[&names(new)]),
            (None, _) => names(Lore::of(campaign::twists(number))),
        }
    }
}

impl Screen for Map {
    type Action = Act;

    fn title(&self) -> Text {
        wording::CAMPAIGN
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, level) = (canvas.look, self.selected);
        let (picture, caption) = layout::split_bottom(area, 2);
        trail::draw(canvas, picture, &self.progress, level);
        let mut facts = wording::stage(Stage::Level(level));
        facts.push(wording::COINS.with(&[&thousands(campaign::budget(level.number))]));
        facts.push(PASS.with(&[&Stage::Level(level).star_shares()[0]]));
        let facts = look.span(Text::join(&facts, look.glyph(glyph::SEPARATOR)), look.theme.strong);
        canvas.line(caption, Line::from(facts).centered());
        let about = look.span(self.caption(), look.theme.dim);
        canvas.line(layout::row(caption, 1), Line::from(about).centered());
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Up) => self.steer(0, 1),
            Event::Act(Act::Down) => self.steer(0, -1),
            Event::Act(Act::Left) => self.steer(-1, 0),
            Event::Act(Act::Right) => self.steer(1, 0),
            Event::Act(Act::Round) => {
                let round = list::cycle(self.selected.prestige as usize, 1, self.rounds());
                self.selected.prestige = round as u32;
            }
            Event::Act(Act::Play) => return self.play(cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) => match pointer.clicked(LEVEL) {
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
