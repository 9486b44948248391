//! The settings screen. Every change shows at once.

use ratatui::layout::Rect;

use super::SELECT;
use super::form_view::{self, Act, Step};
use crate::app::context::Context;
use crate::app::preferences;
use crate::app::screen::{Event, Flow, Screen};
use crate::games::GAMES;
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::form::Field;
use crate::ui::layout;
use crate::ui::list::List;
use crate::ui::text::{Text, texts};

texts! {
    pub SETTINGS = "Settings", "설정";
}

struct Row {
    label: Text,
    help: Text,
    field: Option<&'static Field>,
}

pub struct SettingsScreen {
    rows: Vec<Row>,
    list: List,
}

impl Default for SettingsScreen {
    fn default() -> Self {
        let row = |field: &'static Field, label| Row {
            label,
            help: field.help.clone(),
            field: Some(field),
        };
        let mut rows: Vec<Row> =
            preferences::FIELDS.iter().map(|field| row(field, field.label.clone())).collect();
        for info in GAMES.iter().map(|game| game.info()) {
            let label =
                |field: &Field| Text::join(&[info.title.clone(), field.label.clone()], ": ");
            rows.extend(info.settings.iter().map(|field| row(field, label(field))));
        }
        Self { rows, list: List::default() }
    }
}

impl Screen for SettingsScreen {
    type Action = Act;

    fn title(&self) -> Text {
        SETTINGS
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (look, values) = (canvas.look, cx.setting_values());
        let page = layout::centered(area, 76, self.rows.len() as u16 + 6);
        let (list_area, below) = layout::split_bottom(page, 6);
        self.list.draw(canvas, list_area, self.rows.len(), |canvas, area, index| {
            let row = &self.rows[index];
            match row.field {
                Some(field) => form_view::draw_field(canvas, area, &row.label, field, &values),
                None => canvas.line(area, look.say(&row.label)),
            }
        });
        let below = layout::split_top(layout::inset(below, 2, 0), 1).1;
        canvas.paragraph(below, &look.say(&self.rows[self.list.selected].help), look.theme.dim);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let fields: Vec<_> = self.rows.iter().map(|row| row.field).collect();
        match form_view::handle(event, &mut self.list, &fields, &cx.setting_values()) {
            Step::Go(flow) => flow,
            Step::Activate => Flow::Stay,
            Step::Change(field, value) => {
                cx.change_setting(field, value);
                Flow::Stay
            }
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        form_view::footer(self.rows[self.list.selected].field, SELECT)
    }
}
