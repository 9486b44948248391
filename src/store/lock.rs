//! Keeps two running copies from writing one file. The lock is a file of its own, because an
//! atomic write replaces the file that it would be on.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

pub struct Lock {
    path: PathBuf,
    /// Whether its last holder was killed, and may have left a write half done.
    pub was_abandoned: bool,
    _file: File,
}

impl Lock {
    /// `None` if another copy holds it.
    pub fn try_take(path: PathBuf) -> io::Result<Option<Self>> {
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        loop {
            let was_abandoned = path.exists();
            let file = File::options().create(true).append(true).open(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // Its last holder removed it between our opening and our locking.
                Ok(()) if is_unlinked(&file) => {}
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

#[cfg(unix)]
fn is_unlinked(file: &File) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|metadata| metadata.nlink() == 0)
}

#[cfg(not(unix))]
fn is_unlinked(_: &File) -> bool {
    false
}
