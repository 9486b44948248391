//! What the lobby's rows and members lead to.

use super::LobbyPage;
use super::rows::{INVITE, LEAVE, RACE, Row};
use crate::club::host::chance;
use crate::club::name::Name;
use crate::club::papers::Papers;
use crate::club::protocol::{Daily, ToHost};
use crate::contract::club::Pace;
use crate::screen::context::Context;
use crate::screen::dialog::{CANCEL, Dialog, OK, Role};
use crate::screen::{Flow, Source};
use crate::shell::club::rankings::Rankings;
use crate::shell::club::{Club, hosting, referee, reopen, wording};
use crate::shell::erased::Kind;
use crate::shell::games::GAMES;
use crate::shell::play::ending;
use crate::text::{Text, texts};

const PACES: [Option<Pace>; 5] = [
    Some(Pace { seconds: 600, increment: 5 }),
    Some(Pace { seconds: 300, increment: 0 }),
    Some(Pace { seconds: 180, increment: 2 }),
    Some(Pace { seconds: 900, increment: 10 }),
    None,
];

texts! {
    CLOCK = "Minutes + seconds a move", "제한 시간(분) + 수마다 추가(초)";
    CHALLENGE = "Challenge {0}", "{0} 님에게 도전";
    REMOVE = "Remove from the club", "동호회에서 내보내기";
    REALLY_REMOVE = "Remove {0} for good? Renew the invite too, or it lets them back under another name.",
        "{0} 님을 내보낼까요? 초대장도 새로 만들어야 다른 이름으로 다시 들어오지 못합니다.";
    REALLY_LEAVE = "Forget this club? With an invite you can come back under the same name.",
        "이 동호회에서 나갈까요? 초대장이 있으면 같은 이름으로 돌아올 수 있습니다.";
    PASS_ON = "Whoever has this can join. They paste it on Madang's menu:", "이 초대장을 마당 메뉴에 붙여 넣으면 누구나 가입할 수 있습니다.";
    RENEW = "Renew it", "새로 만들기";
    RENEWED = "The old invite no longer works", "이전 초대장은 이제 쓸 수 없습니다";
}

pub enum Choice {
    Open(&'static dyn Kind, Option<Pace>, Option<Name>),
    AskToRemove(Name),
    Remove(Name),
    Renew,
    Leave,
}

impl LobbyPage {
    pub(super) fn press(&mut self, row: Row, cx: &mut Context) -> Flow {
        let offer =
            |dialog: Dialog, (label, choice)| dialog.choice(label, self.choice.reply(choice));
        match row {
            Row::Urgent(room) | Row::Room(room) => self.enter(room),
            Row::Join(room) => {
                self.link.send(ToHost::Sit(room));
                self.enter(room)
            }
            Row::Duel(game) => Flow::push(self.offer_duels(Dialog::new(CLOCK), GAMES[game], None)),
            Row::Challenge => {
                self.is_among_members = true;
                let other =
                    self.members.entries.iter().position(|one| one.name != *self.own_name());
                self.members.list.selected = other.unwrap_or_default();
                Flow::Stay
            }
            Row::Race => {
                let raced = GAMES.iter().filter(|game| !game.in_club().is_duel());
                let choices =
                    raced.map(|game| (game.info().title.clone(), Choice::Open(*game, None, None)));
                Flow::push(choices.fold(Dialog::new(RACE), offer))
            }
            Row::Rankings => {
                let daily =
                    Daily { game: GAMES[0].info().id.to_owned(), date: cx.environment.today() };
                Flow::push(Rankings::new(self.link.clone(), daily))
            }
            Row::Words => referee::handout().map_or(Flow::Stay, |(game, handout)| {
                let options = (handout.options)(&Papers::new(&cx.store.folder).handout());
                Flow::Start(game.info().id, Source::Options(options))
            }),
            Row::Invite => {
                let invite = self.link.view().invite.as_ref().map(Text::plain).unwrap_or_default();
                ending::copy(&invite, cx);
                let dialog = Dialog::new(INVITE).line(PASS_ON).styled(invite, Role::Strong);
                Flow::push(offer(dialog.close(OK), (RENEW, Choice::Renew)))
            }
            Row::Host => hosting::host_here(self.own_name().clone(), cx),
            Row::Leave => Flow::push(offer(
                Dialog::new(LEAVE).line(REALLY_LEAVE).close(CANCEL),
                (LEAVE, Choice::Leave),
            )),
        }
    }

    pub(super) fn approach(&self, name: &Name) -> Flow {
        if name == self.own_name() || !self.link.view().is_online() {
            return Flow::Stay;
        }
        let duels = GAMES.iter().filter(|game| game.in_club().is_duel());
        let mut dialog = duels.fold(Dialog::new(CHALLENGE.with(&[name])), |dialog, game| {
            self.offer_duels(dialog, *game, Some(name))
        });
        if self.is_own_club {
            dialog = dialog.choice(REMOVE, self.choice.reply(Choice::AskToRemove(name.clone())));
        }
        Flow::push(dialog)
    }

    pub(super) fn choose(&mut self, choice: Choice, cx: &mut Context) -> Flow {
        match choice {
            Choice::Open(game, pace, guest) => {
                let room = chance();
                self.link.send(ToHost::Open { room, game: game.info().id.to_owned(), pace, guest });
                return self.enter(room);
            }
            Choice::AskToRemove(name) => {
                let dialog = Dialog::new(REMOVE).line(REALLY_REMOVE.with(&[&name])).close(CANCEL);
                return Flow::push(dialog.choice(REMOVE, self.choice.reply(Choice::Remove(name))));
            }
            Choice::Remove(name) => self.link.send(ToHost::Remove(name)),
            Choice::Renew => {
                self.link.send(ToHost::Renew);
                cx.notify(RENEWED);
            }
            Choice::Leave => {
                cx.shared::<Club>().host.take();
                let left = Papers::new(&cx.store.folder).leave();
                return left
                    .map_or_else(|cause| Flow::push(Dialog::failure(cause)), |()| reopen(cx));
            }
        }
        Flow::Stay
    }

    fn offer_duels(&self, dialog: Dialog, game: &'static dyn Kind, guest: Option<&Name>) -> Dialog {
        PACES.into_iter().fold(dialog, |dialog, pace| {
            let reply = self.choice.reply(Choice::Open(game, pace, guest.cloned()));
            dialog.choice(wording::contest(game.info().id, pace), reply)
        })
    }
}
