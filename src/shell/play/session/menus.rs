//! The pause menu and the result panel, and what their choices do.

use std::time::Duration;

use jiff::civil::Date;

use super::{Act, Session};
use crate::contract::Game;
use crate::screen::context::Context;
use crate::screen::dialog::{CANCEL, Dialog};
use crate::screen::{Event, Flow};
use crate::shell::erased::kind;
use crate::shell::pages::calendar::{CALENDAR, Calendar};
use crate::shell::pages::new_game::{NEW_GAME, NewGame};
use crate::shell::pages::settings::{SETTINGS, SettingsScreen};
use crate::shell::play::launch::Request;
use crate::shell::play::replay::Replay;
use crate::shell::play::{launch, report};
use crate::text::texts;
use crate::ui::actions::{Action, common};

texts! {
    PAUSED = "Paused", "일시 정지";
    RESUME = "Resume", "계속하기";
    RESTART = "Restart", "다시 하기";
    REPLAY = "Replay", "리플레이";
    MENU = "Main menu", "메인 메뉴";
    QUIT = "Save and quit", "저장하고 끝내기";
    START_OVER = "Start this game over? Its moves will be lost.", "처음부터 다시 할까요? 지금까지의 진행은 사라집니다.";
}

#[derive(Clone, Copy)]
pub enum Choice<A> {
    Game(A),
    Undo,
    AskRestart,
    Restart,
    Next,
    Calendar(Date),
    NewGame,
    Replay,
    Share,
    Club,
    Settings,
    Menu,
    Quit,
}

impl<G: Game> Session<G> {
    /// The result panel once the game is over, and the pause menu before.
    pub(super) fn open_menu(&mut self, cx: &Context) -> Flow {
        let is_fresh = self.result_at.take().is_some_and(|at| at > Duration::ZERO);
        let with_own = |dialog: Dialog| {
            let own = self.game.menu().into_iter();
            own.fold(dialog, |dialog, (action, label)| {
                let binding = G::Action::table().into_iter().find(|row| row.0 == action);
                let keys = binding.map_or(&[][..], |(_, binding)| cx.settings.keymap.keys(binding));
                dialog
                    .choice(label, self.menu.reply(Choice::Game(action)))
                    .shortcut(keys, || self.menu.reply(Choice::Game(action)))
            })
        };
        let offer = |dialog: Dialog, (label, choice)| dialog.choice(label, self.menu.reply(choice));
        let Some(outcome) = self.game.outcome(self.sitting.elapsed) else {
            let has_nothing_to_lose = self.game.timeline().played() == 0 || G::INFO.real_time;
            let choices = [
                (RESTART, if has_nothing_to_lose { Choice::Restart } else { Choice::AskRestart }),
                (NEW_GAME, Choice::NewGame),
                (SETTINGS, Choice::Settings),
                (MENU, Choice::Menu),
                (QUIT, Choice::Quit),
            ];
            return Flow::push(
                choices.into_iter().fold(with_own(Dialog::new(PAUSED).close(RESUME)), offer),
            );
        };
        let mut ending = report::ending(G::INFO, &outcome, &self.about, is_fresh, cx);
        let undo_keys =
            if G::INFO.real_time { &[] } else { cx.settings.keymap.keys(&common::UNDO) };
        let panel = ending.panel.shortcut(undo_keys, || self.menu.reply(Choice::Undo));
        let choices = [
            (RESTART, Choice::Restart),
            (REPLAY, Choice::Replay),
            (report::SHARE, Choice::Share),
            (MENU, Choice::Menu),
        ];
        let next = match self.about.origin.day() {
            Some(day) => Some((CALENDAR, Choice::Calendar(day))),
            None => self.about.origin.race.is_none().then_some((outcome.next, Choice::Next)),
        };
        let leading = [next, self.club_button().map(|label| (label, Choice::Club))];
        ending.panel = choices
            .into_iter()
            .fold(with_own(leading.into_iter().flatten().fold(panel, offer)), offer);
        Flow::push(ending)
    }

    pub(super) fn choose(&mut self, choice: Choice<G::Action>, cx: &mut Context) -> Flow {
        match choice {
            Choice::Game(action) => self.game.handle(Event::Act(action), &mut self.sitting, cx),
            Choice::Undo => self.route(Event::Act(Act::Undo), cx),
            Choice::AskRestart => Flow::push(
                Dialog::new(RESTART)
                    .line(START_OVER)
                    .close(CANCEL)
                    .choice(RESTART, self.menu.reply(Choice::Restart)),
            ),
            Choice::Restart => self.restart(cx),
            Choice::Calendar(day) => Flow::Switch(Box::new(Calendar::new(cx).open_at(day))),
            Choice::Next if self.about.origin.options.is_none() => {
                launch::start(Request::New(kind::<G>(), Default::default()), cx)
            }
            Choice::Next => {
                let mut options = self.about.origin.chosen.remembered(G::INFO.options);
                self.game.next_options(&mut options);
                launch::start(Request::Chosen(kind::<G>(), options), cx)
            }
            Choice::NewGame => Flow::push(NewGame::new(kind::<G>(), cx)),
            Choice::Replay => match G::resume(self.game.save()) {
                Ok(copy) => Flow::push(Replay::new(copy)),
                Err(cause) => Flow::push(Dialog::failure(cause)),
            },
            Choice::Share => match self.game.outcome(self.sitting.elapsed) {
                Some(outcome) => Flow::push(report::share(G::INFO, &outcome, &self.about, cx)),
                None => Flow::Stay,
            },
            Choice::Club => self.go_to_club(cx),
            Choice::Settings => Flow::push(SettingsScreen::default()),
            Choice::Menu => Flow::Home,
            Choice::Quit => Flow::Quit,
        }
    }
}
