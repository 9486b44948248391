//! A running program that is spoken to in lines. It outlives neither its handle nor Madang.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const LONGEST_LINE: u64 = 16_384;

pub struct Process {
    child: Child,
    lines: Receiver<String>,
    #[cfg(unix)]
    _guard: Guard,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        let guard = Guard::over(&mut command)?;
        let mut child = command.spawn()?;
        let (sender, lines) = mpsc::sync_channel(256);
        if let Some(mut output) = child.stdout.take().map(BufReader::new) {
            thread::spawn(move || {
                let mut line = Vec::new();
                while let Ok(1..) = (&mut output).take(LONGEST_LINE).read_until(b'\n', &mut line)
                    && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
                {
                    line.clear();
                }
            });
        }
        Ok(Self {
            child,
            lines,
            #[cfg(unix)]
            _guard: guard,
        })
    }

    pub fn say(&mut self, line: &str) -> io::Result<()> {
        let input = self.child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        input.write_all(format!("{line}\n").as_bytes())
    }

    pub fn hear(&self, within: Duration) -> Result<String, RecvTimeoutError> {
        self.lines.recv_timeout(within)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Each fails only if the program is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A shell that kills its process group once its input closes, which happens even if Madang is
/// killed. The group holds the program, and any children that it has.
#[cfg(unix)]
struct Guard(Child);

#[cfg(unix)]
impl Guard {
    fn over(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
        let shell =
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        command.process_group(shell.id().cast_signed());
        Ok(Self(shell))
    }
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.0.wait();
    }
}
