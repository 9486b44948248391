//! Background work, so that nothing slow ever stands between a key and its frame.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::input::Input;
use crate::kit::cancel::Cancel;

/// Deep enough for a game-tree search.
const STACK_BYTES: usize = 16 << 20;

/// Not a channel, whose code would be built again for every kind of news.
type Mailbox<T> = Arc<Mutex<VecDeque<T>>>;

/// A screen's end of a job. Poll it on every `Tick`; dropping it cancels the work.
pub struct Job<T> {
    results: Mailbox<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Job<T> {
    /// The next thing that the job reported or returned.
    pub fn poll(&self) -> Option<T> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner).pop_front()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// The worker's end of a job.
pub struct Worker<T> {
    results: Mailbox<T>,
    wake: Sender<Input>,
    is_dropped: Box<dyn Fn() -> bool + Send + Sync>,
}

impl<T> Worker<T> {
    /// Hands over progress or a partial result.
    pub fn report(&self, news: T) {
        if !self.cancel().is_set() {
            self.results.lock().unwrap_or_else(PoisonError::into_inner).push_back(news);
            // The loop is gone only when the program is ending.
            let _ = self.wake.send(Input::Wake);
        }
    }

    /// Set once nobody waits for the result. Long work looks at it often.
    pub fn cancel(&self) -> Cancel<'_> {
        Cancel::when(&*self.is_dropped)
    }
}

pub struct Jobs {
    wake: Sender<Input>,
    threads: Vec<JoinHandle<()>>,
}

impl Jobs {
    pub fn new(wake: Sender<Input>) -> Self {
        Self { wake, threads: Vec::new() }
    }

    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Worker<T>) -> T + Send + 'static,
    ) -> Job<T> {
        let (results, cancelled) = (Mailbox::default(), Arc::new(AtomicBool::new(false)));
        let flag = cancelled.clone();
        let is_dropped = Box::new(move || flag.load(Ordering::Relaxed));
        let worker = Worker { results: results.clone(), wake: self.wake.clone(), is_dropped };
        self.start(Box::new(move || worker.report(work(&worker))));
        Job { results, cancelled }
    }

    fn start(&mut self, work: Box<dyn FnOnce() + Send>) {
        self.threads.retain(|thread| !thread.is_finished());
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
        self.threads.push(thread.expect("the system has room for one more thread"));
    }

    /// Lets work that outlasts screens wake the loop.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let wake = self.wake.clone();
        move || drop(wake.send(Input::Wake))
    }

    pub fn are_done(&self) -> bool {
        self.threads.iter().all(JoinHandle::is_finished)
    }

    /// Waits for every job, passing on a panic in any. Says whether there were some.
    pub fn join(&mut self) -> bool {
        let any = !self.threads.is_empty();
        for thread in self.threads.drain(..) {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        any
    }
}
