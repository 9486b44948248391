//! How a popup answers the screen that opened it, with the type of the answer checked.

use std::sync::{Arc, Mutex, PoisonError};

/// Where a screen receives answers of one type. It looks on [`super::Event::Answered`].
pub struct Inbox<T>(Arc<Mutex<Option<T>>>);

/// An answer, addressed to its inbox.
pub struct Reply(Box<dyn FnOnce()>);

impl<T: 'static> Inbox<T> {
    pub fn reply(&self, answer: T) -> Reply {
        let inbox = self.clone();
        Reply(Box::new(move || drop(inbox.swap(Some(answer)))))
    }

    pub fn take(&self) -> Option<T> {
        self.swap(None)
    }

    fn swap(&self, content: Option<T>) -> Option<T> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), content)
    }
}

impl<T> Default for Inbox<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T> Clone for Inbox<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl Reply {
    pub fn deliver(self) {
        self.0();
    }
}
