//! An outside engine's command line, as a setting gives it.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::process::Command;

const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    file: PathBuf,
    arguments: Vec<String>,
}

impl Program {
    /// A file and its arguments, with quotes around any that holds a space. The file may go
    /// without them if it exists. No shell sees the line.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim();
        let ends = line.match_indices(char::is_whitespace).map(|(at, _)| at).chain([line.len()]);
        let mut readings = ends.rev().map(|end| (at_home(line[..end].trim_matches(QUOTES)), end));
        if let Some((file, end)) = readings.find(|(file, _)| file.is_file()) {
            return Some(Self { file, arguments: split(&line[end..]) });
        }
        let mut words = split(line).into_iter();
        let file = at_home(&words.next().filter(|file| !file.is_empty())?);
        Some(Self { file, arguments: words.collect() })
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.file);
        command.args(&self.arguments);
        command
    }

    /// What to call an engine that does not say.
    pub(super) fn name(&self) -> String {
        self.file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

impl Display for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.display().fmt(formatter)?;
        self.arguments.iter().try_for_each(|argument| write!(formatter, " {argument}"))
    }
}

fn at_home(file: &str) -> PathBuf {
    let inside = file.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    inside.unwrap_or_else(|| file.into())
}

/// A backslash is a plain character, as Windows paths need.
fn split(line: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for letter in line.chars() {
        match quote {
            Some(open) if letter == open => quote = None,
            None if letter.is_whitespace() => words.extend(word.take()),
            None if QUOTES.contains(&letter) => {
                quote = Some(letter);
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    words
}
