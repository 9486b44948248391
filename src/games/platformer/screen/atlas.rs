//! The level map: three worlds of four levels, with the best of each.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::contract::{Game, launch};
use crate::games::platformer::level::campaign::{STAGES_PER_WORLD, Stage};
use crate::games::platformer::level::{Level, Scenery};
use crate::games::platformer::progress::{LevelKey, Progress};
use crate::games::platformer::rules::run;
use crate::games::platformer::rules::scene::Scene;
use crate::games::platformer::rules::thing::Kind;
use crate::games::platformer::rules::world::World;
use crate::games::platformer::{Platformer, options, view};
use crate::screen::context::Context;
use crate::screen::labels::{BACK, MOVE};
use crate::screen::{Event, Flow, Screen};
use crate::text::{Text, format, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;
use crate::ui::list::cycle;
use crate::ui::pointer::Zone;
use crate::ui::{glyph, layout};

const CARD: Zone = Zone("level");
const CARD_ROWS: u16 = 5;
const WIDEST_CARD: u16 = 30;
/// With fewer rows to spare, the chosen level is not pictured.
const PICTURE_ROWS: u16 = 10;

texts! {
    pub TITLE = "Level map", "레벨 지도";
    PLAY = "Play", "시작";
    MEADOW = "The Meadow", "들판";
    CAVERN = "The Cavern", "동굴";
    ROOFTOPS = "The Rooftops", "지붕 위";
    LOCKED = "Locked", "잠김";
    NOT_CLEARED = "Not cleared yet", "도전!";
    DEATHS = "{0} {0|death|deaths}", "실패 {0}번";
    CLEAR_FIRST = "Clear the level before this one first", "앞 레벨을 먼저 깨야 합니다";
}

actions! {
    pub enum Act {
        Left => common::LEFT,
        Right => common::RIGHT,
        Up => common::UP,
        Down => common::DOWN,
        Play => Binding::like(&common::CONFIRM, PLAY),
        Back => common::BACK,
    }
}

pub struct Atlas {
    progress: Progress,
    levels: Vec<(Stage, Level)>,
    selected: usize,
}

impl Atlas {
    pub fn new(progress: Progress) -> Self {
        let levels = Stage::all().filter_map(|stage| Some((stage, stage.level().ok()?))).collect();
        Self { selected: progress.first_unbeaten().map_or(0, Stage::index), progress, levels }
    }

    fn step(&mut self, steps: isize) -> Flow {
        self.selected = cycle(self.selected, steps, self.levels.len());
        Flow::Stay
    }

    fn play(&self, cx: &mut Context) -> Flow {
        let chosen = self.levels.get(self.selected).map(|(stage, _)| *stage);
        let Some(stage) = chosen.filter(|stage| self.progress.is_open(*stage)) else {
            cx.refuse(CLEAR_FIRST);
            return Flow::Stay;
        };
        let mut options = Values::default();
        options.set(&options::LEVEL, stage.number());
        launch::new_game::<Platformer>(options)
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, stage: Stage, level: &Level) {
        let (look, theme) = (canvas.look, canvas.look.theme);
        let best = self.progress.best(LevelKey::Stage(stage));
        let (is_open, is_selected) = (self.progress.is_open(stage), stage.index() == self.selected);
        let border = match (is_selected, is_open) {
            (true, _) => theme.accent,
            (false, true) => theme.ink(view::hue_of(level.header.scenery)),
            (false, false) => theme.faint,
        };
        let pointer = if is_selected { look.glyph(glyph::POINTER) } else { "" };
        let check = best.map_or("", |_| look.glyph(glyph::CHECK));
        let inside = canvas.panel(area, format!("{pointer} {stage} {check}").trim(), border);
        let plain = if is_open { theme.strong } else { theme.dim };
        let title = level.header.title().map(view::wording::caption).unwrap_or_default();
        let mut lines = vec![look.span(title, if is_selected { theme.cursor } else { plain })];
        match best {
            Some(best) => {
                let time = format::stopwatch(run::duration(best.ticks));
                let (gem, all) = (look.glyph(view::GEM), level.all(Kind::Gem).count());
                lines.push(Span::raw(format!("{time}  {gem} {}/{all}", best.gems)));
                lines.push(look.span(DEATHS.with(&[&best.deaths]), theme.dim));
            }
            None => lines.push(look.span(if is_open { NOT_CLEARED } else { LOCKED }, theme.dim)),
        }
        for (row, line) in inside.rows().zip(lines) {
            canvas.line_shortened(row, Line::from(line).centered());
        }
        canvas.spot(area, CARD, stage.index());
    }
}

impl Screen for Atlas {
    type Action = Act;

    fn title(&self) -> Text {
        TITLE
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, across) = (canvas.look, STAGES_PER_WORLD as u16);
        let world_rows = CARD_ROWS + 2;
        let map_rows = world_rows * Scenery::ALL.len() as u16;
        let (picture, mut map) = layout::split_bottom(area, map_rows);
        match self.levels.get(self.selected).filter(|_| picture.height >= PICTURE_ROWS) {
            Some((_, level)) => {
                view::draw_still(canvas, picture, level, &Scene::of(&World::new(level), level))
            }
            None => map = area,
        }
        let card_width = (area.width / across).min(WIDEST_CARD);
        map = layout::centered(map, card_width * across, map_rows);
        let names = [MEADOW, CAVERN, ROOFTOPS].into_iter().zip(Scenery::ALL);
        for ((name, scenery), levels) in names.zip(self.levels.chunks(STAGES_PER_WORLD)) {
            let world;
            (world, map) = layout::split_top(map, world_rows);
            let heading = look.span(name, look.theme.ink(view::hue_of(scenery)).bold());
            canvas.line(layout::inset(layout::row(world, 1), 1, 0), heading);
            let mut cards = layout::split_bottom(world, CARD_ROWS).1;
            for (stage, level) in levels {
                let card;
                (card, cards) = layout::split_left(cards, card_width);
                self.draw_card(canvas, card, *stage, level);
            }
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Left) => self.step(-1),
            Event::Act(Act::Right) => self.step(1),
            Event::Act(Act::Up) => self.step(-(STAGES_PER_WORLD as isize)),
            Event::Act(Act::Down) => self.step(STAGES_PER_WORLD as isize),
            Event::Act(Act::Play) => self.play(cx),
            Event::Act(Act::Back) => Flow::Pop,
            Event::Pointer(pointer) => match pointer.clicked(CARD) {
                Some(index) => {
                    self.selected = index;
                    self.play(cx)
                }
                None => self.step(pointer.wheel()),
            },
            _ => Flow::Stay,
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Left, Act::Right, Act::Up, Act::Down], MOVE),
            Prompt::new(Act::Play, PLAY),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        vec![Platformer::standing(&self.progress)]
    }
}
