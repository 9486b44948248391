//! Brings saves and records of earlier formats up to today's, in memory.

use std::borrow::Cow;

use serde_json::Value;

use super::files;
use crate::text::{Text, texts};

/// The version of saves, records and settings.
pub const FORMAT: u64 = STEPS.len() as u64 + 1;

/// The first leads from format 1 to 2. A released step is never changed.
const STEPS: &[Step] = &[
    // Format 2 only adds: kinds of games and of progress that format 1 would take for damage.
    Step { save: None, records: None },
];

texts! {
    NEWER = "a newer Madang wrote this (format {0}); update to open it",
        "더 새로운 마당이 저장한 파일입니다(형식 {0}). 업데이트하면 열 수 있습니다";
    NO_FORMAT = "\"format\" must be a whole number from 1 up", "\"format\"은 1 이상의 정수여야 합니다";
}

/// It must bear JSON of any shape: the file is checked only afterwards.
type Rewrite = fn(&mut Value);

/// What changes from one format to the next.
struct Step {
    save: Option<Rewrite>,
    records: Option<Rewrite>,
}

/// Refuses a format that cannot be read. Zero stands for none.
pub fn check(format: u64) -> Result<(), Text> {
    match format {
        0 => Err(NO_FORMAT),
        1..=FORMAT => Ok(()),
        newer => Err(NEWER.with(&[&newer])),
    }
}

pub fn save(text: &str, format: u64) -> Result<Cow<'_, str>, Text> {
    check(format).and_then(|()| climb(text, format, STEPS.iter().map(|step| step.save)))
}

pub fn records(text: &str, format: u64) -> Result<Cow<'_, str>, Text> {
    check(format).and_then(|()| climb(text, format, STEPS.iter().map(|step| step.records)))
}

/// Text that no step changes is not parsed, so errors keep their line numbers.
fn climb(
    text: &str,
    format: u64,
    chain: impl Iterator<Item = Option<Rewrite>>,
) -> Result<Cow<'_, str>, Text> {
    let mut rewrites = chain.skip(format as usize - 1).flatten().peekable();
    if rewrites.peek().is_none() {
        return Ok(text.into());
    }
    let mut json = files::parse_json(text)?;
    rewrites.for_each(|rewrite| rewrite(&mut json));
    Ok(json.to_string().into())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_file_takes_the_steps_after_its_own_format_in_order() {
        let chain: [Option<Rewrite>; 3] =
            [Some(|old| *old = json!([old, 2])), None, Some(|old| *old = json!([old, 4]))];
        let from = |format| climb(" 0", format, chain.into_iter()).unwrap();
        assert_eq!([1, 2, 3, 4].map(from), ["[[0,2],4]", "[0,4]", "[0,4]", " 0"]);
    }
}
