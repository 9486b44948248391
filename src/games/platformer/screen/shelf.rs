//! The last page of the map: the player's own levels, and the classic ones that they have a record on.

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::editor::{self, Editor};
use super::map::{Map, WORLD};
use crate::contract::launch;
use crate::games::platformer::level::campaign::Classic;
use crate::games::platformer::level::{Level, Scenery};
use crate::games::platformer::progress::{LevelKey, Progress};
use crate::games::platformer::rules::run::{Course, Run};
use crate::games::platformer::rules::scene::Scene;
use crate::games::platformer::view::map::{self, TAB};
use crate::games::platformer::view::picture::Picture;
use crate::games::platformer::view::{self, wording};
use crate::games::platformer::{Platformer, commands, options};
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::labels::{BACK, MOVE, PLAY};
use crate::screen::{Event, Flow, Screen};
use crate::store::folder;
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;
use crate::ui::key::Key;
use crate::ui::layout;
use crate::ui::list::{List, Motion};

const LIST_COLUMNS: u16 = 32;
const OWN_TAB: usize = Scenery::ALL.len();

texts! {
    NEW = "+ New level", "+ 새 레벨";
    EDIT = "Edit", "고치기";
    INVITATION = "Paint a level, and the solver proves it as you go.", "레벨을 그리면 깰 수 있는지 바로 확인해 줍니다.";
    BUILT_IN = "A built-in level cannot be edited", "기본 레벨은 고칠 수 없습니다";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Left => common::LEFT,
        Right => common::RIGHT,
        Next => common::NEXT,
        Previous => common::PREVIOUS,
        Play => Binding::like(&common::CONFIRM, PLAY),
        Edit => Binding::new("platformer.edit", &[Key::Char('e')], EDIT),
        Back => common::BACK,
    }
}

enum Item {
    New,
    Own(PathBuf),
    Classic(Classic),
}

pub struct Shelf {
    progress: Progress,
    items: Vec<Item>,
    list: List,
    /// Of the selected item, which is the only one that is read.
    level: Option<Result<Level, Text>>,
}

impl Shelf {
    pub fn new(progress: Progress) -> Self {
        Self { progress, items: vec![Item::New], list: List::default(), level: None }
    }

    fn look_around(&mut self, cx: &Context) {
        // What the editor has just written must be there.
        cx.store.flush();
        let entries = std::fs::read_dir(cx.store.folder.levels()).into_iter().flatten().flatten();
        let mut files: Vec<_> =
            entries.map(|entry| entry.path()).filter(|file| commands::is_level(file)).collect();
        files.sort();
        let played =
            Classic::all().filter(|old| self.progress.best(LevelKey::Classic(*old)).is_some());
        self.items = [Item::New]
            .into_iter()
            .chain(files.into_iter().map(Item::Own))
            .chain(played.map(Item::Classic))
            .collect();
        self.list.step(0, self.items.len());
        self.load();
    }

    fn load(&mut self) {
        self.level = match &self.items[self.list.selected] {
            Item::New => None,
            Item::Own(file) => Some(commands::read_level(file)),
            Item::Classic(classic) => Some(classic.level().map_err(wording::mistake)),
        };
    }

    fn play(&self, cx: &mut Context) -> Flow {
        match (&self.items[self.list.selected], &self.level) {
            (Item::Classic(classic), _) => {
                let mut options = Values::default();
                options.set(&options::CLASSIC, classic.number());
                launch::new_game::<Platformer>(options)
            }
            (_, Some(Ok(level))) => {
                launch::play(&Platformer::new(Run::new(Course::File, Arc::new(level.clone()))))
            }
            _ => self.edit(cx),
        }
    }

    fn edit(&self, cx: &mut Context) -> Flow {
        let file = match &self.items[self.list.selected] {
            Item::New => editor::fresh_file(cx),
            Item::Own(file) => file.clone(),
            Item::Classic(_) => {
                cx.refuse(BUILT_IN);
                return Flow::Stay;
            }
        };
        Editor::open(&file).map_or_else(|cause| Flow::push(Dialog::failure(cause)), Flow::push)
    }
}

impl Screen for Shelf {
    type Action = Act;

    fn title(&self) -> Text {
        map::SHELF
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, rest) = (canvas.look, map::draw_tabs(canvas, area, OWN_TAB));
        let (list, side) =
            layout::split_left(layout::split_top(rest, 1).1, LIST_COLUMNS.min(rest.width / 3));
        self.list.draw(
            canvas,
            layout::inset(list, 1, 0),
            self.items.len(),
            |canvas, row, index| {
                let name = match &self.items[index] {
                    Item::New => NEW,
                    Item::Own(file) => Text::plain(folder::name(file).display()),
                    Item::Classic(classic) => wording::CLASSIC.with(&[&classic.to_string()]),
                };
                canvas.line_shortened(row, look.say(name).into_owned());
            },
        );
        let (picture, words) = layout::split_bottom(side, 2);
        let caption = match &self.level {
            None => {
                view::draw_sample(canvas, picture);
                look.span(INVITATION, look.theme.dim)
            }
            Some(Ok(level)) => {
                view::draw_still(canvas, picture, Picture::of(level, Scene::start(level)));
                let course = if let Item::Classic(old) = self.items[self.list.selected] {
                    Course::Classic(old)
                } else {
                    Course::File
                };
                let mut facts = vec![wording::title(course, level)];
                facts.extend(self.progress.best(LevelKey::of(course, level)).map(map::best_time));
                look.span(Text::join(&facts, "   "), look.theme.accent)
            }
            Some(Err(cause)) => look.span(cause, look.theme.bad),
        };
        canvas.line_shortened(layout::row(words, 1), Line::from(caption).centered());
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let before = self.list.selected;
        match event {
            Event::Shown => self.look_around(cx),
            Event::Act(Act::List(motion)) => self.list.go(motion, self.items.len()),
            Event::Act(Act::Left | Act::Previous) => {
                return Map::open_tab(&self.progress, OWN_TAB as isize - 1);
            }
            Event::Act(Act::Right | Act::Next) => return Map::open_tab(&self.progress, 0),
            Event::Act(Act::Play) => return self.play(cx),
            Event::Act(Act::Edit) => return self.edit(cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) if let Some(tab) = pointer.clicked(TAB) => {
                return Map::open_tab(&self.progress, tab as isize);
            }
            Event::Pointer(pointer) => {
                let is_clicked = self.list.point(pointer, self.items.len());
                if is_clicked && self.list.selected == before {
                    return self.play(cx);
                }
            }
            _ => {}
        }
        if self.list.selected != before {
            self.load();
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let mut prompts = vec![Prompt::group(Motion::ARROWS.map(Act::List), MOVE)];
        match self.items[self.list.selected] {
            Item::New => prompts.push(Prompt::new(Act::Play, wording::EDITOR)),
            Item::Own(_) => {
                prompts.extend([Prompt::new(Act::Play, PLAY), Prompt::new(Act::Edit, EDIT)])
            }
            Item::Classic(_) => prompts.push(Prompt::new(Act::Play, PLAY)),
        }
        prompts.extend([Prompt::new(Act::Next, WORLD), Prompt::new(Act::Back, BACK)]);
        prompts
    }
}
