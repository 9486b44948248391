//! The main menu, at the bottom of the stack.

mod card;
mod overview;
mod view;
mod yard;

use overview::Overview;
use ratatui::layout::Rect;

use super::calendar::{CALENDAR, Calendar};
use super::new_game::{NEW_GAME, NewGame};
use super::records::{RECORDS, RecordsScreen};
use super::saves::{SAVED_GAMES, Saves};
use super::settings::{SETTINGS, SettingsScreen};
use crate::screen::context::Context;
use crate::screen::jobs::Job;
use crate::screen::labels::{MOVE, PLAY, SELECT};
use crate::screen::{Event, Flow, Screen};
use crate::shell::club;
use crate::shell::games::GAMES;
use crate::shell::play::launch::Request;
use crate::shell::play::library::DAILY;
use crate::shell::play::report::MADANG;
use crate::shell::play::{dailies, launch};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::buttons::BUTTON;
use crate::ui::canvas::Canvas;
use crate::ui::key::Key;
use crate::ui::list::{self, List};

texts! {
    CONTINUE = "Continue", "이어 하기";
    QUIT = "Quit", "끝내기";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Next => common::NEXT,
        Confirm => common::CONFIRM,
        New => Binding::new("menu.new", &[Key::Char('n')], NEW_GAME),
        Daily => Binding::new("menu.daily", &[Key::Char('t')], Text::new("Today's daily", "오늘의 도전")),
        Quit => Binding::new("menu.quit", &[Key::Char('q')], QUIT),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue(usize),
    Game(usize),
    Club,
    Calendar,
    Saves,
    Records,
    Settings,
    Quit,
}

/// They stand side by side under the games.
const OTHERS: [Item; 6] =
    [Item::Club, Item::Calendar, Item::Saves, Item::Records, Item::Settings, Item::Quit];

#[derive(Clone, Copy)]
enum Button {
    Play,
    New,
    Daily,
    Page(usize),
}

#[derive(Default)]
pub struct Menu {
    overview: Option<Overview>,
    reading: Option<Job<Overview>>,
    list: List,
    button: usize,
    /// Until then the selection is the top row, whatever that turns out to be.
    has_moved: bool,
}

impl Menu {
    fn items(&self) -> Vec<Item> {
        let latest =
            self.overview.as_ref().and_then(|overview| overview.latest).map(Item::Continue);
        latest.into_iter().chain((0..GAMES.len()).map(Item::Game)).chain(OTHERS).collect()
    }

    fn item(&self) -> Item {
        self.items().get(self.list.selected).copied().unwrap_or(Item::Quit)
    }

    fn label(&self, item: Item) -> Text {
        match item {
            Item::Continue(_) => CONTINUE,
            Item::Game(game) => GAMES[game].info().title.clone(),
            Item::Club => club::wording::CLUB,
            Item::Calendar => CALENDAR,
            Item::Saves => SAVED_GAMES,
            Item::Records => RECORDS,
            Item::Settings => SETTINGS,
            Item::Quit => QUIT,
        }
    }

    fn shown_game(&self) -> Option<usize> {
        match self.item() {
            Item::Continue(game) | Item::Game(game) => Some(game),
            _ => None,
        }
    }

    fn buttons(&self) -> Vec<(Text, Button)> {
        let Some(game) = self.shown_game() else { return Vec::new() };
        let has_save =
            self.overview.as_ref().is_some_and(|overview| overview.games[game].latest.is_some());
        let pages = GAMES[game].pages().into_iter().zip((0..).map(Button::Page));
        let common = [
            (if has_save { CONTINUE } else { PLAY }, Button::Play),
            (NEW_GAME, Button::New),
            (DAILY, Button::Daily),
        ];
        common.into_iter().chain(pages).collect()
    }

    fn press(&self, button: Button, cx: &mut Context) -> Flow {
        let Some(kind) = self.shown_game().map(|game| GAMES[game]) else { return Flow::Stay };
        match button {
            Button::Play => launch::start(Request::Continue(kind), cx),
            Button::New => Flow::push(NewGame::new(kind, cx)),
            Button::Daily => launch::start(Request::Daily(kind), cx),
            Button::Page(page) => kind.open_page(page, cx),
        }
    }

