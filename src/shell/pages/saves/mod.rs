//! The list of saved games: resume, watch, delete, and mend what is damaged.

mod rows;

use std::path::PathBuf;

use ratatui::layout::Rect;
use ratatui::text::Line;
use rows::Row;

use super::repair;
use crate::screen::context::Context;
use crate::screen::dialog::{CANCEL, Dialog};
use crate::screen::jobs::Job;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Inbox, Screen, loading};
use crate::shell::play::launch;
use crate::shell::play::launch::Request;
use crate::store::{Damage, folder};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::key::Key;
use crate::ui::list::{List, Motion};
use crate::ui::{buttons, layout};

const LIST_WIDTH: u16 = 80;
const PICTURE_WIDTH: u16 = 50;

texts! {
    pub SAVED_GAMES = "Saved games", "저장된 게임";
    IN_PROGRESS = "In progress", "진행 중";
    FINISHED = "Finished", "끝난 게임";
    OPEN = "Open", "열기";
    REPLAY = "Replay", "리플레이";
    DELETE = "Delete", "삭제";
    OTHER_LIST = "Other list", "목록 전환";
    EMPTY = "No games here yet", "아직 게임이 없습니다";
    FOR_GOOD = "Delete this game for good?", "이 게임을 완전히 삭제할까요?";
    COUNT = "{0} {0|game|games}", "{0}개";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Left => Binding::like(&common::LEFT, OTHER_LIST),
        Right => Binding::like(&common::RIGHT, OTHER_LIST),
        Next => Binding::like(&common::NEXT, OTHER_LIST),
        Open => Binding::like(&common::CONFIRM, OPEN),
        Replay => Binding::new("saves.replay", &[Key::Char('r')], REPLAY),
        Delete => Binding::new("saves.delete", &[Key::Delete, Key::Backspace, Key::Char('x')], DELETE),
        Back => common::BACK,
    }
}

enum Answer {
    Delete(PathBuf),
    Repair(Damage),
}

#[derive(Default)]
pub struct Saves {
    finished: bool,
    rows: Vec<Row>,
    reading: Option<Job<Vec<Row>>>,
    /// The rows are from before this reading, and stay up until its first news.
    is_stale: bool,
    list: List,
    inbox: Inbox<Answer>,
}

impl Saves {
    fn read(&mut self, cx: &mut Context) {
        let (store, finished) = (cx.store.clone(), self.finished);
        self.reading = Some(cx.spawn(move |worker| rows::read(&store, finished, worker)));
        self.is_stale = true;
    }

    fn collect(&mut self, cx: &Context) {
        while let Some(batch) = self.reading.as_ref().and_then(Job::poll) {
            if std::mem::take(&mut self.is_stale) {
                let damage = if self.finished { None } else { cx.settings.damage.clone() };
                self.rows = Vec::from_iter(damage.map(Row::Damaged));
            }
            self.rows.extend(batch);
            self.rows.sort_by_key(Row::order);
        }
    }

    fn switch_to(&mut self, finished: bool, cx: &mut Context) {
        *self = Self { finished, ..Self::default() };
        self.read(cx);
    }

    fn act(&mut self, action: Act, cx: &mut Context) -> Flow {
        let count = self.rows.len();
        match (action, self.rows.get(self.list.selected)) {
            (Act::List(motion), _) => self.list.go(motion, count),
            (Act::Left | Act::Right | Act::Next, _) => self.switch_to(!self.finished, cx),
            (Act::Back, _) => return Flow::Pop,
            (_, None) => {}
            (Act::Open, Some(Row::Save(entry))) => {
                return launch::start(Request::Resume(entry.file.clone()), cx);
            }
            (Act::Replay, Some(Row::Save(entry))) => {
                return launch::start(Request::Replay(entry.file.clone()), cx);
            }
            (Act::Delete, Some(Row::Save(entry))) => {
                let summary = Text::join(&entry.summary, ", ");
                return self.ask_to_delete(
                    Text::join(&[entry.title.clone(), summary], ": "),
                    entry.file.clone(),
                );
            }
            (Act::Delete, Some(Row::Damaged(damage)))
                if !damage.is_newer && repair::is_save(damage, cx) =>
            {
                return self.ask_to_delete(
                    Text::plain(folder::name(&damage.file).display()),
                    damage.file.clone(),
                );
            }
            (_, Some(Row::Damaged(damage))) => {
                return repair::offer(damage, self.inbox.reply(Answer::Repair(damage.clone())), cx);
            }
        }
        Flow::Stay
    }

    fn ask_to_delete(&self, name: Text, file: PathBuf) -> Flow {
        let dialog = Dialog::new(FOR_GOOD).line(name).close(CANCEL);
        Flow::push(dialog.choice(DELETE, self.inbox.reply(Answer::Delete(file))))
    }
}

fn delete(file: PathBuf, cx: &mut Context) -> Flow {
    let store = cx.store.clone();
    let work = move |_: &_| {
        store.delete(&store.claim(&file)?);
        store.flush();
        Ok(())
    };
    loading::wait_for(cx, work, |(), _| Flow::Pop)
}

impl Screen for Saves {
    type Action = Act;

    fn title(&self) -> Text {
        SAVED_GAMES
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let look = canvas.look;
        let picture_width =
            if area.width >= LIST_WIDTH + PICTURE_WIDTH { PICTURE_WIDTH } else { 0 };
        let page =
            layout::inset(layout::centered(area, LIST_WIDTH + picture_width, area.height), 0, 1);
        let (left, right) = layout::split_right(page, picture_width);
        let (tabs, list) = layout::split_top(left, 2);
        let labels = [IN_PROGRESS, FINISHED].map(|label| look.say(label).into_owned());
        buttons::draw(canvas, tabs, &labels, self.finished.into());
        self.list.draw(canvas, list, self.rows.len(), |canvas, row, index| {
            self.rows[index].draw(canvas, row, cx)
        });
        match self.rows.get(self.list.selected) {
            None if !self.is_stale => canvas.line(
                layout::row(list, 2),
                Line::from(look.span(EMPTY, look.theme.dim)).centered(),
            ),
            Some(Row::Save(rows::Entry { picture: Some(game), .. })) if !right.is_empty() => {
                let inside = canvas.panel(layout::split_top(right, 24).0, "", look.theme.faint);
                canvas.clipped(inside, |canvas| game.draw_preview(canvas, inside));
            }
            _ => {}
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Shown => self.read(cx),
            Event::Tick => self.collect(cx),
            Event::Act(action) => return self.act(action, cx),
            Event::Answered => match self.inbox.take() {
                Some(Answer::Delete(file)) => return delete(file, cx),
                Some(Answer::Repair(damage)) => return repair::accept(&damage, cx),
                None => {}
            },
            Event::Pointer(pointer) if let Some(tab) = pointer.clicked(buttons::BUTTON) => {
                self.switch_to(tab == 1, cx)
            }
            Event::Pointer(pointer) => {
                let before = self.list.selected;
                if self.list.point(pointer, self.rows.len()) && self.list.selected == before {
                    return self.act(Act::Open, cx);
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let on_row = [
            Prompt::new(Act::Open, OPEN),
            Prompt::new(Act::Replay, REPLAY),
            Prompt::new(Act::Delete, DELETE),
        ];
        let always = [Prompt::new(Act::Next, OTHER_LIST), Prompt::new(Act::Back, BACK)];
        if self.rows.is_empty() {
            always.into()
        } else {
            on_row.into_iter().chain(always).collect()
        }
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        vec![COUNT.with(&[&self.rows.len()])]
    }
}
