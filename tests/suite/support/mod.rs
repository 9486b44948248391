//! What the tests share.

pub mod club;
#[cfg(unix)]
mod launcher;
pub mod mutation;
#[cfg(unix)]
pub mod pty;
pub mod screens;
pub mod starts;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use madang::driver::Driver;
pub use madang::driver::GAMES;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

/// A save directory that is removed afterwards. Declare it before the drivers that use it.
pub struct Home(TempDir);

impl AsRef<Path> for Home {
    fn as_ref(&self) -> &Path {
        self.path()
    }
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Starts the program, and closes the how-to-play card if it is up.
    pub fn play(&self, arguments: &[&str]) -> Driver {
        let mut driver = Driver::start(self.path(), arguments).unwrap();
        if driver.screen().contains("Press any key to start") {
            driver.keys("Enter");
        }
        driver
    }

    /// Why the program refuses to start.
    pub fn refusal(&self, arguments: &[&str]) -> String {
        Driver::start(self.path(), arguments).err().expect("the program started")
    }

    /// The real binary, with no terminal and an English locale.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_madang"));
        command.args(arguments).env("MADANG_SAVE_DIR", self.path()).env("LC_ALL", "C");
        command.env("MADANG_LISTEN", "127.0.0.1:0");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// The standard output of a command that must succeed.
    pub fn stdout(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// What `madang saves --json` lists.
    pub fn saves(&self) -> Vec<Value> {
        serde_json::from_str(&self.stdout(&["saves", "--json"])).unwrap()
    }

    /// The moves of each save. None may be damaged.
    pub fn moves(&self) -> Vec<u64> {
        self.saves()
            .iter()
            .map(|save| save["moves"].as_u64().unwrap_or_else(|| panic!("{save}")))
            .collect()
    }

    /// The latest save.
    pub fn save_file(&self) -> PathBuf {
        self.saves()[0]["path"].as_str().unwrap().into()
    }

    pub fn records(&self) -> Value {
        read_json(&self.path().join("records.json"))
    }
}

#[track_caller]
pub fn assert_shows(driver: &Driver, text: &str) {
    let screen = driver.screen();
    let is_shown = screen.contains(text) || last_panel(&screen).contains(text);
    assert!(is_shown, "{text:?} is not on the screen:\n{screen}");
}

/// The words of the rightmost frames in one line, however they were wrapped.
fn last_panel(screen: &str) -> String {
    let rows = screen.lines().filter_map(|row| row.rsplit('│').nth(1));
    rows.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

pub fn read_json(file: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

/// The game's own part of a save.
pub fn state_of(file: &Path) -> Value {
    read_json(file)["state"].take()
}

/// The released example of a game's save.
pub fn example(game: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("saves/format-1/{game}.json"))
}

/// Every example of every format.
pub fn examples() -> Vec<PathBuf> {
    let list = |folder: PathBuf| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let saves = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
    let formats = list(saves).filter(|folder| !folder.ends_with("club"));
    let mut files: Vec<_> = formats.flat_map(list).collect();
    files.sort();
    files
}

/// The same cases on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Moves down the list on screen to the row that starts with `label`.
pub fn select<'a>(driver: &'a mut Driver, label: &str) -> &'a mut Driver {
    for _ in 0..100 {
        if driver.screen().contains(&format!("▸ {label}")) {
            return driver;
        }
        driver.keys("Down");
    }
    panic!("no row is called {label:?}:\n{}", driver.screen());
}

/// Presses the button that starts with `label`.
pub fn press<'a>(driver: &'a mut Driver, label: &str) -> &'a mut Driver {
    let is_found = (0..20).any(|_| driver.keys("Right").screen().contains(&format!("[{label}")));
    assert!(is_found, "no button is called {label:?}:\n{}", driver.screen());
    driver.keys("Enter")
}

pub fn open_menu_item(home: &Home, label: &str) -> Driver {
    let mut driver = home.play(&[]);
    select(&mut driver, label).keys("Enter");
    driver
}

/// Drops every piece where it starts until none fits, and waits for the result.
pub fn lose_at_blocks(driver: &mut Driver) -> &mut Driver {
    let ended = (0..500).any(|_| driver.keys("Enter").screen().contains("Esc Result"));
    assert!(ended, "the game does not end:\n{}", driver.screen());
    driver.wait(1000).flush()
}
