//! Where bytes become text. encoding_rs reads a byte order mark, and chardetng names any other
//! encoding that is not UTF-8. Line ends are left as they are.

use std::borrow::Cow;
use std::io::{self, BufRead, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a stream is decoded at once.
const BLOCK: usize = 1 << 18;
/// The detector is slow, and long sure by the time it has seen this much.
const ENOUGH_EVIDENCE: usize = 1 << 16;

/// The text of a whole file, without its byte order mark.
pub fn text(bytes: Vec<u8>) -> String {
    if Encoding::for_bom(&bytes).is_some() {
        return UTF_8.decode(&bytes).0.into_owned();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        unmarked_utf16(bytes).unwrap_or_else(|| Lines::new().decode(bytes).into_owned())
    })
}

/// chardetng knows no UTF-16, the only text with zero bytes in it.
fn unmarked_utf16(bytes: &[u8]) -> Option<String> {
    if !bytes.contains(&0) {
        return None;
    }
    let readings = [UTF_16BE, UTF_16LE].map(|order| order.decode(bytes).0.into_owned());
    readings.into_iter().max_by_key(|text| text.bytes().filter(u8::is_ascii).count())
}

/// Decodes runs of whole lines, and learns their encoding on the way.
struct Lines {
    detector: EncodingDetector,
    evidence: usize,
}

impl Lines {
    fn new() -> Self {
        Self { detector: EncodingDetector::new(Iso2022JpDetection::Deny), evidence: 0 }
    }

    fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        if self.evidence < ENOUGH_EVIDENCE && str::from_utf8(bytes).is_err() {
            for line in lines().filter(|line| str::from_utf8(line).is_err()) {
                self.detector.feed(line, false);
                self.evidence += line.len();
                if self.evidence >= ENOUGH_EVIDENCE {
                    break;
                }
            }
        }
        let encoding = self.detector.guess(Some(b"kr"), Utf8Detection::Allow);
        let convert = |bytes| encoding.decode_without_bom_handling(bytes).0;
        // Game collections are joined from UTF-8 and Latin-1 files. CP949 cannot be told from
        // UTF-8 line by line: 체크 is valid as both.
        if encoding.is_single_byte() {
            lines()
                .map(|line| str::from_utf8(line).map_or_else(|_| convert(line), Cow::from))
                .collect::<String>()
                .into()
        } else {
            convert(bytes)
        }
    }
}

/// Any reader of text as UTF-8, in bounded memory, however late its first accent comes.
pub struct Stream<R> {
    input: R,
    /// What the input's byte order mark calls for, once its start is read.
    marked: Option<Option<Decoder>>,
    lines: Lines,
    undecoded: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
    has_ended: bool,
}

impl<R: Read> Stream<R> {
    pub fn new(input: R) -> Self {
        let (undecoded, decoded) = Default::default();
        Self { input, marked: None, lines: Lines::new(), undecoded, decoded, has_ended: false }
    }

    fn decode_block(&mut self) -> io::Result<()> {
        let bytes = &mut self.undecoded;
        self.has_ended = self.input.by_ref().take(BLOCK as u64).read_to_end(bytes)? < BLOCK;
        let marked = || Encoding::for_bom(bytes).map(|(encoding, _)| encoding.new_decoder());
        let (text, used) = if let Some(decoder) = self.marked.get_or_insert_with(marked) {
            let mut text = String::with_capacity(3 * bytes.len() + 16);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, self.has_ended);
            (text, used)
        } else {
            // No encoding has a space or a control code inside a character.
            let used = match bytes.iter().rposition(|byte| *byte <= b' ') {
                Some(gap) if !self.has_ended => gap + 1,
                _ => bytes.len(),
            };
            (self.lines.decode(&bytes[..used]).into_owned(), used)
        };
        bytes.drain(..used);
        self.decoded = Cursor::new(text.into_bytes());
        Ok(())
    }
}

impl<R: Read> BufRead for Stream<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.decoded.fill_buf()?.is_empty() && !self.has_ended {
            self.decode_block()?;
        }
        self.decoded.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.decoded.consume(amount);
    }
}

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.decoded.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[track_caller]
    fn assert_reads(bytes: &[u8], expected: &str) {
        let streamed = io::read_to_string(Stream::new(bytes)).unwrap();
        for read in [text(bytes.to_vec()), streamed] {
            assert!(read == expected, "it ends in {:?}", read.lines().last());
        }
    }

    #[test]
    fn a_few_letters_tell_the_encoding_however_late_they_come() {
        for (words, encoding) in [
            ("[White \"김\"]\n", EUC_KR),
            ("체크\n사과\n치타", EUC_KR),
            ("[White \"Hübner, Jürgen\"]\n", WINDOWS_1252),
            ("[White \"Ångström, Çelik\"]\n", WINDOWS_1252),
            ("[Event \"Турнир\"]\n\n1. e4 {хороший ход} *\n", WINDOWS_1251),
            ("[White \"김, Hübner\"]\n", UTF_8),
        ] {
            for plain_lines in [0, BLOCK / 3] {
                let whole = "1. e4 e5\n".repeat(plain_lines) + words;
                assert_reads(&encoding.encode(&whole).0, &whole);
            }
        }
    }

    #[test]
    fn no_character_is_split_between_blocks() {
        let whole = "가나다 😀라마\n".repeat(BLOCK / 10);
        let marked = format!("\u{feff}{whole}");
        assert_reads(whole.as_bytes(), &whole);
        assert_reads(marked.as_bytes(), &whole);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_reads(&marked.encode_utf16().flat_map(order).collect::<Vec<_>>(), &whole);
        }
    }

    #[test]
    fn files_joined_from_utf8_and_latin_1_keep_both() {
        assert_reads(&["Hübner\n".as_bytes(), b"J\xfcrgen\n"].concat(), "Hübner\nJürgen\n");
    }

    #[test]
    fn a_whole_file_may_be_utf16_without_a_mark() {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(text("가글\n".encode_utf16().flat_map(order).collect()), "가글\n");
        }
    }
}
