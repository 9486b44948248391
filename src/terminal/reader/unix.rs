//! A Unix terminal, which sends bytes: keys, perhaps in pieces, and answers to our questions.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use termina::escape::csi::{Csi, Cursor};
use termina::escape::osc::{ColorOrQuery, Osc};
use termina::{Event, Parser};

use super::{PIECE_GAP, events};
use crate::screen::input::{Finding, Input};
use crate::terminal::output;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
/// A sequence that has stopped for this long never ends: Alt-] starts one, for example.
const LONGEST_GAP: Duration = Duration::from_millis(250);
const LONGEST_GAP_IN_PASTE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Source {
    parser: Parser,
    parsed: VecDeque<Input>,
    /// The last few bytes since an event was complete.
    unfinished: Vec<u8>,
    /// Later cursor reports are not answers: F3 with a modifier looks the same.
    knows_width: bool,
}

impl Source {
    /// `None` after a silence of `wait`.
    pub fn next(&mut self, wait: Option<Duration>) -> io::Result<Option<Input>> {
        while self.parsed.is_empty() {
            if self.unfinished.is_empty() || wait == Some(Duration::ZERO) {
                if !self.read(wait)? {
                    break;
                }
            } else {
                self.finish_sequence()?;
            }
        }
        Ok(self.parsed.pop_front())
    }

    fn finish_sequence(&mut self) -> io::Result<()> {
        if self.read(Some(PIECE_GAP))? {
            return Ok(());
        }
        self.end_escape();
        let gap = if self.unfinished == PASTE_START { LONGEST_GAP_IN_PASTE } else { LONGEST_GAP };
        if !self.unfinished.is_empty() && !self.read(Some(gap))? {
            (self.parser, self.unfinished) = Default::default();
        }
        Ok(())
    }

    /// Says whether anything came. A terminal that is gone is an error.
    fn read(&mut self, wait: Option<Duration>) -> io::Result<bool> {
        let (terminal, mut bytes) = (io::stdin(), [0; 4096]);
        let wait = wait.and_then(|wait| Timespec::try_from(wait).ok());
        let mut watched = [PollFd::new(&terminal, PollFlags::IN)];
        if retry_on_intr(|| poll(&mut watched, wait.as_ref()))? == 0 {
            return Ok(false);
        }
        match rustix::io::read(&terminal, &mut bytes) {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(length) => self.feed(&bytes[..length]),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(true)
    }

    fn feed(&mut self, piece: &[u8]) {
        for (index, byte) in piece.iter().copied().enumerate() {
            // Alt with a key comes in one piece, so this is Esc and then another key.
            if byte == ESC || (index == 0 && !b"[O]".contains(&byte)) {
                self.end_escape();
            }
            if self.unfinished != PASTE_START {
                if self.unfinished.len() == PASTE_START.len() {
                    self.unfinished.remove(0);
                }
                self.unfinished.push(byte);
            }
            self.parser.parse(&[byte], true);
            self.collect();
        }
    }

    /// Takes a lone ESC that is waiting for the Esc key.
    fn end_escape(&mut self) {
        self.parser.parse(&[], false);
        self.collect();
    }

    fn collect(&mut self) {
        while let Some(event) = self.parser.pop() {
            self.unfinished.clear();
            let input = self.translate(event);
            self.parsed.extend(input);
        }
    }

    fn translate(&mut self, event: Event) -> Option<Input> {
        let finding = match event {
            Event::Csi(Csi::Device(_)) => {
                output::take_receipt();
                self.knows_width = true;
                return None;
            }
            Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { col, .. })) => {
                let is_answer = !std::mem::replace(&mut self.knows_width, true);
                (is_answer && col.get() == 3).then_some(Finding::WideSymbols)?
            }
            Event::Osc(Osc::ChangeDynamicColors(_, colors)) => {
                let [ColorOrQuery::Color(color)] = colors[..] else { return None };
                let [red, green, blue] = [color.red, color.green, color.blue].map(u32::from);
                Finding::Background { is_light: 3 * red + 6 * green + blue > 10 * 128 }
            }
            other => return events::translate(other),
        };
        Some(Input::Found(finding))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use ratatui::layout::Position;

    use super::*;
    use crate::screen::input::Stroke;
    use crate::ui::key::Key;
    use crate::ui::pointer::Gesture;

    fn read<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Vec<Input> {
        let mut source = Source::default();
        pieces.into_iter().for_each(|piece| source.feed(piece));
        source.end_escape();
        source.parsed.into()
    }

    fn press(key: Key) -> Input {
        Input::Key(key, Stroke::Press)
    }

    #[test]
    fn a_sequence_is_the_same_in_pieces_of_any_size() {
        let sent = "\x1b[A\x1bOB\x1b[<0;3;4M가\x1b]11;rgb:ffff/ffff/dddd\x1b\\\x1b[200~a\x1b[201~";
        let expected = [
            press(Key::Up),
            press(Key::Down),
            Input::Mouse(Gesture::Press, Position::new(2, 3)),
            press(Key::Char('가')),
            Input::Found(Finding::Background { is_light: true }),
            Input::Paste("a".into()),
        ];
        for size in 1..sent.len() {
            assert_eq!(read(sent.as_bytes().chunks(size)), expected, "{size}");
        }
    }

    #[test]
    fn esc_is_not_swallowed_by_the_key_after_it() {
        let pieces = ["\x1b", "u", "\x1b\x1b\x1b[A", "\x1b"].map(str::as_bytes);
        let keys = [Key::Esc, Key::Char('u'), Key::Esc, Key::Esc, Key::Up, Key::Esc];
        assert_eq!(read(pieces), keys.map(press));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000)
        })]

        #[test]
        fn no_noise_panics_or_makes_more_keys_than_bytes(
            noise in r"(\x1b[\[\]OP]?[<?M]?([0-9]{1,3};|0;|[ :\x07가]){0,3}[0-9]?[MmRu~cyA\\]){1,4}"
        ) {
            prop_assert!(read([noise.as_bytes()]).len() <= noise.len());
        }
    }
}
