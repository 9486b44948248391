//! Rebinding keys, with conflicts shown.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screen::context::Context;
use crate::screen::dialog::CANCEL;
use crate::screen::form_view::CHANGE;
use crate::screen::labels::{BACK, MOVE};
use crate::screen::{Event, Flow, Keyboard, Screen};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Keymap, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::key::Key;
use crate::ui::layout;
use crate::ui::list::{List, Motion};

texts! {
    pub KEYS = "Keys", "조작키";
    RESET = "Default", "기본값";
    PRESS = "Press the new key", "새 키를 누르세요";
    CONFLICT = "{0} is also \"{1}\" ({2})", "{0} 키는 \"{1}\"({2})에도 쓰입니다";
    IN_FILE = "In the settings file, under [keys]: {0}", "설정 파일의 [keys] 항목: {0}";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Change => Binding::like(&common::CONFIRM, CHANGE),
        Reset => Binding::like(&common::ERASE, RESET),
        Back => common::BACK,
    }
}

pub struct KeysScreen {
    tables: Vec<(Text, Vec<&'static Binding>)>,
    /// Each binding once, with the first table that has it.
    rows: Vec<(usize, &'static Binding)>,
    list: List,
    is_listening: bool,
}

impl Default for KeysScreen {
    fn default() -> Self {
        let tables = super::action_tables();
        let mut rows: Vec<(usize, &Binding)> = Vec::new();
        for (table, (_, bindings)) in tables.iter().enumerate() {
            for binding in bindings {
                if rows.iter().all(|(_, listed)| listed.id != binding.id) {
                    rows.push((table, binding));
                }
            }
        }
        Self { tables, rows, list: List::default(), is_listening: false }
    }
}

impl KeysScreen {
    fn selected(&self) -> &'static Binding {
        self.rows[self.list.selected].1
    }

    /// Two bindings conflict only on a screen that has both.
    fn conflict(&self, binding: &Binding, keymap: &Keymap) -> Option<Text> {
        self.tables.iter().find_map(|(title, table)| {
            let (key, other) = keymap.conflict(table, binding)?;
            Some(CONFLICT.with(&[&key.to_string(), &other.label, title]))
        })
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, index: usize, keymap: &Keymap) {
        let (look, (table, binding)) = (canvas.look, self.rows[index]);
        let (title, rest) = layout::split_left(area, 17);
        let (label, keys) = layout::split_right(rest, 20);
        canvas.line(title, look.span(&self.tables[table].0, look.theme.dim));
        canvas.line(label, look.say(&binding.label));
        let names: Vec<String> =
            keymap.keys(binding).iter().map(|key| key.label(look.ascii)).collect();
        let line = match self.conflict(binding, keymap) {
            _ if self.is_listening && index == self.list.selected => Line::from(look.say(PRESS)),
            Some(_) => Line::styled(format!("! {}", names.join(" ")), look.theme.bad),
            None => Line::styled(names.join(" "), look.theme.accent),
        };
        canvas.line_shortened(keys, line.right_aligned());
    }
}

impl Screen for KeysScreen {
    type Action = Act;

    fn title(&self) -> Text {
        KEYS
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (look, keymap) = (canvas.look, &cx.settings.keymap);
        let (rows, note) = layout::split_bottom(
            layout::split_top(layout::centered(area, 90, area.height), 1).1,
            3,
        );
        let mut list = self.list;
        list.draw(canvas, rows, self.rows.len(), |canvas, row, index| {
            self.draw_row(canvas, row, index, keymap)
        });
        self.list = list;
        let (text, style) = match self.conflict(self.selected(), keymap) {
            Some(conflict) => (conflict, look.theme.bad),
            None => (IN_FILE.with(&[&self.selected().id]), look.theme.dim),
        };
        canvas.paragraph(layout::inset(layout::split_top(note, 1).1, 2, 0), &look.say(text), style);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let count = self.rows.len();
        let was_listening = self.is_listening;
        match event {
            Event::Key(Key::Esc) | Event::Act(Act::Back) if was_listening => {
                self.is_listening = false
            }
            Event::Key(key) if was_listening => {
                cx.rebind(self.selected(), Some(vec![key.normalized()]));
                self.is_listening = false;
            }
            _ if was_listening => {}
            Event::Act(Act::List(motion)) => self.list.go(motion, count),
            Event::Act(Act::Change) => self.is_listening = true,
            Event::Act(Act::Reset) => cx.rebind(self.selected(), None),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) => self.is_listening = self.list.point(pointer, count),
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        if self.is_listening {
            return vec![Prompt::new(Act::Back, CANCEL)];
        }
        vec![
            Prompt::group(Motion::ARROWS.map(Act::List), MOVE),
            Prompt::new(Act::Change, CHANGE),
            Prompt::new(Act::Reset, RESET),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn keyboard(&self) -> Keyboard {
        if self.is_listening { Keyboard::Raw } else { Keyboard::Typed }
    }
}
