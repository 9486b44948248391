//! Hands WAV files to the system's own player, so that building needs no audio library.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::{score, synth};
use crate::store::files;
use crate::text::{Text, texts};
use crate::ui::cue::Cue;

const MOST_AT_ONCE: usize = 4;

/// Each program with its arguments, for a file. The first that works is kept.
const PROGRAMS: &[&[&str]] = if cfg!(target_os = "macos") {
    &[&["afplay"]]
} else if cfg!(windows) {
    &[&[
        "powershell",
        "-NoProfile",
        "-Command",
        "(New-Object Media.SoundPlayer $env:MADANG_SOUND).PlaySync()",
    ]]
} else {
    &[&["paplay", "--latency-msec=40"], &["pw-play"], &["aplay", "-q"]]
};

texts! {
    NO_PLAYER = "No sound: it needs {0}.", "소리를 내려면 {0} 프로그램이 필요합니다.";
    NO_DEVICE = "No sound: {0} found nothing to play on.", "{0}에서 소리를 낼 장치를 찾지 못했습니다.";
    NO_CACHE = "No sound: its files cannot be kept ({0}).", "소리 파일을 저장할 수 없습니다 ({0}).";
}

#[derive(Default)]
pub struct Player {
    program: Option<&'static [&'static str]>,
    files: HashMap<(Cue, u8), PathBuf>,
    playing: Vec<Child>,
}

impl Player {
    pub fn play(&mut self, cue: Cue, volume: u8) -> Result<(), Text> {
        let file =
            self.file(cue, volume).map_err(|error| NO_CACHE.with(&[&files::cause(error)]))?;
        self.playing.retain_mut(|child| {
            let Ok(Some(status)) = child.try_wait() else { return true };
            self.program.take_if(|_| !status.success());
            false
        });
        match self.program {
            Some(_) if self.playing.len() >= MOST_AT_ONCE => {}
            Some(program) => self.playing.extend(command(program, &file).spawn()),
            None => self.program = Some(find_program(&file)?),
        }
        Ok(())
    }

    fn file(&mut self, cue: Cue, volume: u8) -> io::Result<PathBuf> {
        if let Some(file) = self.files.get(&(cue, volume)) {
            return Ok(file.clone());
        }
        let folders =
            directories::ProjectDirs::from("", "", "madang").ok_or(io::ErrorKind::NotFound)?;
        let file = folders.cache_dir().join(format!("{cue:?}-{volume}.wav"));
        std::fs::create_dir_all(folders.cache_dir())?;
        std::fs::write(&file, synth::wav(&score::notes(cue), volume))?;
        self.files.insert((cue, volume), file.clone());
        Ok(file)
    }
}

/// Plays the file to its end with each program in turn, until one succeeds.
fn find_program(file: &Path) -> Result<&'static [&'static str], Text> {
    let names: Vec<&str> = PROGRAMS.iter().map(|program| program[0]).collect();
    let mut trouble = NO_PLAYER.with(&[&names.join(" / ")]);
    for program in PROGRAMS {
        match command(program, file).status() {
            Ok(status) if status.success() => return Ok(program),
            Ok(_) => trouble = NO_DEVICE.with(&[&program[0]]),
            Err(_) => {}
        }
    }
    Err(trouble)
}

fn command(program: &[&str], file: &Path) -> Command {
    let mut command = Command::new(program[0]);
    command.args(&program[1..]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // PowerShell would read a path among its arguments as code.
    if cfg!(windows) {
        command.env("MADANG_SOUND", file)
    } else {
        command.arg(file)
    };
    command
}
