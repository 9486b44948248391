//! The help page, made from the action table of the screen that it was opened on.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::screen::context::Context;
use crate::screen::labels::{BACK, SCROLL};
use crate::screen::{AnyScreen, Event, Flow, Screen};
use crate::text::{Text, format, texts};
use crate::ui::actions::{Binding, Keymap, Prompt, QUIT_KEY, actions, common};
use crate::ui::canvas::{Canvas, line_width};
use crate::ui::key::Key;
use crate::ui::{Look, glyph, layout, list};

const MAX_WIDTH: u16 = 110;
/// In rows: a little less than the smallest window shows.
const PAGE: isize = 18;

texts! {
    pub HOW_TO_PLAY = "How to play", "게임 방법";
    KEYS = "Keys", "조작키";
    QUIT = "Save and quit", "저장하고 끝내기";
}

actions! {
    pub enum Act {
        Up => common::UP,
        Down => common::DOWN,
        PageUp => common::PAGE_UP,
        PageDown => common::PAGE_DOWN,
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

pub struct Help {
    about: &'static [Text],
    entries: Vec<(Vec<Key>, Text)>,
    scroll: usize,
}

impl Help {
    pub fn new(screen: &dyn AnyScreen, table: &[&'static Binding], keymap: &Keymap) -> Self {
        let entry = |(row, binding): (usize, &&Binding)| {
            let mut keys = keymap.keys_in(table, binding);
            // A letter that the screen takes as text is no arrow, and acts only with Shift, if then.
            keys.retain(|key| match *key {
                Key::Char(c) if screen.any_wants_char(c) => {
                    keymap.keys(binding).contains(key)
                        && !screen.any_wants_char(c.to_ascii_uppercase())
                }
                _ => true,
            });
            keys.first()?;
            Some((keys, screen.any_explain(row, binding.label.clone())?))
        };
        let entries = table.iter().enumerate().filter_map(entry).chain([(vec![QUIT_KEY], QUIT)]);
        Self { about: screen.any_about(), entries: entries.collect(), scroll: 0 }
    }

    /// In two columns if they fit.
    fn key_lines(&self, width: u16, look: &Look) -> Vec<Line<'static>> {
        let name = |keys: &[Key]| {
            keys.iter().map(|key| key.label(look.ascii)).collect::<Vec<_>>().join(" ")
        };
        let entries: Vec<_> =
            self.entries.iter().map(|(keys, label)| (name(keys), label.clone())).collect();
        let column = |entries: &[(String, Text)]| -> Vec<Line<'static>> {
            let key_width =
                entries.iter().map(|(keys, _)| format::width(keys)).max().unwrap_or(0) + 2;
            let line = |(keys, label): &(String, Text)| {
                Line::from(vec![
                    Span::styled(format::pad(keys, key_width), look.theme.accent),
                    Span::raw(look.say(label)),
                ])
            };
            entries.iter().map(line).collect()
        };
        let (left, right) = entries.split_at(entries.len().div_ceil(2));
        let (mut left, right) = (column(left), column(right));
        let widest = |lines: &[Line]| lines.iter().map(line_width).max().unwrap_or(0);
        let indent = widest(&left) + 3;
        if indent + widest(&right) > width {
            return column(&entries);
        }
        for (line, beside) in left.iter_mut().zip(right) {
            line.push_span(format::pad("", indent - line_width(line)));
            line.extend(beside);
        }
        left
    }
}

/// Sentences as a list, wrapped to `width`.
pub fn bullet_lines(sentences: &[Text], width: u16, look: &Look) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for sentence in sentences {
        let mut mark = look.glyph(glyph::POINTER);
        for text in format::wrap(&look.say(sentence), width.saturating_sub(2)) {
            lines.push(Line::from(vec![
                Span::styled(format!("{mark} "), look.theme.dim),
                Span::raw(text),
            ]));
            mark = " ";
        }
    }
    lines
}

impl Screen for Help {
    type Action = Act;

    fn title(&self) -> Text {
        common::HELP.label.clone()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let look = canvas.look;
        let width = area.width.min(MAX_WIDTH);
        let heading = |text| Line::from(look.span(text, look.theme.strong));
        let mut lines = Vec::new();
        if !self.about.is_empty() {
            lines.push(heading(HOW_TO_PLAY));
            lines.extend(bullet_lines(self.about, width - 4, look));
            lines.push(Line::default());
        }
        lines.push(heading(KEYS));
        lines.extend(self.key_lines(width - 4, look));
        let width = width.min(lines.iter().map(line_width).max().unwrap_or(0) + 4);
        list::draw_scrolled(
            canvas,
            layout::centered(area, width, lines.len() as u16),
            &lines,
            &mut self.scroll,
        );
    }

    fn handle(&mut self, event: Event<Act>, _: &mut Context) -> Flow {
        let rows = match event {
            Event::Act(Act::Confirm | Act::Back) => return Flow::Pop,
            Event::Act(Act::Up) => -1,
            Event::Act(Act::Down) => 1,
            Event::Act(Act::PageUp) => -PAGE,
            Event::Act(Act::PageDown) => PAGE,
            Event::Pointer(pointer) => pointer.wheel(),
            _ => 0,
        };
        self.scroll = self.scroll.saturating_add_signed(rows);
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![Prompt::group([Act::Up, Act::Down], SCROLL), Prompt::new(Act::Back, BACK)]
    }
}
