//! Runs the whole program without a terminal, on a clock that moves only when told.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use unicode_width::UnicodeWidthStr;

pub use crate::cli::run as run_in_terminal;
use crate::cli::{grammar, start};
use crate::screen::environment::Environment;
pub use crate::screen::input::{Input, Stroke};
use crate::shell::app::App;
pub use crate::shell::games::IDS as GAMES;
pub use crate::text::Lang;
use crate::ui::Look;
pub use crate::ui::key::Key;
pub use crate::ui::pointer::Gesture;
pub use crate::ui::theme::rgb::Rgb;
pub use crate::ui::theme::{Depth, Theme, ThemeName};

const DATE: &str = "2027-03-01";

pub struct Driver {
    app: App,
    news: Receiver<Input>,
    buffer: Buffer,
    now: Duration,
    /// Whether each step waits for the jobs that it started. On by default.
    pub waits_for_jobs: bool,
}

impl Driver {
    /// Starts `madang ARGUMENTS` at 80x24 on the first of March 2027, or gives its refusal.
    pub fn start(save_dir: &Path, arguments: &[&str]) -> Result<Self, String> {
        Self::start_on(DATE, save_dir, arguments)
    }

    /// `date` is such as `2027-03-01`, for noon, or `2027-03-01T22:00`.
    pub fn start_on(date: &str, save_dir: &Path, arguments: &[&str]) -> Result<Self, String> {
        let mut driver = Self::build(date, save_dir, arguments)?;
        driver.input(Input::Wake);
        Ok(driver)
    }

    /// Starts without waiting for the first jobs, or for any later ones.
    pub fn start_impatient(save_dir: &Path, arguments: &[&str]) -> Result<Self, String> {
        let mut driver = Self::build(DATE, save_dir, arguments)?;
        driver.waits_for_jobs = false;
        driver.input(Input::Wake);
        Ok(driver)
    }

    /// Starts in a window too small to play in, so that no opponent moves and no clock runs.
    pub fn start_still(save_dir: &Path, arguments: &[&str]) -> Result<Self, String> {
        let mut driver = Self::build(DATE, save_dir, arguments)?;
        driver.resize(1, 1).input(Input::Wake);
        Ok(driver)
    }

    fn build(date: &str, save_dir: &Path, arguments: &[&str]) -> Result<Self, String> {
        let start = || -> anyhow::Result<Self> {
            let program = ["madang", "--save-dir", &save_dir.to_string_lossy()].map(str::to_owned);
            let words = program.iter().map(String::as_str).chain(arguments.iter().copied());
            let matches = grammar::parse(words.map(Into::into).collect())?;
            let runs = count_run(save_dir);
            let time = if date.contains('T') { date.to_owned() } else { format!("{date}T12:00") };
            let time = time
                .parse::<jiff::civil::DateTime>()?
                .to_zoned_datetime(jiff::tz::TimeZone::UTC)?;
            let environment =
                Environment::pinned(time.checked_add(Duration::from_millis(runs))?, runs);
            let (sender, news) = mpsc::channel();
            let mut cx = start::context(&matches, environment, &sender)?;
            let stack = start::stack(&matches, &mut cx)?;
            let buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
            let app = App::new(cx, stack, buffer.area.as_size());
            Ok(Self { app, news, buffer, now: Duration::ZERO, waits_for_jobs: true })
        };
        start().map_err(|error| format!("{error:#}"))
    }