    fn confirm(&self, cx: &mut Context) -> Flow {
        match self.item() {
            Item::Continue(_) | Item::Game(_) => self
                .buttons()
                .get(self.button)
                .map_or(Flow::Stay, |(_, button)| self.press(*button, cx)),
            Item::Club => club::open(cx),
            Item::Calendar => Flow::push(Calendar::new(cx)),
            Item::Saves => Flow::push(Saves::default()),
            Item::Records => Flow::push(RecordsScreen::default()),
            Item::Settings => Flow::push(SettingsScreen::default()),
            Item::Quit => Flow::Quit,
        }
    }

    /// Keeps the selection on its item when Continue comes or goes above it.
    fn adopt(&mut self, overview: Overview) {
        let item = self.item();
        self.overview = Some(overview);
        let place = self.items().iter().position(|other| *other == item && self.has_moved);
        self.list.selected = place.unwrap_or(0);
    }

    fn act(&mut self, action: Act, cx: &mut Context) -> Flow {
        match action {
            Act::Up => self.list.step(-1, self.items().len()),
            Act::Down => self.list.step(1, self.items().len()),
            Act::Left | Act::Right | Act::Next if self.shown_game().is_none() => {
                let first = self.items().len() - OTHERS.len();
                let steps = if action == Act::Left { -1 } else { 1 };
                self.list.selected =
                    first + list::cycle(self.list.selected - first, steps, OTHERS.len());
            }
            Act::Left => self.button = list::cycle(self.button, -1, self.buttons().len()),
            Act::Right | Act::Next => {
                self.button = list::cycle(self.button, 1, self.buttons().len())
            }
            Act::Confirm => return self.confirm(cx),
            Act::New => return self.press(Button::New, cx),
            Act::Daily => return self.press(Button::Daily, cx),
            Act::Quit => return Flow::Quit,
        }
        Flow::Stay
    }
}

impl Screen for Menu {
    type Action = Act;

    fn title(&self) -> Text {
        MADANG
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        view::draw(self, canvas, area, cx.settings.damage.is_some());
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let before = self.item();
        let flow = match event {
            Event::Shown => {
                let (store, environment) = (cx.store.clone(), cx.environment.clone());
                self.reading = Some(cx.spawn(move |_| Overview::read(&store, &environment)));
                self.button = 0;
                return Flow::Stay;
            }
            Event::Tick => {
                if let Some(overview) = self.reading.as_ref().and_then(Job::poll) {
                    self.adopt(overview);
                }
                return Flow::Stay;
            }
            Event::Act(action) => self.act(action, cx),
            Event::Paste(text) => club::follow_invite(&text),
            Event::Pointer(pointer) => {
                let button = pointer.clicked(BUTTON);
                self.button = button.unwrap_or(self.button);
                // The first click on a game shows it, and the second plays it.
                let is_picked = self.list.point(pointer, self.items().len())
                    && (self.item() == before || !matches!(self.item(), Item::Game(_)));
                if is_picked || button.is_some() { self.confirm(cx) } else { Flow::Stay }
            }
            _ => Flow::Stay,
        };
        if self.item() != before {
            (self.button, self.has_moved) = (0, true);
        }
        flow
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        Vec::from_iter(
            self.overview.as_ref().map(|overview| dailies::streak_in_words(overview.yard.streak)),
        )
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let mut prompts = vec![
            Prompt::group([Act::Up, Act::Down, Act::Left, Act::Right], MOVE),
            Prompt::new(Act::Confirm, SELECT),
        ];
        if self.shown_game().is_some() {
            prompts.extend([Prompt::new(Act::New, NEW_GAME), Prompt::new(Act::Daily, DAILY)]);
        }
        prompts.push(Prompt::new(Act::Quit, QUIT));
        prompts
    }
}
