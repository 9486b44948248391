//! The Windows console, which hands over whole events.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event};

use super::events;
use crate::screen::input::Input;
use crate::terminal::window_size;

#[derive(Default)]
pub struct Source {}

impl Source {
    /// `None` after a silence of `wait`.
    pub fn next(&mut self, wait: Option<Duration>) -> io::Result<Option<Input>> {
        while wait.map_or(Ok(true), event::poll)? {
            let input = match event::read()? {
                Event::Resize(..) => Some(Input::Resize(window_size())),
                other => events::translate(other),
            };
            if input.is_some() {
                return Ok(input);
            }
        }
        Ok(None)
    }
}
