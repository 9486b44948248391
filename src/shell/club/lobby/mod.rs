//! The lobby: what there is to play and watch, and who is here.

mod choices;
mod rows;
mod view;

use std::rc::Rc;

use choices::Choice;
use ratatui::layout::Rect;
use rows::Row;

use super::room::RoomPage;
use super::wording::CLUB;
use crate::club::link::Link;
use crate::club::name::Name;
use crate::club::papers::Papers;
use crate::club::protocol::{Presence, Sight};
use crate::club::room::RoomId;
use crate::screen::context::Context;
use crate::screen::labels::{BACK, MOVE, SELECT};
use crate::screen::{Event, Flow, Inbox, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::list::{List, Motion};

texts! {
    MEMBERS = "Members", "회원";
    GAMES = "Games", "놀이";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Left => Binding::like(&common::LEFT, GAMES),
        Right => Binding::like(&common::RIGHT, MEMBERS),
        Next => common::NEXT,
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

pub struct LobbyPage {
    link: Rc<Link>,
    /// A room to go straight on to.
    destination: Option<RoomId>,
    is_own_club: bool,
    rows: Pane<(Row, Text)>,
    members: Pane<Presence>,
    is_among_members: bool,
    choice: Inbox<Choice>,
}

/// A list whose selection stays on its entry while others come and go.
struct Pane<T> {
    entries: Vec<T>,
    list: List,
    has_moved: bool,
}

impl<T> Pane<T> {
    fn new() -> Self {
        Self { entries: Vec::new(), list: List::default(), has_moved: false }
    }

    fn selected(&self) -> Option<&T> {
        self.entries.get(self.list.selected)
    }

    fn adopt(&mut self, entries: Vec<T>, is_same: fn(&T, &T) -> bool) {
        if self.has_moved
            && let Some(old) = self.selected()
        {
            self.list.selected =
                entries.iter().position(|new| is_same(old, new)).unwrap_or(self.list.selected);
        }
        self.entries = entries;
    }

    /// Says whether an entry was chosen.
    fn handle(&mut self, event: &Event<Act>) -> bool {
        self.has_moved |= matches!(event, Event::Act(Act::List(_)) | Event::Pointer(_));
        match *event {
            Event::Act(Act::List(motion)) => self.list.go(motion, self.entries.len()),
            Event::Pointer(pointer) => return self.list.point(pointer, self.entries.len()),
            _ => {}
        }
        matches!(event, Event::Act(Act::Confirm))
    }
}

impl LobbyPage {
    pub fn new(link: Rc<Link>, destination: Option<RoomId>) -> Self {
        let (rows, members, choice) = (Pane::new(), Pane::new(), Inbox::default());
        Self {
            link,
            destination,
            is_own_club: false,
            rows,
            members,
            is_among_members: false,
            choice,
        }
    }

    fn refresh(&mut self) {
        let view = self.link.view();
        self.rows.adopt(rows::of(&view, self.is_own_club), |a, b| a.0 == b.0);
        let mut members = view.lobby.members.clone();
        members.iter_mut().for_each(|member| member.is_here &= view.is_online());
        members.sort_by_key(|member| (!member.is_here, std::cmp::Reverse(member.rating)));
        self.members.adopt(members, |a, b| a.name == b.name);
    }

    fn enter(&self, room: RoomId) -> Flow {
        Flow::push(RoomPage::new(self.link.clone(), room))
    }

    fn own_name(&self) -> &Name {
        &self.link.membership.name
    }
}

impl Screen for LobbyPage {
    type Action = Act;

    fn title(&self) -> Text {
        CLUB
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        view::draw(self, canvas, area, cx.environment.today());
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Shown => {
                let own = Papers::new(&cx.store.folder).identity();
                self.is_own_club = own.is_ok_and(|own| own.public == self.link.membership.host);
                self.link.look(Sight::Lobby);
                self.link.hand_in();
                return self.destination.take().map_or(Flow::Stay, |room| self.enter(room));
            }
            Event::Hidden => self.link.look(Sight::Nothing),
            Event::Tick => self.refresh(),
            Event::Answered if let Some(choice) = self.choice.take() => {
                return self.choose(choice, cx);
            }
            Event::Paste(ref text) => return super::follow_invite(text),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Act(Act::Left | Act::Right | Act::Next) => self.is_among_members ^= true,
            Event::Pointer(pointer) if let Some(pane) = pointer.clicked(view::PANE) => {
                self.is_among_members = pane == 1;
                return Flow::Stay;
            }
            _ => {}
        }
        if self.is_among_members && self.members.handle(&event) {
            self.members.selected().map_or(Flow::Stay, |member| self.approach(&member.name))
        } else if !self.is_among_members && self.rows.handle(&event) {
            self.rows.selected().map(|row| row.0).map_or(Flow::Stay, |row| self.press(row, cx))
        } else {
            Flow::Stay
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group(Motion::ARROWS.map(Act::List), MOVE),
            Prompt::new(Act::Confirm, SELECT),
            Prompt::new(Act::Next, if self.is_among_members { GAMES } else { MEMBERS }),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        vec![Text::plain(self.own_name())]
    }
}
