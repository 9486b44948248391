//! Picks a puzzle from a Lichess puzzle file, reading only as far as it must and keeping little.

use std::io::{BufRead, Read};
use std::path::Path;

use csv::ByteRecord;

use super::generator::tactics::{NEAR, Wish};
use super::rules::{Position, Row, Tactic};
use crate::kit::cancel::Cancel;
use crate::store::files::{self, MEGABYTE};
use crate::store::packed;
use crate::text::{Text, decode, texts};

const LARGEST: u64 = 4000 * MEGABYTE;
const LONGEST_ROW: u64 = 1 << 16;
/// The reading stops with so many puzzles to choose from, or with one after so many rows.
const ENOUGH_PUZZLES: usize = 20;
const ENOUGH_ROWS: u64 = 20_000;
const UNRATED: u16 = 1500;

texts! {
    pub NOT_PUZZLES = "it is no Lichess puzzle file, which has the columns FEN and Moves",
        "FEN과 Moves 열이 있는 Lichess 퍼즐 파일이 아닙니다";
    EMPTY = "the file holds no puzzle", "파일에 퍼즐이 없습니다";
    NO_SUCH_MOTIF = "no puzzle in the file has the theme {0}", "파일에 {0} 테마의 퍼즐이 없습니다";
    IN_ROW = "row {0}: {1}", "{0}행: {1}";
    TOO_LONG = "it is longer than 64 KB, or a quotation mark is not closed",
        "64KB보다 길거나 따옴표가 닫히지 않았습니다";
    BAD_RATING = "the rating is not a number", "레이팅이 숫자가 아닙니다";
}

/// Where the columns are.
struct Layout {
    delimiter: u8,
    /// Lines before the first puzzle, less the blank ones.
    heading: u64,
    fen: usize,
    moves: usize,
    rating: Option<usize>,
    themes: Option<usize>,
}

impl Layout {
    /// A file without a heading, as `grep` leaves it, has Lichess's order.
    fn of(start: &str) -> Option<Self> {
        let is_remark = |line: &str| line.starts_with('#') || line.starts_with("sep=");
        let lines = start.split(['\n', '\r']).filter(|line| !line.is_empty());
        let (skipped, first) =
            (0..).zip(lines).find(|(_, line)| !is_remark(line) && !line.trim().is_empty())?;
        b",;\t".iter().find_map(|&delimiter| {
            let fields = first.split(char::from(delimiter));
            let fields: Vec<&str> = fields.map(|field| field.trim_matches([' ', '"'])).collect();
            let column = |name| fields.iter().position(|field| field.eq_ignore_ascii_case(name));
            if let (Some(fen), Some(moves)) = (column("FEN"), column("Moves")) {
                let (rating, themes) = (column("Rating"), column("Themes"));
                return Some(Self { delimiter, heading: skipped + 1, fen, moves, rating, themes });
            }
            Position::from_fen(fields.get(1)?, false).ok()?;
            let (rating, themes) = (Some(3), Some(7));
            Some(Self { delimiter, heading: skipped, fen: 1, moves: 2, rating, themes })
        })
    }
}

pub fn is_puzzles(start: &str) -> bool {
    Layout::of(start).is_some()
}

pub struct Picked {
    pub tactic: Tactic,
    /// The first fault among the rows that were looked at.
    pub warning: Option<Text>,
}

/// A puzzle that has been seen is picked only if there is no other.
pub fn pick(
    file: &Path,
    wish: Wish,
    is_seen: &dyn Fn(&Tactic) -> bool,
    cancel: Cancel,
) -> Result<Picked, Text> {
    let mut input = decode::Stream::new(packed::open(file, LARGEST)?);
    let start = String::from_utf8_lossy(input.fill_buf().map_err(files::cause)?);
    let layout =
        Layout::of(&start).ok_or(if start.trim().is_empty() { EMPTY } else { NOT_PUZZLES })?;
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(layout.delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(input.take(0));
    let mut shortlist = Shortlist { wish, is_seen, near: Vec::new(), next_best: None };
    let (mut record, mut warning) = (ByteRecord::new(), None);
    for row in (1..).take_while(|_| !cancel.is_set()) {
        reader.get_mut().set_limit(LONGEST_ROW);
        let (fault, goes_on) = match reader.read_byte_record(&mut record) {
            _ if reader.get_ref().limit() == 0 => (Some(TOO_LONG), false),
            Ok(false) => break,
            Ok(true) if row <= layout.heading => continue,
            Ok(true) => (shortlist.consider(&record, &layout).err(), !shortlist.is_done(row)),
            Err(error) => match error.into_kind() {
                csv::ErrorKind::Io(error) => (Some(files::cause(error)), false),
                _ => (Some(NOT_PUZZLES), false),
            },
        };
        warning = warning.or_else(|| Some(IN_ROW.with(&[&row, &fault?])));
        if !goes_on {
            break;
        }
    }
    let lack = wish.motif.map_or(EMPTY, |motif| NO_SUCH_MOTIF.with(&[&motif.tag()]));
    match shortlist.choice() {
        Some(tactic) => Ok(Picked { tactic, warning }),
        None => Err(warning.unwrap_or(lack)),
    }
}

struct Shortlist<'a> {
    wish: Wish,
    is_seen: &'a dyn Fn(&Tactic) -> bool,
    /// New to the player, and near the rating.
    near: Vec<Tactic>,
    /// With whether it has been seen, and how far off its rating is.
    next_best: Option<((bool, u16), Tactic)>,
}

impl Shortlist<'_> {
    /// The moves of a row are checked only if it could be chosen.
    fn consider(&mut self, record: &ByteRecord, layout: &Layout) -> Result<(), Text> {
        let field = |column: Option<usize>| {
            let bytes = column.and_then(|column| record.get(column)).unwrap_or_default();
            str::from_utf8(bytes).unwrap_or_default().trim()
        };
        if record.as_slice().trim_ascii().is_empty() {
            return Ok(());
        }
        let rating = match field(layout.rating) {
            "" => UNRATED,
            written => written.parse::<f32>().map_err(|_| BAD_RATING)? as u16,
        };
        let themes = field(layout.themes);
        let Some(distance) = self.wish.distance(rating, themes) else { return Ok(()) };
        let beats = |cost| self.next_best.as_ref().is_none_or(|(best, _)| cost < *best);
        if distance > NEAR && !beats((false, distance)) {
            return Ok(());
        }
        let [fen, moves] = [layout.fen, layout.moves].map(|column| field(Some(column)).to_owned());
        let tactic = Tactic::try_from(Row { fen, moves, rating, themes: themes.to_owned() })?;
        match ((self.is_seen)(&tactic), distance) {
            (false, ..=NEAR) => self.near.push(tactic),
            (is_seen, _) => {
                // Repeats come in any order, or the nearest would come for ever.
                let shuffled = (tactic.id() ^ self.wish.seed) as u16;
                let cost = (is_seen, if is_seen { shuffled } else { distance });
                if beats(cost) {
                    self.next_best = Some((cost, tactic));
                }
            }
        }
        Ok(())
    }

    fn is_done(&self, rows: u64) -> bool {
        self.near.len() >= if rows < ENOUGH_ROWS { ENOUGH_PUZZLES } else { 1 }
    }

    fn choice(self) -> Option<Tactic> {
        let place = self.wish.place(self.near.len());
        self.near.into_iter().nth(place).or(self.next_best.map(|(_, tactic)| tactic))
    }
}
