//! What the analysis board asks in dialogs, and where else it leads.

use super::AnalysisBoard;
use super::setup::SetupBoard;
use crate::games::chess::pgn::{Node, Remark, signs};
use crate::games::chess::rules::{Color, Edit, Move, Place, Position, Refusal, Study};
use crate::games::chess::screen::actions::Act;
use crate::games::chess::screen::decisions;
use crate::games::chess::screen::review::{Review, Subject};
use crate::games::chess::view::{names, wording};
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::text_input::TextInput;
use crate::screen::{Flow, Inbox};
use crate::text::{Text, format, texts};
use crate::ui::actions::Action;

texts! {
    COMMENT_HELP = "Leave it empty to remove the comment.", "비워 두면 주석을 지웁니다.";
    DETAIL_HELP = "It is written into the exported PGN.", "PGN으로 내보낼 때 함께 적힙니다.";
    DELETE = "Delete from here", "여기서부터 지우기";
    DETAILS = "Game details", "대국 정보";
    COPY_FEN = "This position, as FEN", "이 국면(FEN)";
    COPY_PGN = "The whole study, as PGN", "분석 전체(PGN)";
}

const MARKS: [(u8, Text); 14] = [
    (1, Text::new("Good move", "좋은 수")),
    (2, Text::new("Mistake", "실수")),
    (3, Text::new("Brilliant move", "묘수")),
    (4, Text::new("Blunder", "블런더")),
    (5, Text::new("Interesting move", "흥미로운 수")),
    (6, Text::new("Dubious move", "의문수")),
    (10, Text::new("Equal", "호각")),
    (13, Text::new("Unclear", "형세 불명")),
    (14, Text::new("White is a little better", "백이 조금 좋음")),
    (15, Text::new("Black is a little better", "흑이 조금 좋음")),
    (16, Text::new("White is better", "백 우세")),
    (17, Text::new("Black is better", "흑 우세")),
    (18, Text::new("White is winning", "백 승세")),
    (19, Text::new("Black is winning", "흑 승세")),
];

#[derive(Clone, Copy)]
pub enum Choice {
    Act(Act),
    Play(Move),
    Mark(u8),
    Details,
    Detail(&'static str),
    CopyFen,
    CopyPgn,
}

#[derive(Default)]
pub struct Inboxes {
    pub choice: Inbox<Choice>,
    position: Inbox<Position>,
    text: Inbox<String>,
    /// The tag that the text is for; without one it is a comment.
    tag: Option<&'static str>,
}

impl AnalysisBoard {
    /// For the pause menu.
    pub fn menu_actions(&self) -> Vec<(Act, Text)> {
        [Act::Menu, Act::Review, Act::PlayOn, Act::Export]
            .map(|action| (action, label(action)))
            .into()
    }

    /// `None` for an action that opens nothing.
    pub(super) fn open_menu(
        &mut self,
        action: Act,
        cx: &mut Context,
    ) -> Option<Result<Flow, Text>> {
        Some(Ok(match action {
            Act::Menu => self.offer_everything(cx),
            Act::Comment => {
                let words = Remark::of(&self.study()[self.at].comments).words;
                self.ask_for_text(None, label(action), COMMENT_HELP, &words)
            }
            Act::Mark if self.at == Place::START => return Some(Err(Refusal::NoMove.into())),
            Act::Mark => self.offer_marks(cx),
            Act::Copy => self
                .offer(label(action), [(COPY_FEN, Choice::CopyFen), (COPY_PGN, Choice::CopyPgn)]),
            Act::SetUp => Flow::push(SetupBoard::new(self.reach(), &self.inboxes.position)),
            Act::Export => decisions::export(&self.study().to_record(), cx),
            Act::Review => return Some(self.review(cx)),
            Act::PlayOn => {
                let (chess960, opponent) = (self.study().chess960, decisions::last_opponent(cx));
                return Some(decisions::practise(&self.position(), chess960, opponent, cx));
            }
            _ => return None,
        }))
    }

