//! The thread that does all writing. A newer write of a file replaces one that still waits, and
//! one that fails is tried again.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::locked;
use super::news::News;
use crate::text::Text;

const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone, PartialEq)]
pub struct Failure {
    pub file: PathBuf,
    pub cause: Text,
}

struct Task {
    file: PathBuf,
    due: Instant,
    write: Box<dyn Fn() -> Result<(), Text> + Send>,
}

#[derive(Default)]
struct Queue {
    waiting: Vec<Task>,
    failures: Vec<Failure>,
    busy: bool,
    closed: bool,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

pub struct Writer {
    shared: Arc<Shared>,
    news: Arc<News>,
    /// The first write starts the thread.
    start: Once,
}

impl Writer {
    /// The loop is woken whenever the failures change.
    pub fn new(news: Arc<News>) -> Self {
        Self { shared: Arc::default(), news, start: Once::new() }
    }

    pub fn submit(&self, file: PathBuf, write: impl Fn() -> Result<(), Text> + Send + 'static) {
        self.submit_within(Duration::ZERO, file, write);
    }

    /// Writes after `delay`, or when the write that this one replaces was due, if that is sooner.
    pub fn submit_within(
        &self,
        delay: Duration,
        file: PathBuf,
        write: impl Fn() -> Result<(), Text> + Send + 'static,
    ) {
        self.start.call_once(|| {
            let worker =
                Self { shared: self.shared.clone(), news: self.news.clone(), start: Once::new() };
            thread::spawn(move || worker.work());
        });
        let mut queue = self.queue();
        let task = Task { file, due: Instant::now() + delay, write: Box::new(write) };
        match queue.waiting.iter_mut().find(|waiting| waiting.file == task.file) {
            Some(waiting) => *waiting = Task { due: task.due.min(waiting.due), ..task },
            None => queue.waiting.push(task),
        }
        self.shared.changed.notify_all();
    }

    /// Returns once every write has been tried, the delayed and the failed ones too.
    pub fn flush(&self) {
        let (mut queue, now) = (self.queue(), Instant::now());
        queue.waiting.iter_mut().for_each(|task| task.due = task.due.min(now));
        self.shared.changed.notify_all();
        let has_work = |queue: &mut Queue| {
            !queue.closed && (queue.busy || queue.waiting.iter().any(|task| task.due <= now))
        };
        drop(self.shared.changed.wait_while(queue, has_work));
    }

    pub fn failures(&self) -> Vec<Failure> {
        self.queue().failures.clone()
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        locked(&self.shared.queue)
    }

    fn work(&self) {
        while let Some(task) = self.next_task() {
            let (file, result) = (task.file.clone(), (task.write)());
            // A task holds the lock of its game, which must be free once a flush returns.
            let retry = result.is_err().then_some(task);
            let mut queue = self.queue();
            let before = queue.failures.clone();
            queue.finish(file, result, retry);
            self.shared.changed.notify_all();
            if queue.failures != before {
                (self.news.wake)();
            }
        }
    }

    fn next_task(&self) -> Option<Task> {
        let (mut queue, changed) = (self.queue(), &self.shared.changed);
        while !queue.closed {
            let dues = queue.waiting.iter().map(|task| task.due);
            queue = match dues.zip(0..).min() {
                Some((due, index)) if due <= Instant::now() => {
                    queue.busy = true;
                    return Some(queue.waiting.remove(index));
                }
                Some((due, _)) => {
                    let woken = changed.wait_timeout(queue, due - Instant::now());
                    woken.unwrap_or_else(PoisonError::into_inner).0
                }
                None => changed.wait(queue).unwrap_or_else(PoisonError::into_inner),
            };
        }
        None
    }
}

impl Queue {
    fn finish(&mut self, file: PathBuf, result: Result<(), Text>, retry: Option<Task>) {
        self.busy = false;
        self.failures.retain(|failure| failure.file != file);
        if !self.waiting.iter().any(|newer| newer.file == file) {
            let due = Instant::now() + RETRY_AFTER;
            self.waiting.extend(retry.map(|task| Task { due, ..task }));
        }
        self.failures.extend(result.err().map(|cause| Failure { file, cause }));
    }
}

/// Either end going away closes the queue, so that nobody waits for a thread that panicked.
impl Drop for Writer {
    fn drop(&mut self) {
        self.queue().closed = true;
        self.shared.changed.notify_all();
    }
}
