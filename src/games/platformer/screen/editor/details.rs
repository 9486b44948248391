//! Everything about a draft that is not painted: its title, world, verbs, size and signs.

use super::document::Document;
use crate::games::platformer::level::{MAX_COLUMNS, MAX_ROWS, Mistake, Scenery};
use crate::games::platformer::rules::verbs::Verb;
use crate::games::platformer::view::wording;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::text_input::TextInput;
use crate::screen::{Flow, Inbox};
use crate::text::{Lang, texts};

texts! {
    pub DETAILS = "Details", "설정";
    TITLE = "Title", "제목";
    WORLD = "World: {0}", "월드: {0}";
    ALLOWED = "{0}: yes", "{0}: 켬";
    FORBIDDEN = "{0}: no", "{0}: 끔";
    pub SIZE = "Size", "크기";
    SIGN = "Sign {0}", "표지판 {0}";
    DONE = "Done", "닫기";
    LINE = "Line {0}", "{0}행";
    TITLE_HELP = "Shown above the level while it is played.", "레벨을 하는 동안 위에 보입니다.";
    SIGN_HELP = "Shown as the hen passes. {jump} and the like become the player's keys.", "암탉이 지나갈 때 보입니다. {jump} 등은 실제 키 이름으로 바뀝니다.";
    SIZE_HELP = "Columns by rows, such as 120x14. The right and the top move.", "가로x세로(예: 120x14). 오른쪽과 위쪽이 늘거나 줄어듭니다.";
    BAD_SIZE = "A size is columns by rows, from 1x1 to {0}x{1}", "크기는 1x1부터 {0}x{1}까지입니다";
    NOT_A_KEY = "A line above the map is \"key: value\", or blank", "지도 위의 줄은 \"키: 값\" 꼴이거나 비어 있어야 합니다";
}

#[derive(Clone, Copy)]
pub enum Detail {
    Title,
    World,
    Verb(Verb),
    Size,
    Sign(char),
    /// A line of the header with a mistake in it.
    Mend(Mistake),
}

#[derive(Default)]
pub struct Details {
    chosen: Inbox<Detail>,
    typed: Inbox<String>,
    /// What is being typed.
    asked: Option<Detail>,
}

impl Details {
    pub fn menu(&self, document: &Document) -> Flow {
        let header = &document.sketch.header;
        let verb = |verb| {
            let state = if header.verbs.has(verb) { ALLOWED } else { FORBIDDEN };
            (state.with(&[&wording::verb(verb)]), Detail::Verb(verb))
        };
        let signs = ('1'..='9').filter(|digit| document.draft.contains(*digit));
        let world = WORLD.with(&[&wording::world(header.scenery)]);
        let rows = [(world, Detail::World), (TITLE, Detail::Title), (SIZE, Detail::Size)]
            .into_iter()
            .chain(Verb::ALL.map(verb))
            .chain(signs.map(|digit| (SIGN.with(&[&digit]), Detail::Sign(digit))));
        let add = |dialog: Dialog, (label, detail)| dialog.choice(label, self.chosen.reply(detail));
        Flow::push(rows.fold(Dialog::new(DETAILS), add).close(DONE))
    }

    /// Changes the detail, or asks for its text.
    pub fn open(&mut self, detail: Detail, document: &mut Document, cx: &mut Context) -> Flow {
        let (draft, header) = (&document.draft, &document.sketch.header);
        let written =
            |key| draft.value(&in_language(key, document, cx)).unwrap_or_default().to_owned();
        let (title, help, text) = match detail {
            Detail::World => {
                let next = Scenery::ALL[(header.scenery as usize + 1) % Scenery::ALL.len()];
                document.change(false, cx, |draft| draft.set("world", next.keyword()));
                return self.menu(document);
            }
            Detail::Verb(verb) => {
                let verbs = header.verbs.toggled(verb);
                document.change(false, cx, |draft| draft.set("verbs", &verbs.keywords()));
                return self.menu(document);
            }
            Detail::Title => (TITLE, TITLE_HELP, written("title".to_owned())),
            Detail::Sign(digit) => {
                (SIGN.with(&[&digit]), SIGN_HELP, written(format!("sign{digit}")))
            }
            Detail::Size => (SIZE, SIZE_HELP, format!("{}x{}", draft.size().0, draft.size().1)),
            Detail::Mend(wrong) => (
                LINE.with(&[&(wrong.line + 1)]),
                wording::mistake(wrong),
                draft.header[wrong.line].clone(),
            ),
        };
        self.asked = Some(detail);
        let input = TextInput::new(title, help, &text, &self.typed);
        Flow::push(if let Detail::Mend(wrong) = detail {
            input.with_caret_at(wrong.column)
        } else {
            input
        })
    }

    pub fn take_answer(&mut self, document: &mut Document, cx: &mut Context) -> Flow {
        if let Some(detail) = self.chosen.take() {
            return self.open(detail, document, cx);
        }
        let Some((text, detail)) = self.typed.take().zip(self.asked.take()) else {
            return Flow::Stay;
        };
        let mut write = |key| {
            let key = in_language(key, document, cx);
            document.change(false, cx, |draft| draft.set(&key, &text));
        };
        match detail {
            Detail::Title => write("title".to_owned()),
            Detail::Sign(digit) => write(format!("sign{digit}")),
            Detail::Size => match size_in(&text) {
                Some((columns, rows)) => {
                    _ = document.change(false, cx, |draft| draft.resize(columns, rows))
                }
                None => cx.refuse(BAD_SIZE.with(&[&MAX_COLUMNS, &MAX_ROWS])),
            },
            Detail::Mend(_) if !text.is_empty() && !text.contains(':') => cx.refuse(NOT_A_KEY),
            Detail::Mend(wrong) => {
                _ = document.change(false, cx, |draft| draft.header[wrong.line] = text)
            }
            Detail::World | Detail::Verb(_) => {}
        }
        Flow::Stay
    }
}

/// The key whose text the player sees: the Korean one, if they read Korean and the file has it.
fn in_language(key: String, document: &Document, cx: &Context) -> String {
    let korean = format!("{key}.ko");
    if cx.look.lang == Lang::Korean && document.draft.value(&korean).is_some() {
        korean
    } else {
        key
    }
}

fn size_in(text: &str) -> Option<(i32, i32)> {
    let (columns, rows) = text.split_once(['x', 'X', '×', '*', ',']).or(text.split_once(' '))?;
    let within =
        |part: &str, most| part.trim().parse().ok().filter(|size| (1..=most as i32).contains(size));
    within(columns, MAX_COLUMNS).zip(within(rows, MAX_ROWS))
}
