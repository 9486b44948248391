//! The way into a club: paste an invite, or host one.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::wording::CLUB;
use super::{hosting, lanterns, reopen};
use crate::club::invite::Invite;
use crate::club::member;
use crate::club::name::Name;
use crate::club::papers::Papers;
use crate::screen::context::Context;
use crate::screen::dialog::{Act, Dialog};
use crate::screen::labels::{BACK, MOVE, SELECT};
use crate::screen::text_input::TextInput;
use crate::screen::{Event, Flow, Inbox, Screen, loading};
use crate::text::{Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::buttons::{self, BUTTON};
use crate::ui::canvas::Canvas;
use crate::ui::layout;

texts! {
    PITCH = "Play with your family, class or office", "가족, 교실, 사무실에서 함께 놀아요";
    WHAT = "Chess against each other, races on one deal in the other games, and a ranking for every daily.",
        "서로 체스를 두고, 다른 놀이는 같은 판으로 겨루고, 오늘의 도전 순위를 매깁니다.";
    HOW = "One of you hosts and passes the invite on; the others paste it here. There is no account, and nothing listens or connects until you choose.",
        "한 사람이 동호회를 열어 초대장을 건네면, 나머지는 여기에 붙여 넣습니다. 계정은 없고, 고르기 전에는 아무 데도 연결하지 않습니다.";
    JOIN = "Join with an invite", "초대장으로 가입";
    HOST = "Host a club", "동호회 열기";
    PASTE = "Paste the invite that the host gave you.", "방장에게 받은 초대장을 붙여 넣으세요.";
    NAME = "Your name", "내 이름";
    NAME_HELP = "What the others will call you.", "다른 회원들에게 보일 이름입니다.";
    HOST_HELP = "What the others will call you. The club is open to invited people on your network while Madang runs.",
        "다른 회원들에게 보일 이름입니다. 마당이 켜져 있는 동안, 초대받은 사람이 들어올 수 있습니다.";
}

#[derive(Default)]
pub struct Door {
    wants_to_host: bool,
    /// The last one that was pasted.
    invite: Option<Invite>,
    /// It came with the page, so the name is next.
    is_pasted: bool,
    typed_invite: Inbox<String>,
    typed_name: Inbox<String>,
}

impl Door {
    /// For an invite that is pasted on the menu.
    pub fn with(invite: Invite) -> Self {
        Self { invite: Some(invite), is_pasted: true, ..Self::default() }
    }

    fn ask_name(&self) -> Flow {
        let help = if self.wants_to_host { HOST_HELP } else { NAME_HELP };
        Flow::push(TextInput::new(NAME, help, "", &self.typed_name))
    }

    fn take_invite(&mut self, typed: &str) -> Result<Flow, Text> {
        (self.invite, self.wants_to_host) = (Some(typed.parse()?), false);
        Ok(self.ask_name())
    }

    fn take_name(&mut self, typed: String, cx: &mut Context) -> Result<Flow, Text> {
        let (name, papers) = (Name::try_from(typed)?, Papers::new(&cx.store.folder));
        Ok(match self.invite.clone() {
            Some(invite) if !self.wants_to_host => loading::wait_for(
                cx,
                move |_| member::join(&papers, &invite, name),
                |_, cx| reopen(cx),
            ),
            _ => hosting::host_here(name, cx),
        })
    }

    fn press(&self) -> Flow {
        if self.wants_to_host {
            return self.ask_name();
        }
        let known = self.invite.as_ref().map(Invite::to_string).unwrap_or_default();
        Flow::push(TextInput::new(JOIN, PASTE, &known, &self.typed_invite))
    }
}

impl Screen for Door {
    type Action = Act;

    fn title(&self) -> Text {
        CLUB
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, rest) = (canvas.look, lanterns::draw(canvas, area, usize::MAX / 2));
        if canvas.is_covered {
            return;
        }
        let (pitch, rest) = layout::split_top(layout::centered(rest, 64, 12), 2);
        let (words, choices) = layout::split_bottom(rest, 1);
        canvas.line(pitch, Line::from(look.span(PITCH, look.theme.accent)).centered());
        let below = canvas.paragraph(words, &look.say(WHAT), look.theme.base);
        canvas.paragraph(layout::split_top(below, 1).1, &look.say(HOW), look.theme.dim);
        let labels = [JOIN, HOST].map(|label| look.say(label).into_owned());
        buttons::draw(canvas, choices, &labels, self.wants_to_host.into());
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let step = match event {
            Event::Act(Act::Back) => Ok(Flow::Pop),
            Event::Act(Act::Confirm) => Ok(self.press()),
            Event::Act(_) => {
                self.wants_to_host ^= true;
                Ok(Flow::Stay)
            }
            Event::Pointer(pointer) if let Some(button) = pointer.clicked(BUTTON) => {
                self.wants_to_host = button == 1;
                Ok(self.press())
            }
            Event::Paste(text) => self.take_invite(&text),
            Event::Answered if let Some(typed) = self.typed_invite.take() => {
                self.take_invite(&typed)
            }
            Event::Answered if let Some(typed) = self.typed_name.take() => {
                self.take_name(typed, cx)
            }
            Event::Shown if std::mem::take(&mut self.is_pasted) => Ok(self.ask_name()),
            _ => Ok(Flow::Stay),
        };
        step.unwrap_or_else(|cause| Flow::push(Dialog::failure(cause)))
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group([Act::Left, Act::Right], MOVE),
            Prompt::new(Act::Confirm, SELECT),
            Prompt::new(Act::Back, BACK),
        ]
    }
}
