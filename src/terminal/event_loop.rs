//! The one loop. It sleeps until there is input, news or a deadline, and draws only then.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crate::screen::input::{Finding, Input, Stroke};
use crate::shell::app::App;
use crate::terminal::{Features, Terminal};
use crate::text::texts;
use crate::ui::actions::{SUSPEND_KEY, common};

/// Input that piles up is taken in one go, but never for so long that the screen freezes.
const LONGEST_BATCH: Duration = Duration::from_millis(16);

texts! {
    NO_SHELL = "There is no shell to suspend to. Undo is {0}", "돌아갈 셸이 없어 멈출 수 없습니다. 되돌리기는 {0} 키입니다";
}

pub fn run(app: &mut App, terminal: &mut Terminal, inputs: &Receiver<Input>) -> io::Result<()> {
    let start = Instant::now();
    let result = pump(app, terminal, inputs, start);
    // However the loop ended, the game in front is saved.
    app.handle(Input::Quit, start.elapsed());
    result
}

fn pump(
    app: &mut App,
    terminal: &mut Terminal,
    inputs: &Receiver<Input>,
    start: Instant,
) -> io::Result<()> {
    terminal.ask_about_itself(!app.cx.look.ascii);
    // The first frame goes out before any screen starts to read from the disk.
    present(app, terminal)?;
    let mut next = Input::Wake;
    loop {
        let batch = Instant::now();
        let waiting = std::iter::from_fn(|| {
            (batch.elapsed() < LONGEST_BATCH).then(|| inputs.try_recv().ok())?
        });
        for input in std::iter::once(next).chain(waiting) {
            dispatch(app, terminal, input, start)?;
        }
        if app.deadline().is_some_and(|deadline| deadline <= start.elapsed()) {
            app.handle(Input::Wake, start.elapsed());
        }
        if !app.is_running() {
            return Ok(());
        }
        present(app, terminal)?;
        next = match app.deadline() {
            Some(deadline) => {
                inputs.recv_timeout(deadline.saturating_sub(start.elapsed())).unwrap_or(Input::Wake)
            }
            None => inputs.recv().unwrap_or(Input::Quit),
        };
    }
}

fn dispatch(
    app: &mut App,
    terminal: &mut Terminal,
    input: Input,
    start: Instant,
) -> io::Result<()> {
    let input = match input {
        Input::Key(key, Stroke::Press) if cfg!(unix) && key.normalized() == SUSPEND_KEY => {
            Input::Suspend
        }
        other => other,
    };
    match input {
        Input::Suspend => {
            app.handle(Input::Suspend, start.elapsed());
            app.cx.store.flush();
            let was_stopped = terminal.suspend()?;
            dispatch(app, terminal, Input::Continue, start)?;
            if !was_stopped {
                app.cx.refuse(NO_SHELL.with(&[&app.cx.key_label(&common::UNDO)]));
            }
            return Ok(());
        }
        Input::Continue => {
            terminal.take_over()?;
            app.handle(Input::Resize(terminal.size()), start.elapsed());
        }
        Input::Crash => return Err(io::Error::other("stopped by the fault above")),
        Input::Resize(size) => terminal.resize(size)?,
        // What has been drawn so far has spilt over its neighbours.
        Input::Found(Finding::WideSymbols) => terminal.resize(terminal.size())?,
        // A click means what is on the screen, so the screen must be up to date.
        Input::Mouse(..) => terminal.render(|buffer| app.draw(buffer)),
        _ => {}
    }
    app.handle(input, start.elapsed());
    Ok(())
}

fn present(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    if !terminal.is_ready() {
        return Ok(());
    }
    terminal.set_features(Features { mouse: app.wants_mouse(), releases: app.wants_releases() });
    terminal.render(|buffer| app.draw(buffer));
    if let Some(text) = app.cx.clipboard.take() {
        terminal.copy(&text)?;
    }
    let bell = app.take_bell();
    terminal.show(app.traces.caret, bell)
}
