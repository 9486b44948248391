//! Writes to the terminal on a thread of its own, so that a stalled one holds up nothing else.
//! It is global, so that a panic on any thread can give the terminal back.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::screen::input::Input;

/// Asks what kind of terminal it is. The answer proves that all before it has arrived, which a
/// finished write does not: SSH alone buffers megabytes.
const ASK_FOR_RECEIPT: &[u8] = b"\x1b[c";
const BYTES_PER_RECEIPT: usize = 16_384;
/// No frame is drawn while so many receipts are due.
const MOST_RECEIPTS_DUE: u32 = 3;
/// How long after a question the way out waits for its answer, which the shell would get else.
const ANSWER_TIME: Duration = Duration::from_millis(300);
/// A terminal that takes nothing for this long is stalled.
const PATIENCE: Duration = Duration::from_secs(1);
const CHUNK: usize = 4096;

struct State {
    waiting: Vec<u8>,
    is_writing: bool,
    /// The last write is still far from the screen.
    is_behind: bool,
    owes_frame: bool,
    chunks_written: u64,
    bytes_since_asking: usize,
    asked_at: Option<Instant>,
    receipts_due: u32,
    gives_receipts: bool,
}

static STATE: Mutex<State> = Mutex::new(State {
    waiting: Vec::new(),
    is_writing: false,
    is_behind: false,
    owes_frame: false,
    chunks_written: 0,
    bytes_since_asking: 0,
    asked_at: None,
    receipts_due: 0,
    gives_receipts: false,
});
static CHANGED: Condvar = Condvar::new();

type Guard = MutexGuard<'static, State>;

impl State {
    fn has_unwritten(&self) -> bool {
        self.is_writing || !self.waiting.is_empty()
    }
}

fn state() -> Guard {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn wait_while(state: Guard, most: Duration, condition: impl Fn(&State) -> bool) -> Guard {
    let woken = CHANGED.wait_timeout_while(state, most, |state| condition(state));
    woken.unwrap_or_else(PoisonError::into_inner).0
}

pub fn start(inputs: Sender<Input>) {
    std::thread::spawn(move || {
        loop {
            if write_waiting().is_err() {
                let _ = inputs.send(Input::Quit);
            }
            if catch_up() {
                let _ = inputs.send(Input::Wake);
            }
        }
    });
}

fn write_waiting() -> io::Result<()> {
    let woken = CHANGED.wait_while(state(), |state| state.waiting.is_empty());
    let mut guard = woken.unwrap_or_else(PoisonError::into_inner);
    let bytes = std::mem::take(&mut guard.waiting);
    (guard.is_writing, guard.is_behind) = (true, true);
    drop(guard);
    let mut out = io::stdout().lock();
    bytes.chunks(CHUNK).try_for_each(|chunk| {
        out.write_all(chunk)?;
        state().chunks_written += 1;
        out.flush()
    })
}

/// Waits until the terminal is ready for a frame, and says whether one was dropped meanwhile.
fn catch_up() -> bool {
    let mut state = state();
    state.is_writing = false;
    CHANGED.notify_all();
    let lags = |state: &State| state.receipts_due >= MOST_RECEIPTS_DUE && state.waiting.is_empty();
    state = wait_while(state, PATIENCE, lags);
    // A receipt may get lost.
    state.receipts_due -= u32::from(lags(&state));
    state.is_behind = false;
    std::mem::take(&mut state.owes_frame)
}

/// Returns at once.
pub fn send(bytes: &[u8]) {
    state().waiting.extend(bytes);
    CHANGED.notify_all();
}

/// If not, the loop is woken when it is.
pub fn is_ready_for_frame() -> bool {
    let mut state = state();
    state.owes_frame = state.is_behind || state.has_unwritten();
    !state.owes_frame
}

/// Adds the question to a frame: to the first, and now and then if the terminal answers.
pub fn ask_for_receipt(frame: &mut Vec<u8>) {
    let mut state = state();
    state.bytes_since_asking += frame.len();
    let is_time = state.gives_receipts && state.bytes_since_asking >= BYTES_PER_RECEIPT;
    if cfg!(unix) && (is_time || state.asked_at.is_none()) {
        frame.extend(ASK_FOR_RECEIPT);
        state.receipts_due += 1;
        (state.bytes_since_asking, state.asked_at) = (0, Some(Instant::now()));
    }
}

#[cfg(unix)]
pub fn take_receipt() {
    let mut state = state();
    (state.receipts_due, state.gives_receipts) = (state.receipts_due.saturating_sub(1), true);
    CHANGED.notify_all();
}

/// Returns when all is written and answered, or when the terminal has stalled.
pub fn finish() {
    let (mut state, mut written) = (state(), None);
    while written.replace(state.chunks_written) != Some(state.chunks_written) {
        state = wait_while(state, PATIENCE, State::has_unwritten);
    }
    let since_asking = state.asked_at.map_or(ANSWER_TIME, |at| at.elapsed());
    let left =
        if state.gives_receipts { PATIENCE } else { ANSWER_TIME.saturating_sub(since_asking) };
    drop(wait_while(state, left, |state| state.receipts_due > 0 && !state.has_unwritten()));
}

/// Whether [`finish`] gave up, so that any other write to the terminal would block.
pub fn is_stalled() -> bool {
    state().has_unwritten()
}
