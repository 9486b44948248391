//! What a screen is: it draws, takes events, and says where the player goes next.

mod capabilities;
pub mod chooser;
pub mod context;
pub mod dialog;
pub mod environment;
pub mod export;
pub mod form_view;
pub mod input;
pub mod jobs;
pub mod labels;
pub mod loading;
pub mod notices;
pub mod preferences;
mod reply;
pub mod speaker;
pub mod text_input;

use std::any::Any;
use std::time::Duration;

use context::Context;
use ratatui::layout::Rect;
pub use reply::{Inbox, Reply};

use crate::text::Text;
use crate::ui::actions::{Action, Binding, Prompt};
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;
use crate::ui::key::Key;
use crate::ui::pointer::Pointer;

pub enum Event<A> {
    Act(A),
    /// A key is still down. Only for [`Keyboard::Held`], from terminals that tell; the others
    /// send `Act` again.
    Repeat(A),
    /// A key came up. Only for [`Keyboard::Held`], from terminals that tell.
    Release(A),
    /// A character that the screen asked for, or that no action is bound to.
    Char(char),
    /// A key that is bound to nothing, or any key for [`Keyboard::Raw`].
    Key(Key),
    Paste(String),
    Pointer(Pointer),
    /// The screen's deadline has come or a job has news. It may also come for no reason.
    Tick,
    /// The screen is in front of the player now.
    Shown,
    /// It no longer is: covered, closed, out of focus, suspended, or the window is too small.
    Hidden,
    /// The screen above closed with an answer, which is now in the [`Inbox`] it was made for.
    Answered,
}

impl<A> Event<A> {
    pub fn map<B>(self, convert: impl FnOnce(A) -> Option<B>) -> Option<Event<B>> {
        Some(match self {
            Self::Act(action) => Event::Act(convert(action)?),
            Self::Repeat(action) => Event::Repeat(convert(action)?),
            Self::Release(action) => Event::Release(convert(action)?),
            Self::Char(c) => Event::Char(c),
            Self::Key(key) => Event::Key(key),
            Self::Paste(text) => Event::Paste(text),
            Self::Pointer(pointer) => Event::Pointer(pointer),
            Self::Tick => Event::Tick,
            Self::Shown => Event::Shown,
            Self::Hidden => Event::Hidden,
            Self::Answered => Event::Answered,
        })
    }
}

#[must_use]
pub enum Flow {
    Stay,
    Push(Box<dyn AnyScreen>),
    Pop,
    /// Pops, and hands an answer to the screen below.
    Reply(Reply),
    Replace(Box<dyn AnyScreen>),
    /// Closes everything above the menu, then opens this.
    Switch(Box<dyn AnyScreen>),
    /// Closes everything above the menu.
    Home,
    /// Has the shell start the game with this id.
    Start(&'static str, Source),
    Quit,
}

/// Where a game that a screen starts comes from.
pub enum Source {
    /// A new deal, with these options over the last-used ones.
    Options(Values),
    /// The `state` of a save, such as a game from a file.
    State(String),
    /// The same, opened over the screen in front. Esc leads back, and it is saved only if changed.
    Visit(String),
}

impl Flow {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// How a screen wants its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Typed,
    /// With repeats and releases, where the terminal has them.
    Held,
    /// Every key as it is, for rebinding.
    Raw,
}

pub trait Screen: 'static {
    type Action: Action;

    /// For the title bar. A popup leaves that to the screen below.
    fn title(&self) -> Text;

    /// `area` is the window less the title bar and the footer: at least 80 by 22.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context);

    /// What `Hidden` returns is ignored.
    fn handle(&mut self, event: Event<Self::Action>, cx: &mut Context) -> Flow;

    /// The keys that matter now, most important first. Help is added by the shell.
    fn footer(&self) -> Vec<Prompt<Self::Action>>;

    /// The right end of the title bar.
    fn status(&self, _cx: &Context) -> Vec<Text> {
        Vec::new()
    }

    /// What the help page says above the keys.
    fn about(&self) -> &'static [Text] {
        &[]
    }

    /// What it says of an action, whose binding has the `usual` label. `None` leaves it out.
    fn explain(&self, _action: Self::Action, usual: Text) -> Option<Text> {
        Some(usual)
    }

    /// When, on the clock of [`Context::now`], the screen next wants a `Tick`.
    fn deadline(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Whether this character is text just now, even if an action is bound to it.
    fn wants_char(&self, _typed: char) -> bool {
        false
    }

    /// Whether a paste may be a whole document, and not just a line.
    fn takes_documents(&self) -> bool {
        false
    }

    fn keyboard(&self) -> Keyboard {
        Keyboard::Typed
    }

    /// A popup is drawn over the screen below.
    fn is_popup(&self) -> bool {
        false
    }
}

/// A [`Screen`] as the stack holds it, with actions as rows of its table.
pub trait AnyScreen: Any {
    fn bindings(&self) -> Vec<&'static Binding>;
    fn any_title(&self) -> Text;
    fn any_draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context);
    fn any_handle(&mut self, event: Event<usize>, cx: &mut Context) -> Flow;
    fn any_footer(&self) -> Vec<Prompt<usize>>;
    fn any_status(&self, cx: &Context) -> Vec<Text>;
    fn any_about(&self) -> &'static [Text];
    fn any_explain(&self, row: usize, usual: Text) -> Option<Text>;
    fn any_deadline(&self, cx: &Context) -> Option<Duration>;
    fn any_wants_char(&self, typed: char) -> bool;
    fn any_takes_documents(&self) -> bool;
    fn any_keyboard(&self) -> Keyboard;
    fn any_is_popup(&self) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn bindings(&self) -> Vec<&'static Binding> {
        S::Action::bindings()
    }

    fn any_title(&self) -> Text {
        self.title()
    }

    fn any_draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        self.draw(canvas, area, cx);
    }

    fn any_handle(&mut self, event: Event<usize>, cx: &mut Context) -> Flow {
        let event = event.map(|row| S::Action::table().get(row).map(|(action, _)| *action));
        event.map_or(Flow::Stay, |event| self.handle(event, cx))
    }

    fn any_footer(&self) -> Vec<Prompt<usize>> {
        let table = S::Action::table();
        let row = |wanted| table.iter().position(|(action, _)| *action == wanted);
        self.footer().into_iter().map(|prompt| prompt.map(row)).collect()
    }

    fn any_status(&self, cx: &Context) -> Vec<Text> {
        self.status(cx)
    }

    fn any_about(&self) -> &'static [Text] {
        self.about()
    }

    fn any_explain(&self, row: usize, usual: Text) -> Option<Text> {
        match S::Action::table().get(row) {
            Some((action, _)) => self.explain(*action, usual),
            None => Some(usual),
        }
    }

    fn any_deadline(&self, cx: &Context) -> Option<Duration> {
        self.deadline(cx)
    }

    fn any_wants_char(&self, typed: char) -> bool {
        self.wants_char(typed)
    }

    fn any_takes_documents(&self) -> bool {
        self.takes_documents()
    }

    fn any_keyboard(&self) -> Keyboard {
        self.keyboard()
    }

    fn any_is_popup(&self) -> bool {
        self.is_popup()
    }
}
