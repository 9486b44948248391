//! Turns signals and a hang-up into input for the loop, which then saves before it obeys.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::screen::input::Input;

/// From now on signals wait to be read.
pub fn catch() -> io::Result<Signals> {
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])
}

pub fn watch(mut signals: Signals, inputs: &Sender<Input>) {
    let sender = inputs.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => sender.send(Input::Suspend),
            SIGCONT => sender.send(Input::Continue),
            // A file size limit then fails the write as a full disk would, instead of killing us.
            SIGXFSZ => Ok(()),
            _ => sender.send(Input::Quit),
        })
    });
    let sender = inputs.clone();
    thread::spawn(move || has_hung_up().then(|| sender.send(Input::Quit)));
}

/// Blocks until the terminal is gone. No SIGHUP comes if it was not our controlling terminal.
fn has_hung_up() -> bool {
    let terminal = io::stdout();
    let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0].revents().contains(PollFlags::HUP)
}

/// Stops the process, and returns when it is continued. SIGTSTP would only reach our own handler.
pub fn stop() -> io::Result<()> {
    signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)
}
