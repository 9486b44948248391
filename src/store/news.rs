//! What the store has to tell the player, from whichever thread finds it out.

use std::sync::Mutex;

use super::locked;
use crate::text::Text;

pub struct News {
    untold: Mutex<Vec<Text>>,
    /// Wakes the event loop.
    pub wake: Box<dyn Fn() + Send + Sync>,
}

impl News {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { untold: Mutex::default(), wake: Box::new(wake) }
    }

    pub fn post(&self, message: Text) {
        locked(&self.untold).push(message);
        (self.wake)();
    }

    pub fn take(&self) -> Vec<Text> {
        std::mem::take(&mut locked(&self.untold))
    }
}
