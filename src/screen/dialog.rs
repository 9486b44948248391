//! The one popup: a title, some text and some choices. The choice comes back as a reply; Esc
//! closes it with none.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::screen::context::Context;
use crate::screen::labels::{BACK, MOVE, SCROLL, SELECT};
use crate::screen::{Event, Flow, Reply, Screen};
use crate::text::{Text, format, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::{Canvas, line_width};
use crate::ui::key::Key;
use crate::ui::list::{self, List};
use crate::ui::{Look, buttons, layout};

const MAX_TEXT_WIDTH: u16 = 72;

texts! {
    pub CANCEL = "Cancel", "취소";
    pub OK = "OK", "확인";
    FAILED = "That did not work", "할 수 없습니다";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        Left => common::LEFT,
        Right => common::RIGHT,
        Next => common::NEXT,
        Previous => common::PREVIOUS,
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

#[derive(Clone, Copy)]
pub enum Role {
    Plain,
    Strong,
    Dim,
    Good,
    Bad,
}

/// With no text its choices are a list; under text they are a row of buttons.
pub struct Dialog {
    title: Text,
    frame: Role,
    body: Vec<(Text, Role)>,
    notes: Vec<(Text, Role)>,
    choices: Vec<(Text, Option<Reply>)>,
    shortcuts: Vec<(Key, Reply)>,
    list: List,
    scroll: usize,
    scrolls: bool,
}

impl Dialog {
    pub fn new(title: Text) -> Self {
        Self {
            title,
            frame: Role::Dim,
            body: Vec::new(),
            notes: Vec::new(),
            choices: Vec::new(),
            shortcuts: Vec::new(),
            list: List::default(),
            scroll: 0,
            scrolls: false,
        }
    }

    pub fn failure(cause: Text) -> Self {
        Self::new(FAILED).framed(Role::Bad).line(cause).close(OK)
    }

    pub fn framed(self, frame: Role) -> Self {
        Self { frame, ..self }
    }

    pub fn line(self, text: Text) -> Self {
        self.styled(text, Role::Plain)
    }

    pub fn styled(mut self, text: Text, role: Role) -> Self {
        self.body.push((text, role));
        self
    }

    /// Small print that stays in view under the text.
    pub fn note(mut self, text: Text) -> Self {
        self.notes.push((text, Role::Dim));
        self
    }

    pub fn choice(mut self, label: Text, reply: Reply) -> Self {
        self.choices.push((label, Some(reply)));
        self
    }

    /// A choice that only closes the dialog.
    pub fn close(mut self, label: Text) -> Self {
        self.choices.push((label, None));
        self
    }

    /// Keys that answer at once, unless the dialog itself has a use for them.
    pub fn shortcut(mut self, keys: &[Key], reply: impl Fn() -> Reply) -> Self {
        self.shortcuts.extend(keys.iter().map(|key| (*key, reply())));
        self
    }

    /// The rows that the text and the buttons need, for a screen that lays them out by itself.
    pub fn rows(&self, width: u16, look: &Look) -> (u16, u16) {
        let text = wrapped(&self.body, width.saturating_sub(4), look).len().min(500) as u16;
        (text, buttons::rows(&self.labels(look), width))
    }

    pub fn draw_body(&mut self, canvas: &mut Canvas, area: Rect) {
        let body = wrapped(&self.body, area.width.saturating_sub(4), canvas.look);
        self.scrolls = body.len() > area.height.into();
        list::draw_scrolled(canvas, area, &body, &mut self.scroll);
    }

    pub fn draw_buttons(&self, canvas: &mut Canvas, area: Rect) {
        buttons::draw(canvas, area, &self.labels(canvas.look), self.list.selected);
    }

    fn labels(&self, look: &Look) -> Vec<String> {
        self.choices.iter().map(|(label, _)| look.say(label).into_owned()).collect()
    }

    fn answer_to(&mut self, key: Key) -> Flow {
        let found = self.shortcuts.iter().position(|(known, _)| *known == key.normalized());
        found.map_or(Flow::Stay, |index| Flow::Reply(self.shortcuts.swap_remove(index).1))
    }

    fn pick(&mut self) -> Flow {
        let choice = self.choices.get_mut(self.list.selected);
        choice.and_then(|(_, reply)| reply.take()).map_or(Flow::Pop, Flow::Reply)
    }

    fn open_frame(&self, canvas: &mut Canvas, area: Rect, width: u16, height: u16) -> Rect {
        let title = canvas.look.say(&self.title);
        let frame = layout::centered(area, width.max(format::width(&title) + 4) + 2, height + 2);
        canvas.panel(frame, &title, style(self.frame, canvas.look))
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect, labels: &[String]) {
        let width = labels.iter().map(|label| format::width(label)).max().unwrap_or(0).max(18) + 6;
        let inside = self.open_frame(canvas, area, width, labels.len() as u16 + 2);
        self.list.draw(canvas, layout::inset(inside, 1, 1), labels.len(), |canvas, row, index| {
            canvas.line(row, labels[index].as_str());
        });
    }

    fn draw_text(&mut self, canvas: &mut Canvas, area: Rect, labels: &[String]) {
        let [body, notes] =
            [&self.body, &self.notes].map(|text| wrapped(text, MAX_TEXT_WIDTH, canvas.look));
        let widest = body.iter().chain(&notes).map(line_width).max().unwrap_or(0);
        let width = widest.max(buttons::width(labels)).clamp(30, MAX_TEXT_WIDTH);
        let button_rows = buttons::rows(labels, width);
        let note_rows = notes.len().min(6) as u16 + u16::from(!notes.is_empty());
        let height = body.len().min(500) as u16 + note_rows + button_rows + 2;
        let inside = self.open_frame(canvas, area, width + 4, height);
        let (rest, button_area) = layout::split_bottom(layout::split_top(inside, 1).1, button_rows);
        let (body_area, note_area) =
            layout::split_bottom(layout::split_bottom(rest, 1).0, note_rows);
        self.draw_body(canvas, body_area);
        list::draw_scrolled(canvas, layout::split_top(note_area, 1).1, &notes, &mut 0);
        self.draw_buttons(canvas, layout::inset(button_area, 2, 0));
    }
}

impl Screen for Dialog {
    type Action = Act;

    fn title(&self) -> Text {
        self.title.clone()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let labels = self.labels(canvas.look);
        if self.body.is_empty() {
            self.draw_list(canvas, area, &labels);
        } else {
            self.draw_text(canvas, area, &labels);
        }
    }

    fn handle(&mut self, event: Event<Act>, _: &mut Context) -> Flow {
        let count = self.choices.len();
        match event {
            Event::Act(Act::Up) if self.scrolls => self.scroll = self.scroll.saturating_sub(1),
            Event::Act(Act::Down) if self.scrolls => self.scroll += 1,
            Event::Act(Act::Up | Act::Left | Act::Previous) => self.list.step(-1, count),
            Event::Act(Act::Down | Act::Right | Act::Next) => self.list.step(1, count),
            Event::Act(Act::Confirm) => return self.pick(),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Char(typed) => return self.answer_to(Key::Char(typed)),
            Event::Key(key) => return self.answer_to(key),
            Event::Pointer(pointer) if self.scrolls && pointer.wheel() != 0 => {
                self.scroll = self.scroll.saturating_add_signed(pointer.wheel());
            }
            Event::Pointer(pointer) => {
                let button = pointer.clicked(buttons::BUTTON);
                if self.list.point(pointer, count) || button.is_some() {
                    self.list.selected = button.unwrap_or(self.list.selected);
                    return self.pick();
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let arrows =
            if self.body.is_empty() { [Act::Up, Act::Down] } else { [Act::Left, Act::Right] };
        let mut prompts =
            Vec::from_iter((self.choices.len() > 1).then(|| Prompt::group(arrows, MOVE)));
        prompts.push(Prompt::new(Act::Confirm, SELECT));
        prompts.extend(self.scrolls.then(|| Prompt::group([Act::Up, Act::Down], SCROLL)));
        prompts.push(Prompt::new(Act::Back, BACK));
        prompts
    }

    fn is_popup(&self) -> bool {
        true
    }
}

/// What follows a tab wraps under itself.
fn wrapped(paragraphs: &[(Text, Role)], width: u16, look: &Look) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (text, role) in paragraphs {
        let text = look.say(text);
        let hanging = text.split_once('\t').filter(|(head, _)| format::width(head) <= width / 2);
        let (head, rest) = hanging.unwrap_or(("", &text));
        let mut margin = format::harmless(head).into_owned();
        for line in format::wrap(rest, width - format::width(head)) {
            let blank = format::pad("", format::width(head));
            let line = std::mem::replace(&mut margin, blank) + &line;
            lines.push(Line::styled(line, style(*role, look)));
        }
    }
    lines
}

fn style(role: Role, look: &Look) -> Style {
    match role {
        Role::Plain => Style::new(),
        Role::Strong => look.theme.strong,
        Role::Dim => look.theme.dim,
        Role::Good => look.theme.good,
        Role::Bad => look.theme.bad,
    }
}