    pub(super) fn take_answer(&mut self, cx: &mut Context) -> Result<Flow, Text> {
        let at = self.at;
        if let Some(start) = self.inboxes.position.take() {
            self.start_from(start, self.study().chess960)?;
        }
        if let Some(text) = self.inboxes.text.take() {
            self.edit(match self.inboxes.tag {
                Some(name) => Edit::Tag { name: name.to_owned(), value: text },
                None => Edit::Comment { at, words: text },
            })?;
        }
        match self.inboxes.choice.take() {
            Some(Choice::Act(Act::Erase)) => self.delete(cx)?,
            Some(Choice::Act(action)) => return self.act(action, cx),
            Some(Choice::Play(step)) => self.play(step)?,
            Some(Choice::Mark(glyph)) => self.edit(Edit::Mark { at, glyph })?,
            Some(Choice::Details) => {
                let rows = Study::DETAILS.map(|name| (wording::tag(name), Choice::Detail(name)));
                return Ok(self.offer(DETAILS, rows));
            }
            Some(Choice::Detail(name)) => {
                let header = self.study().header();
                let value = header.tag(name).unwrap_or_default();
                return Ok(self.ask_for_text(Some(name), wording::tag(name), DETAIL_HELP, value));
            }
            Some(Choice::CopyFen) => decisions::copy(self.position().fen(), cx),
            Some(Choice::CopyPgn) => decisions::copy(self.study().to_record().to_string(), cx),
            None => {}
        }
        Ok(Flow::Stay)
    }

    /// Each row names its key, so the menu teaches them.
    fn offer_everything(&self, cx: &Context) -> Flow {
        use Act::*;
        let actions =
            [Comment, Mark, Promote, Erase, Engine, Flip, SetUp, Copy, Export, Review, PlayOn];
        let row = |action| {
            let binding = Act::table().into_iter().find(|row| row.0 == action);
            let key = binding.map(|(_, binding)| cx.key_label(binding)).unwrap_or_default();
            (keyed(&key, label(action)), Choice::Act(action))
        };
        let details = (keyed("", DETAILS), Choice::Details);
        self.offer(wording::ANALYSIS, actions.map(row).into_iter().chain([details]))
    }

    fn offer_marks(&self, cx: &Context) -> Flow {
        let row = |(glyph, meaning)| {
            let sign = signs::sign(glyph).filter(|sign| sign.is_ascii() || !cx.look.ascii);
            (keyed(sign.unwrap_or("~"), meaning), Choice::Mark(glyph))
        };
        self.offer(label(Act::Mark), MARKS.map(row))
    }

    fn offer(&self, title: Text, rows: impl IntoIterator<Item = (Text, Choice)>) -> Flow {
        let add = |dialog: Dialog, (label, choice)| {
            dialog.choice(label, self.inboxes.choice.reply(choice))
        };
        Flow::push(rows.into_iter().fold(Dialog::new(title), add))
    }

    fn ask_for_text(
        &mut self,
        tag: Option<&'static str>,
        title: Text,
        help: Text,
        old: &str,
    ) -> Flow {
        self.inboxes.tag = tag;
        Flow::push(TextInput::new(title, help, old, &self.inboxes.text))
    }

    /// Of the line on the board, to its end.
    fn review(&self, cx: &mut Context) -> Result<Flow, Text> {
        let (study, header) = (self.study(), self.study().header());
        let mut record = study.to_record();
        if study.branch(self.at).is_some() {
            let end = study.line_from(self.at).last().unwrap_or(self.at);
            record = header.clone();
            record.main.nodes = study.moves_to(end).into_iter().map(Node::new).collect();
            record.set_tag("Result", "*");
        }
        let subject = Subject {
            record,
            names: Color::BOTH.map(|side| names::recorded(&header, side)),
            player: None,
            opponent: decisions::last_opponent(cx),
            near: self.near,
            on_learning: None,
        };
        Review::open(subject, cx)
    }
}

fn label(action: Act) -> Text {
    let binding = Act::table().into_iter().find(|row| row.0 == action);
    if action == Act::Erase {
        DELETE
    } else {
        binding.map(|row| row.1.label.clone()).unwrap_or_default()
    }
}

fn keyed(key: &str, label: Text) -> Text {
    Text::join(&[Text::plain(format::pad(key, 4)), label], " ")
}
