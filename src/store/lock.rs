//! Keeps two running copies from writing one file. The lock is a file of its own, because an
//! atomic write replaces the file that it would be on.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::files;
use crate::text::{Text, texts};

const TRIES: u32 = 100;
const PAUSE: Duration = Duration::from_millis(5);

texts! { BUSY = "another copy of Madang is writing it", "다른 마당 창이 이 파일을 쓰고 있습니다"; }

pub struct Lock {
    path: PathBuf,
    /// Whether its last holder was killed, and may have left a write half done.
    pub was_abandoned: bool,
    _file: File,
}

impl Lock {
    /// Waits a moment for a lock that is only ever held for one write.
    pub fn wait_for(path: PathBuf) -> Result<Self, Text> {
        for _ in 0..TRIES {
            match Self::try_take(path.clone()).map_err(files::cause)? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(PAUSE),
            }
        }
        Err(BUSY)
    }

    /// `None` if another copy holds it.
    pub fn try_take(path: PathBuf) -> io::Result<Option<Self>> {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        loop {
            let was_abandoned = path.exists();
            // Windows locks no file that is open only for appending.
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // Its last holder removed it between our opening and our locking.
                Ok(()) if is_unlinked(&file) => {}
                Err(TryLockError::Error(error)) if !has_no_locks(&error) => return Err(error),
                // On a file system without locks, saving matters more than the guard.
                Ok(()) | Err(TryLockError::Error(_)) => {
                    return Ok(Some(Self { path, was_abandoned, _file: file }));
                }
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if cfg!(unix) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn has_no_locks(error: &io::Error) -> bool {
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOLCK.raw_os_error()) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}

#[cfg(unix)]
fn is_unlinked(file: &File) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|metadata| metadata.nlink() == 0)
}

#[cfg(not(unix))]
fn is_unlinked(_: &File) -> bool {
    false
}
