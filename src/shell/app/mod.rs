//! The screen stack. [`App`] turns input into events and state into frames, and touches no terminal.

mod chrome;

use std::any::Any;
use std::time::Duration;

use chrome::MIN_SIZE;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use crate::screen::context::Context;
use crate::screen::input::{Input, MAX_DOCUMENT_BYTES, MAX_PASTE_BYTES, Stroke};
use crate::screen::{AnyScreen, Event, Flow, Keyboard, preferences};
use crate::shell::club;
use crate::shell::pages::help::Help;
use crate::shell::play::launch;
use crate::text::texts;
use crate::ui::actions::{Binding, Prompt, QUIT_KEY, common};
use crate::ui::canvas::{Canvas, Traces};
use crate::ui::key::Key;
use crate::ui::layout;
use crate::ui::motion::Moment;
use crate::ui::pointer::Gesture;

static HELP: &Binding = &common::HELP;

texts! {
    PASTE_TOO_LONG = "That paste is too long: at most {0} bytes", "붙여 넣은 글이 너무 깁니다 (최대 {0}바이트)";
}

pub struct App {
    pub cx: Context,
    /// The menu is at the bottom. Empty once the player has quit.
    stack: Vec<Box<dyn AnyScreen>>,
    size: Size,
    focused: bool,
    /// Whether the top screen was last told `Shown`.
    top_is_shown: bool,
    moment: Moment,
    /// The keys that are down, while a screen wants to know and the terminal tells.
    held: Vec<Key>,
    pub traces: Traces,
}

