//! The games of a PGN file, to search and pick from. The list grows while the file is being read.

mod draw;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::{AnalysisBoard, Chess};
use crate::contract::Opened;
use crate::games::chess::catalogue::{Catalogue, Query, Row};
use crate::games::chess::pgn_file::{self, NO_GAMES};
use crate::games::chess::rules::Color;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::jobs::{Job, Worker};
use crate::screen::labels::{BACK, MOVE, OPEN};
use crate::screen::{Event, Flow, Screen};
use crate::store::files;
use crate::text::{Text, format, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::line_editor::LineEditor;
use crate::ui::list::{List, Motion};

const REPORT_EVERY: Duration = Duration::from_millis(100);
/// Leaves the title bar room for the counts.
const LONGEST_TITLE: u16 = 32;

texts! {
    GAMES = "{0} {0|game|games}", "대국 {0}개";
    FOUND = "{0} found", "검색 결과 {0}개";
    BROKEN = "{0} broken", "오류 {0}개";
    READING = "Reading...", "읽는 중...";
    CLEAR = "Clear the search", "검색 지우기";
}

const ABOUT: &[Text] = &[
    Text::new(
        "Type to search the players, event, opening, date and result. Every word must be found.",
        "글자를 입력하면 선수, 대회, 오프닝, 날짜, 결과에서 찾습니다. 모든 낱말이 들어 있어야 합니다.",
    ),
    Text::new(
        "white:kim looks in one place. So do black:, player:, event:, opening:, date: and result:.",
        "white:kim처럼 쓰면 한 항목에서만 찾습니다. black:, player:, event:, opening:, date:, result:도 됩니다.",
    ),
];

actions! {
    pub enum Act {
        ..List(Motion),
        Erase => common::ERASE,
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

enum News {
    Rows(Vec<Row>),
    End(Result<(), Text>),
}

struct GameList {
    file: PathBuf,
    catalogue: Arc<Catalogue>,
    job: Option<Job<News>>,
    /// How the reading went, once it is over.
    end: Option<Result<(), Text>>,
    rows: Vec<Row>,
    broken: usize,
    has_ratings: bool,
    search: LineEditor,
    query: Query,
    /// The rows that the query finds.
    found: Vec<usize>,
    list: List,
}

/// The only game of a file, or a list of its games.
pub fn open(file: &Path) -> Result<Opened<Chess>, Text> {
    let mut games = pgn_file::open(file)?;
    let first = games.next().ok_or_else(|| games.failure().map_or(NO_GAMES, files::cause))?;
    if games.next().is_none() && games.failure().is_none() {
        return Ok(Opened::Game(AnalysisBoard::open(&first.read()?, 0, Color::White)?.into()));
    }
    Ok(Opened::Screen(Box::new(GameList {
        file: file.to_owned(),
        catalogue: Arc::new(Catalogue::new()?),
        job: None,
        end: None,
        rows: Vec::new(),
        broken: 0,
        has_ratings: false,
        search: LineEditor::default(),
        query: Query::default(),
        found: Vec::new(),
        list: List::default(),
    })))
}

/// The first rows go at once, and the others a few times a second.
fn read(catalogue: &Catalogue, file: &Path, worker: &Worker<News>) -> News {
    let (mut waiting, mut reported) = (Vec::new(), None::<Instant>);
    let end = catalogue.read(file, worker.cancel(), |rows| {
        waiting.extend(rows);
        if reported.is_none_or(|at| at.elapsed() >= REPORT_EVERY) {
            worker.report(News::Rows(std::mem::take(&mut waiting)));
            reported = Some(Instant::now());
        }
    });
    worker.report(News::Rows(waiting));
    News::End(end)
}

impl GameList {
    fn hear_news(&mut self, cx: &mut Context) {
        let job = self.job.get_or_insert_with(|| {
            let (catalogue, file) = (self.catalogue.clone(), self.file.clone());
            cx.spawn(move |worker| read(&catalogue, &file, worker))
        });
        let known = self.rows.len();
        while let Some(news) = job.poll() {
            match news {
                News::Rows(rows) => self.rows.extend(rows),
                News::End(end) => self.end = Some(end),
            }
        }
        self.broken += self.rows[known..].iter().filter(|row| row.fields.is_err()).count();
        self.has_ratings = self.has_ratings || self.rows[known..].iter().any(Row::is_rated);
        self.find_from(known);
    }

    fn find_from(&mut self, first: usize) {
        self.found
            .extend((first..self.rows.len()).filter(|row| self.query.finds(&self.rows[*row])));
    }

    /// The selection stays on its game, or moves to the next that is found.
    fn change_search(&mut self, change: impl FnOnce(&mut LineEditor)) {
        let selected = self.selected().unwrap_or_default();
        change(&mut self.search);
        self.query = Query::new(&self.search.text());
        self.found.clear();
        self.find_from(0);
        self.list.selected = self
            .found
            .partition_point(|row| *row < selected)
            .min(self.found.len().saturating_sub(1));
    }

    fn selected(&self) -> Option<usize> {
        self.found.get(self.list.selected).copied()
    }

    fn is_searching(&self) -> bool {
        !self.search.text().is_empty()
    }

    fn pick(&self, cx: &mut Context) -> Flow {
        let Some(index) = self.selected() else { return Flow::Stay };
        let record = self.catalogue.game(&self.rows[index], index);
        match record.and_then(|record| AnalysisBoard::open(&record, 0, Color::White)) {
            Ok(board) => super::visit(&board.into(), cx),
            Err(cause) => Flow::push(Dialog::failure(cause)),
        }
    }
}

impl Screen for GameList {
    type Action = Act;

    fn title(&self) -> Text {
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let lines = format::wrap(&name, LONGEST_TITLE);
        Text::plain(if lines.len() > 1 { format!("{}...", lines[0]) } else { lines.concat() })
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        self.draw_all(canvas, area);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        self.hear_news(cx);
        let length = self.found.len();
        match event {
            Event::Act(Act::List(motion)) => self.list.go(motion, length),
            Event::Act(Act::Confirm) => return self.pick(cx),
            Event::Act(Act::Erase) => self.change_search(LineEditor::erase),
            Event::Act(Act::Back) if self.is_searching() => {
                self.change_search(|search| *search = LineEditor::default());
            }
            Event::Act(Act::Back) => return Flow::Pop,
            // The key that opens a search elsewhere is not needed here.
            Event::Char('/') if !self.is_searching() => {}
            Event::Char(typed) => self.change_search(|search| search.insert(&typed.to_string())),
            Event::Paste(text) => self.change_search(|search| search.insert(&text)),
            Event::Pointer(pointer) if self.list.point(pointer, length) => return self.pick(cx),
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group(Motion::ARROWS.map(Act::List), MOVE),
            Prompt::new(Act::Confirm, OPEN),
            Prompt::new(Act::Back, if self.is_searching() { CLEAR } else { BACK }),
        ]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let count = |count: usize| format::thousands(count as u64);
        let parts = [
            self.end.is_none().then_some(READING),
            self.is_searching().then(|| FOUND.with(&[&count(self.found.len())])),
            Some(GAMES.with(&[&count(self.rows.len())])),
            (self.broken > 0 && !self.is_searching()).then(|| BROKEN.with(&[&count(self.broken)])),
        ];
        parts.into_iter().flatten().collect()
    }

    fn about(&self) -> &'static [Text] {
        ABOUT
    }

    fn wants_char(&self, typed: char) -> bool {
        typed != '?' && (typed != ' ' || self.is_searching())
    }
}
