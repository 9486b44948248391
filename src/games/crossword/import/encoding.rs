//! Turns a file's bytes into text with plain line ends.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::games::crossword::hangul;

const SAMPLE_BYTES: usize = 1 << 16;

/// Zip files hold `.xlsx`, `.ods` and `.hwpx`; compound files hold `.xls` and `.hwp`.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub fn decode(bytes: &[u8]) -> String {
    // A byte order mark overrules the guess.
    let (text, ..) = guess(bytes).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `EUC_KR` is CP949, the superset that Korean Excel writes.
fn guess(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() && !bytes.contains(&0) {
        return UTF_8;
    }
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let strangeness = |encoding: &&'static Encoding| {
        let is_usual = |c: char| {
            hangul::is_syllable(c) || matches!(c, ' '..='~' | '\t' | '\r' | '\n' | 'ᄀ'..='ᇿ')
        };
        encoding.decode_without_bom_handling(sample).0.chars().filter(|c| !is_usual(*c)).count()
    };
    [UTF_8, EUC_KR, UTF_16LE, UTF_16BE].into_iter().min_by_key(strangeness).unwrap_or(UTF_8)
}
