//! The games of a PGN file, to pick one from. The list grows while the file is being read.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Chess;
use crate::contract::{Opened, launch};
use crate::games::chess::pgn::{Broken, Record};
use crate::games::chess::pgn_file::{self, NO_GAMES};
use crate::games::chess::rules::{Color, Contest};
use crate::screen::context::Context;
use crate::screen::jobs::{Job, Worker};
use crate::screen::labels::{BACK, MOVE};
use crate::screen::{Event, Flow, Screen, loading};
use crate::text::{Text, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::list::{List, Motion};

const MOST_GAMES: usize = 200_000;
const LONGEST_NAME: usize = 40;
const REPORT_EVERY: Duration = Duration::from_millis(100);

texts! {
    GAMES = "{0} {0|game|games}", "대국 {0}개";
    BROKEN = "{0} broken", "오류 {0}개";
    READING = "Reading...", "읽는 중...";
    TOO_MANY = "The list stops at its limit of 200,000 games; split the file to see the rest",
        "목록 한도인 200,000개까지만 읽었습니다. 나머지는 파일을 나눠서 여세요";
    GONE = "that game is no longer in the file", "그 대국이 이제 파일에 없습니다";
    OPEN = "Open", "열기";
    RESULT = "Result", "결과";
    EVENT = "Date and event", "날짜와 대회";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

/// A game's columns, joined by line feeds so that a long list stays small, or what is wrong.
type Row = Result<Box<str>, Box<Text>>;

struct Batch {
    rows: Vec<Row>,
    is_last: bool,
    is_cut_short: bool,
}

struct Picker {
    file: PathBuf,
    rows: Vec<Row>,
    broken: usize,
    list: List,
    job: Option<Job<Batch>>,
    is_read: bool,
    is_cut_short: bool,
}

/// The only game of a file, or a list of its games.
pub fn open(file: &Path) -> Result<Opened<Chess>, Text> {
    let mut games = pgn_file::open(file)?;
    let first = games.next().ok_or(NO_GAMES)?;
    if !games.skip_game() {
        return load(first).map(Opened::Game);
    }
    let (file, list) = (file.to_owned(), List::default());
    let picker = Picker {
        file,
        rows: Vec::new(),
        broken: 0,
        list,
        job: None,
        is_read: false,
        is_cut_short: false,
    };
    Ok(Opened::Screen(Box::new(picker)))
}

fn load(game: Result<Record, Broken>) -> Result<Chess, Text> {
    Ok(Chess::new(Contest::recorded(game?)?))
}

fn read_rows(file: &Path, worker: &Worker<Batch>) -> Batch {
    let mut games = match pgn_file::open(file) {
        Ok(games) => games,
        Err(cause) => {
            return Batch { rows: vec![Err(cause.into())], is_last: true, is_cut_short: false };
        }
    };
    let (mut rows, mut reported) = (Vec::new(), Instant::now());
    for game in games.by_ref().take(MOST_GAMES).take_while(|_| !worker.cancel().is_set()) {
        rows.push(game.map(|record| columns(&record)).map_err(|broken| Text::from(broken).into()));
        if reported.elapsed() >= REPORT_EVERY {
            worker.report(Batch {
                rows: std::mem::take(&mut rows),
                is_last: false,
                is_cut_short: false,
            });
            reported = Instant::now();
        }
    }
    Batch { rows, is_last: true, is_cut_short: games.skip_game() }
}

fn columns(record: &Record) -> Box<str> {
    let tag =
        |name| record.tag(name).unwrap_or_default().chars().take(LONGEST_NAME).collect::<String>();
    let date = tag("Date").replace(".??", "");
    let occasion = format!("{date} {}", tag("Event"));
    [&tag("White"), &tag("Black"), record.result(), occasion.trim()].join("\n").into()
}

impl Picker {
    fn hear_news(&mut self, cx: &mut Context) {
        let file = self.file.clone();
        let job = self.job.get_or_insert_with(|| cx.spawn(move |worker| read_rows(&file, worker)));
        while let Some(batch) = job.poll() {
            self.broken += batch.rows.iter().filter(|row| row.is_err()).count();
            self.rows.extend(batch.rows);
            (self.is_read, self.is_cut_short) = (batch.is_last, batch.is_cut_short);
        }
    }

    fn pick(&self, cx: &mut Context) -> Flow {
        let (file, index) = (self.file.clone(), self.list.selected);
        let find = move |worker: &Worker<_>| {
            let mut games = pgn_file::open(&file)?;
            let is_reached = (0..index).all(|_| games.skip_game() && !worker.cancel().is_set());
            load(games.next().filter(|_| is_reached).ok_or(GONE)?)
        };
        loading::wait_for(cx, find, |game, _| launch::play(&game))
    }
}

impl Screen for Picker {
    type Action = Act;

    fn title(&self) -> Text {
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        Text::plain(name.chars().take(LONGEST_NAME / 2).collect::<String>())
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let look = canvas.look;
        let area = layout::centered(area, 140, area.height - 1);
        let (heading, rest) = layout::split_top(area, 1);
        let (body, warning) = layout::split_bottom(rest, self.is_cut_short.into());
        let titles =
            [Color::White.name(), Color::Black.name(), RESULT, EVENT].map(|title| look.say(title));
        draw_columns(canvas, layout::inset(heading, 2, 0), "#", titles.iter().map(AsRef::as_ref));
        canvas.restyle(heading, look.theme.dim);
        self.list.draw(canvas, body, self.rows.len(), |canvas, row, index| {
            match &self.rows[index] {
                Ok(columns) => {
                    draw_columns(canvas, row, &(index + 1).to_string(), columns.split('\n'))
                }
                Err(message) => canvas.line_shortened(
                    row,
                    Line::styled(format!("! {}", look.say(&**message)), look.theme.bad),
                ),
            }
        });
        if self.is_cut_short {
            canvas.line(warning, Line::styled(look.say(TOO_MANY), look.theme.bad).centered());
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        self.hear_news(cx);
        let length = self.rows.len();
        match event {
            Event::Act(Act::List(motion)) => self.list.go(motion, length),
            Event::Act(Act::Confirm) => return self.pick(cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) if self.list.point(pointer, length) => return self.pick(cx),
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group(Motion::ARROWS.map(Act::List), MOVE),
            Prompt::new(Act::Confirm, OPEN),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let broken = (self.broken > 0).then(|| BROKEN.with(&[&self.broken]));
        let reading = (!self.is_read).then_some(READING);
        reading.into_iter().chain([GAMES.with(&[&self.rows.len()])]).chain(broken).collect()
    }
}

fn draw_columns<'a>(
    canvas: &mut Canvas,
    row: Rect,
    number: &str,
    columns: impl Iterator<Item = &'a str>,
) {
    let (label, mut rest) = layout::split_left(row, 6);
    canvas.line_shortened(label, Line::styled(number, canvas.look.theme.dim).right_aligned());
    let name = row.width / 4;
    for (text, width) in columns.zip([name, name, 7, u16::MAX]) {
        let (cell, after) = layout::split_left(layout::split_left(rest, 1).1, width);
        canvas.line_shortened(cell, text);
        rest = after;
    }
}
