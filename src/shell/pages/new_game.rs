//! The form that starts a game, made from the game's options.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screen::context::Context;
use crate::screen::form_view::{self, Act, Step};
use crate::screen::{Event, Flow, Inbox, Screen};
use crate::shell::erased::Kind;
use crate::shell::play::launch;
use crate::shell::play::launch::Request;
use crate::text::{Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::{Field, Values};
use crate::ui::layout;
use crate::ui::list::List;

texts! {
    pub NEW_GAME = "New game", "새 게임";
    START = "Start", "시작";
}

pub struct NewGame {
    kind: &'static dyn Kind,
    options: Values,
    list: List,
    typed: Inbox<String>,
}

impl NewGame {
    pub fn new(kind: &'static dyn Kind, cx: &Context) -> Self {
        let options =
            cx.store.records().last_options.get(kind.info().id).cloned().unwrap_or_default();
        Self { kind, options, list: List::default(), typed: Inbox::default() }
    }

    /// Start comes first, so that Enter alone plays as last time.
    fn rows(&self) -> Vec<Option<&'static Field>> {
        let fields = self.kind.info().options.iter().filter(|field| (field.applies)(&self.options));
        std::iter::once(None).chain(fields.map(Some)).collect()
    }

    fn selected(&self) -> Option<&'static Field> {
        self.rows().get(self.list.selected).copied().flatten()
    }
}

impl Screen for NewGame {
    type Action = Act;

    fn title(&self) -> Text {
        Text::join(&[self.kind.info().title.clone(), NEW_GAME], ": ")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, rows, info) = (canvas.look, self.rows(), self.kind.info());
        let frame = layout::centered(area, 66, info.options.len() as u16 + 8);
        let inside = canvas.panel(frame, &look.say(self.title()), look.theme.dim);
        let (list_area, help_area) =
            layout::split_bottom(layout::split_top(layout::inset(inside, 1, 0), 1).1, 3);
        self.list.draw(canvas, list_area, rows.len(), |canvas, row, index| match rows[index] {
            Some(field) => form_view::draw_field(canvas, row, &field.label, field, &self.options),
            None => canvas.line(row, Line::from(look.span(START, look.theme.strong))),
        });
        let help = self.selected().map_or(&info.tagline, |field| &field.help);
        canvas.paragraph(layout::inset(help_area, 2, 0), &look.say(help), look.theme.dim);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let rows = self.rows();
        match form_view::handle(event, &mut self.list, &self.typed, &rows, &self.options) {
            Step::Go(flow) => flow,
            Step::Activate => launch::start(Request::Chosen(self.kind, self.options.clone()), cx),
            Step::Change(field, value) => {
                self.options.assign(field, value);
                Flow::Stay
            }
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        form_view::footer(self.selected(), START)
    }

    fn is_popup(&self) -> bool {
        true
    }
}
