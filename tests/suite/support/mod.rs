//! What the tests share.

pub mod screens;

use std::path::Path;
use std::process::{Command, Output};

use madang::driver::Driver;
use tempfile::TempDir;

/// A save directory that is removed afterwards. Declare it before the drivers that use it.
pub struct Home(TempDir);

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
    pub fn saves(&self) -> Vec<serde_json::Value> {
        serde_json::from_str(&self.stdout(&["saves", "--json"])).unwrap()
    }
}

#[track_caller]
pub fn assert_shows(driver: &Driver, text: &str) {
    let screen = driver.screen();
    assert!(screen.contains(text), "{text:?} is not on the screen:\n{screen}");
}
