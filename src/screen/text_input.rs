//! A popup that asks for one line of text.

use ratatui::layout::Rect;

use super::dialog::{CANCEL, OK};
use crate::screen::context::Context;
use crate::screen::{Event, Flow, Inbox, Screen};
use crate::text::Text;
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::line_editor::LineEditor;

actions! {
    pub enum Act {
        Left => common::LEFT,
        Right => common::RIGHT,
        Erase => common::ERASE,
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

pub struct TextInput {
    title: Text,
    help: Text,
    editor: LineEditor,
    /// Gets what was typed, trimmed.
    inbox: Inbox<String>,
}

impl TextInput {
    pub fn new(title: Text, help: Text, text: &str, inbox: &Inbox<String>) -> Self {
        Self { title, help, editor: LineEditor::new(text), inbox: inbox.clone() }
    }

    /// Starts with so many characters before the caret.
    pub fn with_caret_at(mut self, column: usize) -> Self {
        (column..self.editor.text().chars().count()).for_each(|_| self.editor.left());
        self
    }
}

impl Screen for TextInput {
    type Action = Act;

    fn title(&self) -> Text {
        self.title.clone()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let look = canvas.look;
        let inside =
            canvas.panel(layout::centered(area, 76, 7), &look.say(&self.title), look.theme.dim);
        let (field, help) =
            layout::split_top(layout::split_top(layout::inset(inside, 2, 0), 1).1, 2);
        self.editor.draw(canvas, layout::row(field, 0), look.theme.surface.underlined());
        canvas.paragraph(help, &look.say(&self.help), look.theme.dim);
    }

    fn handle(&mut self, event: Event<Act>, _: &mut Context) -> Flow {
        match event {
            Event::Char(typed) => self.editor.insert(&typed.to_string()),
            Event::Paste(text) => self.editor.insert(&text),
            Event::Act(Act::Left) => self.editor.left(),
            Event::Act(Act::Right) => self.editor.right(),
            Event::Act(Act::Erase) => self.editor.erase(),
            Event::Act(Act::Confirm) => {
                return Flow::Reply(self.inbox.reply(self.editor.text().trim().to_owned()));
            }
            Event::Act(Act::Back) => return Flow::Pop,
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![Prompt::new(Act::Confirm, OK), Prompt::new(Act::Back, CANCEL)]
    }

    fn wants_char(&self, _: char) -> bool {
        true
    }

    fn is_popup(&self) -> bool {
        true
    }
}
