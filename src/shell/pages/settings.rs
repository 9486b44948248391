//! The settings screen. Every change shows at once.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::keys::{KEYS, KeysScreen};
use super::sample;
use crate::screen::context::Context;
use crate::screen::form_view::{self, Act, Step};
use crate::screen::labels::SELECT;
use crate::screen::{Event, Flow, Inbox, Screen, preferences};
use crate::shell::club;
use crate::shell::games::GAMES;
use crate::text::{Text, texts};
use crate::ui::actions::Prompt;
use crate::ui::canvas::Canvas;
use crate::ui::cue::Cue;
use crate::ui::form::Field;
use crate::ui::layout;
use crate::ui::list::List;

texts! {
    pub SETTINGS = "Settings", "설정";
    KEYS_HELP = "Give any action another key.", "각 동작의 키를 바꿉니다.";
    HERE = "{0} Here, Automatic means {1}.", "{0} 지금 자동은 {1}입니다.";
    MEND = "! settings.toml has a mistake", "! settings.toml에 잘못된 곳이 있습니다";
    NOT_KEPT = "Until it is mended, changes made here last for this run only.", "파일을 고치기 전에는 여기서 바꾼 설정이 저장되지 않습니다.";
}

struct Row {
    label: Text,
    help: Text,
    field: Option<&'static Field>,
}

impl Row {
    fn explanation(&self, cx: &Context) -> Text {
        let automatic = preferences::automatic(&cx.environment);
        match self.field {
            Some(field) if automatic.text(field).is_some() => {
                HERE.with(&[&self.help, &field.shown(&automatic)])
            }
            _ => self.help.clone(),
        }
    }
}

pub struct SettingsScreen {
    rows: Vec<Row>,
    list: List,
    typed: Inbox<String>,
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
        let of_games = GAMES.iter().map(|game| (game.info().title.clone(), game.info().settings));
        for (title, fields) in of_games.chain([(club::wording::CLUB, club::SETTINGS)]) {
            let label = |field: &Field| Text::join(&[title.clone(), field.label.clone()], ": ");
            rows.extend(fields.iter().map(|field| row(field, label(field))));
        }
        rows.push(Row { label: KEYS, help: KEYS_HELP, field: None });
        Self { rows, list: List::default(), typed: Inbox::default() }
    }
}

impl Screen for SettingsScreen {
    type Action = Act;

    fn title(&self) -> Text {
        SETTINGS
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (look, values) = (canvas.look, cx.setting_values());
        let mistakes = &cx.settings.mistakes;
        let trouble_rows = if mistakes.is_empty() { 0 } else { mistakes.len().min(3) as u16 + 2 };
        let page =
            layout::centered(area, 80, self.rows.len() as u16 + 3 + sample::HEIGHT + trouble_rows);
        let (rest, trouble) = layout::split_bottom(page, trouble_rows);
        let (rest, help) = layout::split_bottom(rest, 3);
        let (picture, list_area) = layout::split_top(rest, sample::HEIGHT);
        sample::draw(canvas, picture);
        self.list.draw(canvas, list_area, self.rows.len(), |canvas, area, index| {
            let row = &self.rows[index];
            match row.field {
                Some(field) => form_view::draw_field(canvas, area, &row.label, field, &values),
                None => canvas.line(area, look.say(&row.label)),
            }
        });
        let help = layout::split_top(layout::inset(help, 2, 0), 1).1;
        let row = &self.rows[self.list.selected];
        let is_sound = row.field.is_some_and(is_about_sound);
        match cx.speaker.as_ref().and_then(|speaker| speaker.trouble()) {
            Some(trouble) if is_sound => canvas.paragraph(help, &look.say(trouble), look.theme.bad),
            _ => canvas.paragraph(help, &look.say(row.explanation(cx)), look.theme.dim),
        };
        for (row, text) in
            layout::inset(trouble, 2, 0).rows().zip([MEND, NOT_KEPT].iter().chain(mistakes))
        {
            canvas.line_shortened(row, Line::from(look.span(text, look.theme.bad)));
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let fields: Vec<_> = self.rows.iter().map(|row| row.field).collect();
        match form_view::handle(event, &mut self.list, &self.typed, &fields, &cx.setting_values()) {
            Step::Go(flow) => flow,
            Step::Activate => Flow::push(KeysScreen::default()),
            Step::Change(field, value) => {
                cx.change_setting(field, value);
                if is_about_sound(field) {
                    cx.play(Cue::Collect);
                }
                Flow::Stay
            }
        }
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        form_view::footer(self.rows[self.list.selected].field, SELECT)
    }
}

fn is_about_sound(field: &Field) -> bool {
    [preferences::SOUND.name, preferences::VOLUME.name].contains(&field.name)
}
