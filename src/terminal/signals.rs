//! Turns signals into input for the loop, which then saves before it obeys.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

use nix::sys::signal::{SaFlags, SigAction, SigHandler, SigSet, Signal, killpg, sigaction};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::screen::input::Input;

const HEARD_WITHIN: Duration = Duration::from_millis(150);

/// From now on signals wait to be read.
pub fn catch() -> io::Result<Signals> {
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])
}

pub fn watch(mut signals: Signals, inputs: Sender<Input>) {
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => inputs.send(Input::Suspend),
            SIGCONT => inputs.send(Input::Continue),
            SIGWINCH => inputs.send(Input::Resize(super::window_size())),
            // A file size limit then fails the write as a full disk would, instead of killing us.
            SIGXFSZ => Ok(()),
            _ => inputs.send(Input::Quit),
        })
    });
}

/// Does what Ctrl-Z does in any program, and says whether that stopped it: the whole job stops, a
/// wrapper script too, unless there is no shell to continue it. Then the system drops the signal.
#[allow(unsafe_code, reason = "signal-hook can only imitate this default, with SIGSTOP")]
pub fn stop() -> io::Result<bool> {
    let was_continued = Arc::new(AtomicBool::new(false));
    let watching = signal_hook::flag::register(SIGCONT, was_continued.clone())?;
    let default = SigAction::new(SigHandler::SigDfl, SaFlags::empty(), SigSet::empty());
    // SAFETY: the default action runs no code.
    let ours = unsafe { sigaction(Signal::SIGTSTP, &default) }?;
    let sent = killpg(nix::unistd::getpgrp(), Signal::SIGTSTP);
    // SAFETY: this is the very handler that signal-hook had installed.
    unsafe { sigaction(Signal::SIGTSTP, &ours) }?;
    // Any thread may be the one to hear SIGCONT, a moment after this one runs again.
    let woken = Instant::now();
    while !was_continued.load(Ordering::SeqCst) && woken.elapsed() < HEARD_WITHIN {
        thread::sleep(Duration::from_millis(1));
    }
    signal_hook::low_level::unregister(watching);
    sent?;
    Ok(was_continued.load(Ordering::SeqCst))
}