impl App {
    pub fn new(cx: Context, stack: Vec<Box<dyn AnyScreen>>, size: Size) -> Self {
        let (moment, traces) = Default::default();
        Self {
            cx,
            stack,
            size,
            focused: true,
            top_is_shown: false,
            held: Vec::new(),
            moment,
            traces,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn wants_releases(&self) -> bool {
        self.keyboard() == Keyboard::Held
    }

    pub fn wants_mouse(&self) -> bool {
        self.cx.settings.values.is_on(&preferences::MOUSE)
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.cx.bell)
    }

    /// When the app next has something to do without any input.
    pub fn deadline(&self) -> Option<Duration> {
        let top = if self.top_is_shown { self.stack.last() } else { None };
        let of_screen = top.and_then(|screen| screen.any_deadline(&self.cx));
        [of_screen, self.cx.notices.deadline(), self.traces.next_frame].into_iter().flatten().min()
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        self.cx.now = now;
        self.moment.advance(now);
        // If the terminal is not ready for that frame, it wakes the loop itself when it is.
        self.traces.next_frame.take_if(|due| *due <= now);
        self.cx.notices.expire(now);
        if input == Input::Wake {
            for news in self.cx.store.take_news() {
                self.cx.warn(news);
            }
        }
        match &input {
            Input::Resize(size) => self.size = *size,
            Input::Focus(focused) => self.focused = *focused,
            Input::Suspend => self.focused = false,
            Input::Found(finding) => {
                self.cx.environment.learn(*finding);
                self.cx.refresh_look();
            }
            Input::Continue
            | Input::Key(_, Stroke::Press)
            | Input::Mouse(Gesture::Press, _)
            | Input::Paste(_) => {
                self.focused = true;
                self.moment.stir();
                self.cx.notices.dismiss(now);
            }
            _ => {}
        }
        self.sync_visibility();
        match input {
            Input::Quit => self.follow(Flow::Quit),
            Input::Key(key, Stroke::Press) if key.normalized() == QUIT_KEY => {
                self.follow(Flow::Quit)
            }
            Input::Wake => {
                club::announce(&mut self.cx);
                self.send(Event::Tick)
            }
            _ if !self.top_is_shown => {}
            Input::Key(key, stroke) => self.on_key(key, stroke),
            Input::Mouse(gesture, position) if self.wants_mouse() => {
                self.on_mouse(gesture, position)
            }
            Input::Paste(text) if text.len() <= self.longest_paste() => {
                self.send(Event::Paste(text))
            }
            Input::Paste(_) => self.cx.refuse(PASTE_TOO_LONG.with(&[&self.longest_paste()])),
            Input::PasteTooLong => self.cx.refuse(PASTE_TOO_LONG.with(&[&MAX_PASTE_BYTES])),
            _ => {}
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        let mut canvas = Canvas::new(buffer, &self.cx.look, self.moment);
        canvas.fill(area, self.cx.look.theme.base);
        let (title, rest) = layout::split_top(area, 1);
        let (body, footer) = layout::split_bottom(rest, 1);
        if !fits(area.as_size()) {
            chrome::draw_too_small(&mut canvas, area);
        } else if let Some(page) = self.stack.iter().rposition(|screen| !screen.any_is_popup()) {
            let top = self.stack.len() - 1;
            canvas.is_covered = top != page;
            self.stack[page].any_draw(&mut canvas, body, &self.cx);
            if std::mem::take(&mut canvas.is_covered) {
                canvas.traces = canvas.traces.covered();
                self.stack[top].any_draw(&mut canvas, body, &self.cx);
            }
            chrome::draw_title(&mut canvas, title, &*self.stack[page], &self.cx);
            let (prompts, kept) = self.prompts();
            chrome::draw_footer(&mut canvas, footer, &prompts, kept, &self.table(), &self.cx);
        }
        self.traces = canvas.traces;
    }

    /// The top screen's action table, with help as its last row.
    pub fn table(&self) -> Vec<&'static Binding> {
        let mut table = self.stack.last().map(|screen| screen.bindings()).unwrap_or_default();
        table.push(HELP);
        table
    }

    /// The footer, and how many entries at its end (the way out, and help) must never be dropped.
    fn prompts(&self) -> (Vec<Prompt<usize>>, usize) {
        let Some(top) = self.stack.last() else { return (Vec::new(), 0) };
        let table = self.table();
        let is_way_out = |prompt: &Prompt<usize>| {
            prompt.actions.iter().any(|&row| table[row].id == common::BACK.id)
        };
        let (mut kept, mut prompts): (Vec<_>, Vec<_>) =
            top.any_footer().into_iter().partition(is_way_out);
        // A key that would be typed as text just now is not offered.
        let is_text = |binding| matches!(self.cx.settings.keymap.keys(binding), [Key::Char(c), ..] if top.any_wants_char(*c));
        prompts.retain(|prompt| !prompt.actions.iter().any(|&row| is_text(table[row])));
        if !is_text(HELP) && self.keyboard() != Keyboard::Raw && !self.shows_help() {
            kept.push(Prompt::new(table.len() - 1, HELP.label.clone()));
        }
        let count = kept.len();
        prompts.append(&mut kept);
        (prompts, count)
    }

    fn longest_paste(&self) -> usize {
        let takes_documents = self.stack.last().is_some_and(|screen| screen.any_takes_documents());
        if takes_documents { MAX_DOCUMENT_BYTES } else { MAX_PASTE_BYTES }
    }

    fn keyboard(&self) -> Keyboard {
        self.stack.last().map_or(Keyboard::Typed, |screen| screen.any_keyboard())
    }

    fn shows_help(&self) -> bool {
        self.stack.last().is_some_and(|screen| (&**screen as &dyn Any).is::<Help>())
    }

    /// Windows reports auto-repeat as further presses.
    fn tell_repeat(&mut self, key: Key, stroke: Stroke) -> Stroke {
        self.cx.reports_releases |= stroke == Stroke::Release;
        let was_down = self.held.extract_if(.., |held| *held == key).count() > 0;
        if stroke == Stroke::Release || !self.cx.reports_releases || !self.wants_releases() {
            return stroke;
        }
        self.held.push(key);
        if was_down { Stroke::Repeat } else { stroke }
    }

    fn on_key(&mut self, key: Key, stroke: Stroke) {
        let stroke = self.tell_repeat(key.normalized(), stroke);
        let keyboard = self.keyboard();
        let row = self.cx.settings.keymap.resolve(&self.table(), key);
        let is_text = |c| self.stack.last().is_some_and(|screen| screen.any_wants_char(c));
        match (stroke, key, row) {
            (Stroke::Release, _, Some(row)) if keyboard == Keyboard::Held => {
                self.send(Event::Release(row))
            }
            (Stroke::Repeat, _, Some(row)) if keyboard == Keyboard::Held => {
                self.send(Event::Repeat(row))
            }
            (Stroke::Release, ..) => {}
            _ if keyboard == Keyboard::Raw => self.send(Event::Key(key)),
            (_, Key::Char(c), None)
                if !is_text(c)
                    && let Some(keys) = key.parts() =>
            {
                keys.into_iter().for_each(|key| self.on_key(key, stroke))
            }
            (_, Key::Char(c), _) if row.is_none() || is_text(c) => self.send(Event::Char(c)),
            (.., Some(row)) => self.act(row),
            (.., None) => self.send(Event::Key(key)),
        }
    }

    fn on_mouse(&mut self, gesture: Gesture, position: Position) {
        let pointer = self.traces.spots.pointer(gesture, position);
        match pointer.clicked(chrome::FOOTER) {
            Some(row) => {
                self.act(row);
                if self.keyboard() == Keyboard::Held && self.cx.reports_releases {
                    self.send(Event::Release(row));
                }
            }
            None => self.send(Event::Pointer(pointer)),
        }
    }

    fn act(&mut self, row: usize) {
        let table = self.table();
        let Some(top) = self.stack.last() else { return };
        if row + 1 < table.len() {
            self.send(Event::Act(row));
        } else if self.shows_help() {
            self.follow(Flow::Pop);
        } else {
            self.follow(Flow::push(Help::new(&**top, &table, &self.cx.settings.keymap)));
        }
    }

    fn send(&mut self, event: Event<usize>) {
        if let Some(top) = self.stack.last_mut() {
            let flow = top.any_handle(event, &mut self.cx);
            self.follow(flow);
        }
    }

    fn follow(&mut self, flow: Flow) {
        let below_top = self.stack.len().saturating_sub(1).max(1);
        let (kept, pushed, reply) = match flow {
            Flow::Stay => return,
            Flow::Push(screen) => (self.stack.len(), Some(screen), None),
            Flow::Pop => (below_top, None, None),
            Flow::Reply(reply) => (below_top, None, Some(reply)),
            Flow::Replace(screen) => (below_top, Some(screen), None),
            Flow::Switch(screen) => (1, Some(screen), None),
            Flow::Home => (1, None, None),
            Flow::Start(game, source) => {
                let flow = launch::from_source(game, source, &mut self.cx);
                return self.follow(flow);
            }
            Flow::Quit => (0, None, None),
        };
        self.hide_top();
        // What was clickable belonged to the screen that is leaving.
        self.traces = Traces::default();
        self.stack.truncate(kept);
        self.stack.extend(pushed);
        if let Some(reply) = reply {
            reply.deliver();
            self.send(Event::Answered);
        }
        self.sync_visibility();
    }

    fn sync_visibility(&mut self) {
        if !self.focused || !fits(self.size) {
            self.hide_top();
        } else if !self.top_is_shown {
            self.top_is_shown = true;
            self.send(Event::Shown);
            // Its jobs may have finished while it was covered.
            self.send(Event::Tick);
        }
    }

    fn hide_top(&mut self) {
        self.held.clear();
        if std::mem::take(&mut self.top_is_shown)
            && let Some(top) = self.stack.last_mut()
        {
            let _ = top.any_handle(Event::Hidden, &mut self.cx);
        }
    }
}

fn fits(size: Size) -> bool {
    size.width >= MIN_SIZE.width && size.height >= MIN_SIZE.height
}
