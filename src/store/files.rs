//! Reading and writing whole files: bounded, atomic, and with errors that name the cause.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;

use crate::text::{Text, decode, texts};

pub const MEGABYTE: u64 = 1_000_000;

static HAS_READ_STANDARD_INPUT: AtomicBool = AtomicBool::new(false);

texts! {
    TOO_LARGE = "the file is larger than the limit of {0} MB", "파일이 한도인 {0}MB보다 큽니다";
    MISSING = "there is no such file", "파일이 없습니다";
    FOLDER = "it is a folder", "파일이 아니라 폴더입니다";
    DENIED = "permission denied", "권한이 없습니다";
    DISK_FULL = "the disk is full", "디스크가 가득 찼습니다";
    READ_ONLY = "the disk is read-only", "읽기 전용 디스크입니다";
    BLOCKED = "a file is in the folder's place", "폴더 자리에 파일이 있습니다";
    pub EMPTY = "the file is empty", "빈 파일입니다";
    CUT_SHORT = "the file is cut short at line {0}", "파일이 {0}행에서 끊겼습니다";
}

/// Why a file operation failed, in the player's language where the cause is a common one.
pub fn cause(error: io::Error) -> Text {
    match error.kind() {
        io::ErrorKind::NotFound => MISSING,
        io::ErrorKind::IsADirectory => FOLDER,
        io::ErrorKind::PermissionDenied => DENIED,
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => DISK_FULL,
        io::ErrorKind::ReadOnlyFilesystem => READ_ONLY,
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => BLOCKED,
        _ => error.downcast().unwrap_or_else(Text::plain),
    }
}

/// Puts the file's name before the cause.
pub fn named(path: &Path, cause: Text) -> Text {
    Text::join(&[Text::plain(path.display()), cause], ": ")
}

pub fn is_standard_input(path: &Path) -> bool {
    ["-", "/dev/stdin"].iter().any(|name| path == Path::new(name))
}

/// Opens a file, a pipe or `-`, and refuses a file of more than `limit` bytes. Errors give the
/// cause only; see [`named`].
pub fn open(path: &Path, limit: u64) -> Result<File, Text> {
    let file = if is_standard_input(path) { standard_input() } else { File::open(path) };
    let file = file.map_err(cause)?;
    check_length(length(&file), limit).map(|()| file)
}

pub fn has_read_standard_input() -> bool {
    HAS_READ_STANDARD_INPUT.load(Ordering::Relaxed)
}

fn standard_input() -> io::Result<File> {
    HAS_READ_STANDARD_INPUT.store(true, Ordering::Relaxed);
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    owned.map(File::from)
}

/// Zero for a pipe.
fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn check_length(length: u64, limit: u64) -> Result<(), Text> {
    if length > limit { Err(TOO_LARGE.with(&[&(limit / MEGABYTE)])) } else { Ok(()) }
}

/// Reads at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Text> {
    let file = open(path, limit)?;
    let mut bytes = Vec::with_capacity(length(&file).min(limit) as usize);
    // A pipe has no length, so the limit holds while reading too.
    file.take(limit + 1).read_to_end(&mut bytes).map_err(cause)?;
    check_length(bytes.len() as u64, limit).map(|()| bytes)
}

/// Reads text in whatever encoding it was saved.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Text> {
    read(path, limit).map(decode::text)
}

/// Copies a pipe of at most `limit` bytes into a file.
pub fn spool(pipe: &Path, file: &Path, limit: u64) -> Result<(), Text> {
    let (pipe, mut file) = (open(pipe, limit)?, File::create(file).map_err(cause)?);
    check_length(io::copy(&mut pipe.take(limit + 1), &mut file).map_err(cause)?, limit)
}

pub fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, Text> {
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true if text.trim().is_empty() => EMPTY,
        true => CUT_SHORT.with(&[&error.line()]),
        false => Text::plain(error),
    })
}

/// Replaces the file whole or not at all, and makes its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Text> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(cause)
}

/// Removes what [`write`] leaves beside `path` when the process is killed halfway.
pub fn remove_drafts(path: &Path) {
    let prefix = format!(".{}.", path.file_name().unwrap_or_default().display());
    let is_draft = |name: &str| {
        let suffix = name.strip_prefix(&prefix).unwrap_or_default();
        suffix.len() == 6 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    for entry in fs::read_dir(path.parent().unwrap_or(path)).into_iter().flatten().flatten() {
        if is_draft(&entry.file_name().to_string_lossy()) {
            // A draft that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}
