//! The thread that does all writing. A newer write of a file replaces one that still waits, and
//! one that fails is tried again.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::locked;
use crate::text::Text;

const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone, PartialEq)]
pub struct Failure {
    pub file: PathBuf,
    pub cause: Text,
}

struct Task {
    file: PathBuf,
    write: Box<dyn Fn() -> Result<(), Text> + Send>,
}

#[derive(Default)]
struct Queue {
    waiting: Vec<Task>,
    failed: Vec<Task>,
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
    /// Until the first write, which starts the thread.
    wake: Mutex<Option<Box<dyn Fn() + Send>>>,
}

impl Writer {
    /// `wake` is called whenever the failures change.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        Self { shared: Arc::default(), wake: Mutex::new(Some(Box::new(wake))) }
    }

    pub fn submit(&self, file: PathBuf, write: impl Fn() -> Result<(), Text> + Send + 'static) {
        if let Some(wake) = locked(&self.wake).take() {
            let worker = Self { shared: self.shared.clone(), wake: Mutex::default() };
            thread::spawn(move || worker.work(wake));
        }
        let mut queue = self.queue();
        queue.failed.retain(|task| task.file != file);
        let task = Task { file, write: Box::new(write) };
        match queue.waiting.iter_mut().find(|waiting| waiting.file == task.file) {
            Some(waiting) => *waiting = task,
            None => queue.waiting.push(task),
        }
        self.shared.changed.notify_all();
    }

    /// Returns once every write has been tried, the failed ones again.
    pub fn flush(&self) {
        let mut queue = self.queue();
        queue.retry();
        self.shared.changed.notify_all();
        let has_work =
            |queue: &mut Queue| !queue.closed && (queue.busy || !queue.waiting.is_empty());
        drop(self.shared.changed.wait_while(queue, has_work));
    }

    pub fn failures(&self) -> Vec<Failure> {
        self.queue().failures.clone()
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        locked(&self.shared.queue)
    }

    fn work(&self, wake: impl Fn()) {
        while let Some(task) = self.next_task() {
            let result = (task.write)();
            let mut queue = self.queue();
            let before = queue.failures.clone();
            queue.finish(task, result);
            self.shared.changed.notify_all();
            if queue.failures != before {
                wake();
            }
        }
    }

    fn next_task(&self) -> Option<Task> {
        let is_idle = |queue: &mut Queue| queue.waiting.is_empty() && !queue.closed;
        let mut queue = self.queue();
        if queue.failed.is_empty() {
            queue = self
                .shared
                .changed
                .wait_while(queue, is_idle)
                .unwrap_or_else(PoisonError::into_inner);
        } else {
            let woken = self.shared.changed.wait_timeout_while(queue, RETRY_AFTER, is_idle);
            queue = woken.unwrap_or_else(PoisonError::into_inner).0;
            if queue.waiting.is_empty() {
                queue.retry();
            }
        }
        queue.busy = !queue.closed;
        queue.busy.then(|| queue.waiting.remove(0))
    }
}

impl Queue {
    fn retry(&mut self) {
        self.waiting.append(&mut self.failed);
    }

    fn finish(&mut self, task: Task, result: Result<(), Text>) {
        self.busy = false;
        self.failures.retain(|failure| failure.file != task.file);
        if let Err(cause) = result {
            self.failures.push(Failure { file: task.file.clone(), cause });
            if !self.waiting.iter().any(|newer| newer.file == task.file) {
                self.failed.push(task);
            }
        }
    }
}

/// Either end going away closes the queue, so that nobody waits for a thread that panicked.
impl Drop for Writer {
    fn drop(&mut self) {
        self.queue().closed = true;
        self.shared.changed.notify_all();
    }
}
