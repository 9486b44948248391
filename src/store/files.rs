//! Reading and writing whole files: bounded, atomic, and with errors that name the cause.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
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
    serde_json::from_str(text).map_err(|error| {
        if text.trim().is_empty() {
            EMPTY
        } else if error.is_eof() {
            CUT_SHORT.with(&[&error.line()])
        } else {
            Text::plain(error)
        }
    })
}

/// Replaces the file whole or not at all, through any link and with the mode that it has. Makes its
/// folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Text> {
    write_copy(path, path, bytes)
}

/// Like [`write`], with the mode of `original`, so that the copy of a private file is private.
pub fn write_copy(path: &Path, original: &Path, bytes: &[u8]) -> Result<(), Text> {
    tighten(original);
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = AtomicWriteFile::open(behind_links(path))?;
        if let Ok(metadata) = original.metadata() {
            // Some file systems have no modes.
            let _ = file.set_permissions(metadata.permissions());
        }
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(cause)
}

/// Where `path` leads, even if nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let steps = std::iter::successors(Some(path.to_owned()), follow);
    steps.take(MOST_LINKS).last().unwrap_or_default()
}

/// Release 0.1 replaced a link by a file with the link's mode, which lets anybody write.
pub fn tighten(file: &Path) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let is_open_to_all =
            |found: fs::Metadata| found.is_file() && found.permissions().mode() & 0o777 == 0o777;
        if file.metadata().is_ok_and(is_open_to_all) {
            // Some file systems have no other mode.
            let _ = fs::set_permissions(file, fs::Permissions::from_mode(0o644));
        }
    }
    #[cfg(not(unix))]
    let _ = file;
}

/// Moves a file to another folder. A link still leads where it did.
pub fn relocate(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    #[cfg(unix)]
    if from.read_link().is_ok_and(|target| target.is_relative()) {
        std::os::unix::fs::symlink(from.canonicalize()?, to)?;
        return fs::remove_file(from);
    }
    fs::rename(from, to)
}

pub fn remove(file: &Path) -> Result<(), Text> {
    if file.exists() { fs::remove_file(file).map_err(cause) } else { Ok(()) }
}

/// The first of the numbered names that is free.
pub fn unused(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..u32::MAX).map(&numbered).find(|file| !file.exists()).unwrap_or_else(|| numbered(0))
}

/// Keeps a damaged file under a new name, which is returned. A link stays, and leads to nothing.
pub fn set_aside(file: &Path) -> Result<PathBuf, Text> {
    let real = behind_links(file);
    let kept = unused(|number| real.with_added_extension(format!("damaged-{number}")));
    fs::rename(real, &kept).map(|()| kept).map_err(cause)
}

/// Removes what [`write`] leaves beside `path` when the process is killed halfway.
pub fn remove_drafts(path: &Path) {
    let path = &behind_links(path);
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
