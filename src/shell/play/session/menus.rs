//! The pause menu and the result panel, and what their choices do.

use super::{Act, Session};
use crate::contract::Game;
use crate::screen::context::Context;
use crate::screen::dialog::{CANCEL, Dialog};
use crate::screen::{Event, Flow};
use crate::shell::erased::kind;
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
    RESTART = "Restart", "처음부터";
    REPLAY = "Replay", "다시 보기";
    CLOSE = "Close", "닫기";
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
    NewGame,
    Replay,
    Settings,
    Menu,
    Quit,
}

impl<G: Game> Session<G> {
    /// The result panel once the game is over, and the pause menu before.
    pub(super) fn open_menu(&mut self, cx: &Context) -> Flow {
        self.result_at = None;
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
        Flow::push(match self.game.outcome(self.sitting.elapsed) {
            Some(outcome) => {
                let mut panel = report::panel(G::INFO, &outcome, &self.about, cx);
                if !G::INFO.real_time {
                    panel = panel.shortcut(cx.settings.keymap.keys(&common::UNDO), || {
                        self.menu.reply(Choice::Undo)
                    });
                }
                with_own(panel.choice(outcome.next, self.menu.reply(Choice::Next)))
                    .choice(RESTART, self.menu.reply(Choice::Restart))
                    .choice(REPLAY, self.menu.reply(Choice::Replay))
                    .close(CLOSE)
                    .choice(MENU, self.menu.reply(Choice::Menu))
            }
            None => with_own(Dialog::new(PAUSED).close(RESUME))
                .choice(
                    RESTART,
                    if self.game.timeline().played() == 0 || G::INFO.real_time {
                        self.menu.reply(Choice::Restart)
                    } else {
                        self.menu.reply(Choice::AskRestart)
                    },
                )
                .choice(NEW_GAME, self.menu.reply(Choice::NewGame))
                .choice(SETTINGS, self.menu.reply(Choice::Settings))
                .choice(MENU, self.menu.reply(Choice::Menu))
                .choice(QUIT, self.menu.reply(Choice::Quit)),
        })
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
            Choice::Next
                if self.about.origin.daily.is_some() || self.about.origin.options.is_none() =>
            {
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
            Choice::Settings => Flow::push(SettingsScreen::default()),
            Choice::Menu => Flow::Home,
            Choice::Quit => Flow::Quit,
        }
    }
}