    /// Handles one input and draws the frame that follows.
    pub fn input(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now);
        while (self.waits_for_jobs && self.app.cx.jobs.join()) | (self.news.try_iter().count() > 0)
        {
            self.app.handle(Input::Wake, self.now);
        }
        self.app.draw(&mut self.buffer);
        self
    }

    /// Presses keys by name, such as `"Right Right Enter u Ctrl-C"`.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.stroke(name, Stroke::Press);
        }
        self
    }

    pub fn stroke(&mut self, name: &str, stroke: Stroke) -> &mut Self {
        let key = name.parse().unwrap_or_else(|_| panic!("no key is called {name:?}"));
        self.input(Input::Key(key, stroke))
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars()
            .fold(self, |driver, typed| driver.input(Input::Key(Key::Char(typed), Stroke::Press)))
    }

    /// Uses the mouse on something that was drawn with `Canvas::spot`.
    pub fn point(&mut self, gesture: Gesture, zone: &str, index: usize) -> &mut Self {
        let area = self
            .app
            .traces
            .spots
            .locate(zone, index)
            .unwrap_or_else(|| panic!("{zone} {index} is not on screen"));
        self.input(Input::Mouse(
            gesture,
            Position::new(area.x + area.width / 2, area.y + area.height / 2),
        ))
    }

    pub fn click(&mut self, zone: &str, index: usize) -> &mut Self {
        self.point(Gesture::Press, zone, index);
        self.input(Input::Mouse(
            Gesture::Release,
            self.app.traces.spots.locate(zone, index).unwrap_or_default().as_position(),
        ))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.input(Input::Resize(Size::new(columns, rows)))
    }

    /// Lets time pass, waking the program at each deadline on the way.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self
            .app
            .deadline()
            .map(|at| at.max(self.now + Duration::from_micros(100)))
            .filter(|at| *at <= end)
        {
            self.now = deadline;
            self.input(Input::Wake);
        }
        self.now = end;
        self
    }

    /// Lets time pass and wakes the program only at the end, as a slow machine would.
    pub fn stall(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.input(Input::Wake)
    }

    /// The frame as text.
    pub fn screen(&self) -> String {
        let mut text = String::new();
        for row in self.buffer.content.chunks(self.buffer.area.width.max(1).into()) {
            let (mut line, mut column) = (String::new(), 0);
            while let Some(cell) = row.get(column) {
                line.push_str(cell.symbol());
                column += cell.symbol().width().max(1);
            }
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    /// Draws the same moment with another look, and returns the look it had.
    pub fn restyle(&mut self, change: impl FnOnce(&mut Look)) -> Look {
        let before = self.app.cx.look;
        change(&mut self.app.cx.look);
        self.app.draw(&mut self.buffer);
        before
    }

    /// Draws the same moment at another size, without telling the program.
    pub fn frame_at(&mut self, columns: u16, rows: u16) -> (Buffer, Vec<String>) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.app.draw(&mut buffer);
        let cut_off = self.app.traces.cut_off.clone();
        self.app.draw(&mut self.buffer);
        (buffer, cut_off)
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    pub fn caret(&self) -> Option<Position> {
        self.app.traces.caret
    }

    /// How long the program would sleep without input.
    pub fn idle_for(&self) -> Option<Duration> {
        self.app.deadline().map(|deadline| deadline.saturating_sub(self.now))
    }

    /// Each action of the screen in front: its label, and the keys that lead to it.
    pub fn actions(&self) -> Vec<(String, Vec<Key>)> {
        let (table, cx) = (self.app.table(), &self.app.cx);
        let keys = |row: usize| {
            let bound = cx.settings.keymap.keys(table[row]).iter().copied();
            bound.filter(|key| cx.settings.keymap.resolve(&table, *key) == Some(row)).collect()
        };
        (0..table.len())
            .map(|row| (cx.look.say(&table[row].label).into_owned(), keys(row)))
            .collect()
    }

    pub fn rang_bell(&mut self) -> bool {
        self.app.take_bell()
    }

    pub fn take_clipboard(&mut self) -> Option<String> {
        self.app.cx.clipboard.take()
    }

    pub fn is_running(&self) -> bool {
        self.app.is_running()
    }

    /// Waits until everything has been written.
    pub fn flush(&mut self) -> &mut Self {
        self.app.cx.store.flush();
        self.input(Input::Wake)
    }
}

/// How many runs this folder has had: each is later than the last, and draws other seeds.
fn count_run(save_dir: &Path) -> u64 {
    static RUNS: Mutex<BTreeMap<PathBuf, u64>> = Mutex::new(BTreeMap::new());
    let mut runs = RUNS.lock().unwrap_or_else(PoisonError::into_inner);
    *runs.entry(save_dir.to_owned()).and_modify(|count| *count += 1).or_default()
}

/// Quits as Ctrl-C would.
impl Drop for Driver {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.app.handle(Input::Quit, self.now);
            self.app.cx.jobs.join();
            self.app.cx.store.flush();
        }
    }
}
