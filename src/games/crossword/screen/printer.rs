//! The form that deals a puzzle of built-in words to a file, as `madang crossword generate` does.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::crossword::dealing::{Pool, USUAL};
use crate::games::crossword::options::{self, LEVEL, MODE, SIZE, TOPIC};
use crate::games::crossword::print::{html, ipuz, worksheet};
use crate::games::crossword::rules::level::Level;
use crate::games::crossword::rules::puzzle::Puzzle;
use crate::games::crossword::view::wording;
use crate::games::crossword::words::Topic;
use crate::screen::context::Context;
use crate::screen::form_view::{self, Act, Step};
use crate::screen::{Event, Flow, Inbox, Screen, export};
use crate::text::{Lang, Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::{Field, FieldKind, Values};
use crate::ui::layout;
use crate::ui::list::List;

texts! {
    pub TITLE = "Print", "인쇄";
    MAKE = "Make the file", "파일 만들기";
    ABOUT = "A new puzzle and its answers. For your own words, see Word lists.",
        "새 문제와 정답을 만듭니다. 내 낱말로 만들려면 낱말 목록을 여세요.";
}

const FORMAT: Field = Field::new(
    "format",
    Text::new("Format", "형식"),
    Text::new(
        "A browser prints the A4 page. Other crossword programs open ipuz.",
        "A4 학습지는 브라우저로 인쇄합니다. ipuz는 다른 낱말 퍼즐 프로그램에서 엽니다.",
    ),
    FieldKind::Choice(
        const {
            &[
                ("html", Text::new("A4 page", "A4 학습지")),
                ("text", Text::new("Plain text", "텍스트")),
                ("ipuz", Text::new("ipuz", "ipuz")),
            ]
        },
    ),
)
.default_to("html");

const ROWS: &[Option<&Field>] =
    &[None, Some(&MODE), Some(&LEVEL), Some(&TOPIC), Some(&SIZE), Some(&FORMAT)];

type Writer = fn(&Puzzle, &str, Lang) -> String;

#[derive(Default)]
pub struct Printer {
    options: Values,
    list: List,
    typed: Inbox<String>,
}

impl Printer {
    fn print(&self, cx: &mut Context) -> Flow {
        let pool = Pool::of_topic(self.options.text(&TOPIC).and_then(Topic::named));
        let size = self.options.get(&SIZE).unwrap_or(USUAL.0);
        let level = self.options.text(&LEVEL).and_then(Level::named).unwrap_or(USUAL.1);
        let (mode, lang, seed) =
            (options::mode(&self.options), cx.look.lang, cx.environment.fresh_seed());
        let (extension, write) = match self.options.text(&FORMAT) {
            Some("text") => ("txt", worksheet::pages as Writer),
            Some("ipuz") => ("ipuz", ipuz_text as Writer),
            _ => ("html", html::document as Writer),
        };
        export::export_made("crossword", extension, cx, move || {
            let puzzle = pool.deal(size, level, mode, seed)?;
            Ok(write(&puzzle, wording::sheet_title(&puzzle, seed).get(lang), lang).into())
        })
    }
}

fn ipuz_text(puzzle: &Puzzle, title: &str, lang: Lang) -> String {
    ipuz::document(puzzle, title, lang).to_string()
}

impl Screen for Printer {
    type Action = Act;

    fn title(&self) -> Text {
        Text::join(&[wording::TITLE, TITLE], ": ")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let look = canvas.look;
        let frame = layout::centered(area, 66, ROWS.len() as u16 + 7);
        let inside = canvas.panel(frame, &look.say(self.title()), look.theme.dim);
        let (rows, help) = layout::split_bottom(layout::inset(inside, 1, 1), 2);
        self.list.draw(canvas, rows, ROWS.len(), |canvas, row, index| match ROWS[index] {
            Some(field) => form_view::draw_field(canvas, row, &field.label, field, &self.options),
            None => canvas.line(row, Line::from(look.span(MAKE, look.theme.strong))),
        });
        let about = ROWS[self.list.selected].map_or(ABOUT, |field| field.help.clone());
        canvas.paragraph(layout::inset(help, 2, 0), &look.say(about), look.theme.dim);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match form_view::handle(event, &mut self.list, &self.typed, ROWS, &self.options) {
            Step::Go(flow) => flow,
            Step::Activate => self.print(cx),
            Step::Change(field, value) => {
                self.options.assign(field, value);
                Flow::Stay
            }
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        form_view::footer(ROWS[self.list.selected], MAKE)
    }

    fn is_popup(&self) -> bool {
        true
    }
}
