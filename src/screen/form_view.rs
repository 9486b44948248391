//! What every form shares: rows of fields, and their keys.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screen::labels::{BACK, MOVE};
use crate::screen::text_input::TextInput;
use crate::screen::{Event, Flow, Inbox};
use crate::text::{Text, format, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::form::{Field, Values};
use crate::ui::list::List;
use crate::ui::{glyph, layout};

const VALUE_WIDTH: u16 = 34;

texts! { pub CHANGE = "Change", "바꾸기"; }

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

/// What an event on a form comes to.
pub enum Step {
    Go(Flow),
    Change(&'static Field, Option<String>),
    /// Enter or a click on a row that is no field.
    Activate,
}

/// `fields` has one entry a row: `None` for a row that is no field.
pub fn handle(
    event: Event<Act>,
    list: &mut List,
    typed: &Inbox<String>,
    fields: &[Option<&'static Field>],
    values: &Values,
) -> Step {
    let is_picked = match &event {
        Event::Act(Act::Back) => return Step::Go(Flow::Pop),
        Event::Act(action @ (Act::Up | Act::Down)) => {
            list.step(if *action == Act::Up { -1 } else { 1 }, fields.len());
            false
        }
        Event::Pointer(pointer) => list.point(*pointer, fields.len()),
        other => matches!(other, Event::Act(Act::Confirm)),
    };
    let Some(field) = fields.get(list.selected).copied().flatten() else {
        return if is_picked { Step::Activate } else { Step::Go(Flow::Stay) };
    };
    match event {
        _ if is_picked && field.is_typed() => {
            let text = values.text(field).unwrap_or_default();
            Step::Go(Flow::push(TextInput::new(
                field.label.clone(),
                field.help.clone(),
                text,
                typed,
            )))
        }
        _ if is_picked => Step::Change(field, field.stepped(values, 1)),
        Event::Act(Act::Right) => Step::Change(field, field.stepped(values, 1)),
        Event::Act(Act::Left) => Step::Change(field, field.stepped(values, -1)),
        Event::Answered => Step::Change(field, typed.take().filter(|text| !text.is_empty())),
        _ => Step::Go(Flow::Stay),
    }
}

pub fn draw_field(canvas: &mut Canvas, row: Rect, label: &Text, field: &Field, values: &Values) {
    let look = canvas.look;
    let (label_area, value_area) = layout::split_right(row, VALUE_WIDTH);
    canvas.line(label_area, look.say(label));
    let value = look.say(field.shown(values));
    if field.is_typed() {
        canvas.line_shortened(value_area, Line::from(value).centered());
    } else {
        let ends = format!(
            "{}{}",
            format::pad(look.glyph(glyph::PREVIOUS), VALUE_WIDTH - 1),
            look.glyph(glyph::POINTER)
        );
        canvas.line(value_area, Line::styled(ends, look.theme.dim));
        canvas.line(
            layout::inset(value_area, 1, 0),
            Line::styled(value, look.theme.strong).centered(),
        );
    }
}

/// `field` is the selected one; `otherwise` is what Enter does on a row that is none.
pub fn footer(field: Option<&Field>, otherwise: Text) -> Vec<Prompt<Act>> {
    let main = match field {
        Some(field) if field.is_typed() => Prompt::new(Act::Confirm, CHANGE),
        Some(_) => Prompt::group([Act::Left, Act::Right], CHANGE),
        None => Prompt::new(Act::Confirm, otherwise),
    };
    vec![Prompt::group([Act::Up, Act::Down], MOVE), main, Prompt::new(Act::Back, BACK)]
}
