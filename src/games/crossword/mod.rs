//! The Hangul crossword: fill a grid of nouns from a tray of their missing syllables.

mod commands;
mod generator;
mod import;
mod options;
mod print;
mod progress;
mod rules;
mod screen;
mod solver;
mod view;
mod words;

pub use screen::Crossword;

type Sitting = crate::contract::Sitting<Crossword>;

pub mod internals {
    pub use crate::games::crossword::generator::{Recipe, generate};
    pub use crate::games::crossword::import::{Skip, read as read_list};
    pub use crate::games::crossword::rules::level::Level;
    pub use crate::games::crossword::rules::puzzle::Puzzle;
    pub use crate::games::crossword::rules::{Board, Home, Illegal, Move, Square, Standing};
    pub use crate::games::crossword::words::{Lexicon, built_in, read_built_in};
}

use std::time::Duration;

use ratatui::layout::Rect;
use serde::{Deserialize, Serialize};

use crate::contract::{Achievement, Deal, Game, Info, Outcome, Page, Question};
use crate::kit::history::History;
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::store::records::{Score, Verdict};
use crate::store::save::Marks;
use crate::text::{Lang, Text, format, texts};
use crate::ui::actions::{Prompt, common};
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;
use crate::ui::key::Key;
use commands::Command;
use generator::Recipe;
use options::{LEVEL, OWN_WORDS, SIZE, STAGE};
use progress::Progress;
use rules::Board;
use rules::grid::Cell;
use rules::level::{self, Level};
use rules::puzzle::Word;
use screen::book;
use screen::{Act, Cursor, Focus, Tray};
use view::wording;
use words::Lexicon;

const DAILY: (usize, Level) = (9, Level::Normal);

texts! {
    STAGE_NUMBER = "Stage {0}", "스테이지 {0}";
    STAGE_CLEAR = "Stage {0} clear!", "스테이지 {0} 클리어!";
    CLEAR = "Clear!", "클리어!";
    NEXT_STAGE = "Next stage", "다음 스테이지";
    SHARE = "{0} in {1}", "{0} {1}";
    STANDING = "Stage {0}, {1} {1|word|words} collected", "스테이지 {0}, 모은 낱말 {1}개";
    LOST_CURSOR = "the cursor is on a blocked cell", "커서가 막힌 칸에 있습니다";
    MIXED_TRAY = "the tray does not hold each tile once", "글자 조각의 순서가 맞지 않습니다";
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// A daily is no stage.
    stage: Option<u32>,
    history: History<Board>,
    cursor: Cursor,
    focus: Focus,
    tray: Tray,
}

impl Game for Crossword {
    const INFO: &'static Info = &options::INFO;
    const ACHIEVEMENTS: &'static [Achievement<Self>] = options::ACHIEVEMENTS;
    const PAGES: &'static [Page<Self>] =
        &[Page { title: book::TITLE, open: |progress, _| book::open(&progress) }];

    type Action = Act;
    type Saved = Saved;
    type Progress = Progress;
    type Details = Progress;
    type Advice = Cell;
    type Command = Command;

    fn deal(deal: &mut Deal, progress: &Progress) -> Result<Self, Text> {
        let options = &mut deal.options;
        let stage = (!deal.is_daily).then(|| options.get(&STAGE).unwrap_or(progress.next_stage()));
        let (size, level) = stage.map_or(DAILY, level::of_stage);
        let file = options.text(&OWN_WORDS).filter(|file| !file.is_empty());
        let import = file.map(|file| commands::read_list(file.as_ref())).transpose()?;
        // A list is there to be learnt, so it keeps its clues however far the stages have come.
        let (size, level) = match &import {
            Some(list) => (level::size_for_list(list.entries.len()), Level::Normal),
            None => (size, level),
        };
        let size = options.get(&SIZE).unwrap_or(size);
        let level = options.text(&LEVEL).and_then(Level::named).unwrap_or(level);
        options.set(&SIZE, size);
        options.set(&LEVEL, level.name());

        let skipped = import.as_ref().and_then(|list| list.tally());
        let own = import.map(|list| Lexicon::new(list.entries));
        let puzzle = commands::puzzle(Recipe { size, level, own: own.as_ref() }, deal.seed)?;
        let left_out = own.and_then(|own| commands::left_out(&puzzle, &own));
        let remarks: Vec<Text> = left_out.into_iter().chain(skipped).collect();
        deal.notice = (!remarks.is_empty()).then(|| Text::join(&remarks, ". "));
        Ok(Self::new(History::new(puzzle).map_err(Text::plain)?, stage))
    }

    fn resume(saved: Saved) -> Result<Self, Text> {
        let Saved { stage, history, cursor, focus, tray } = saved;
        if history.setup().word_at(cursor.cell, cursor.direction).is_none() {
            return Err(LOST_CURSOR);
        }
        if !tray.holds_each_once(history.setup()) {
            return Err(MIXED_TRAY);
        }
        let mut game = Self::new(history, stage);
        game.restore(cursor, focus, tray);
        Ok(game)
    }

    fn save(&self) -> Saved {
        let (history, tray) = (self.history.clone(), self.tray.clone());
        Saved { stage: self.stage, history, cursor: self.cursor, focus: self.focus, tray }
    }

    fn run(command: Command, lang: Lang) -> anyhow::Result<()> {
        commands::run(command, lang)
    }

    fn handle(&mut self, event: Event<Act>, sitting: &mut Sitting, cx: &mut Context) -> Flow {
        self.meanings = options::language_of_meanings(&cx.settings.values);
        match event {
            Event::Act(action) => return self.act(action, sitting, cx),
            Event::Char(typed) => self.type_char(typed, cx),
            Event::Paste(text) => self.paste(&text, cx),
            Event::Pointer(pointer) => self.point(pointer, cx),
            Event::Hidden => self.drag = None,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting, cx: &Context) {
        view::draw(self, canvas, area, sitting, cx);
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        self.prompts()
    }

    fn menu(&self) -> Vec<(Act, Text)> {
        vec![(Act::Book, book::TITLE)]
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.flash.as_ref().map(|flash| flash.until).filter(|until| *until > cx.now)
    }

    fn wants_char(&self, typed: char) -> bool {
        // Undo stays within reach, unless its letter could spell one of the tiles.
        let undoes = common::UNDO.keys.contains(&Key::Char(typed))
            && !self.tray.could_spell(typed, self.puzzle(), self.board());
        self.focus == Focus::Tray && typed.is_ascii_alphabetic() && !undoes
    }

    fn can_cancel(&self) -> bool {
        self.focus == Focus::Tray
    }

    fn cancel(&mut self, _: &mut Sitting) {
        self.tray.typed.clear();
        self.focus = Focus::Grid;
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.history
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        &mut self.history
    }

    fn travelled(&mut self, travel: Travel) {
        if let Travel::Seek(_) = travel {
            self.cursor = Cursor::on_word(self.puzzle(), self.board(), 0);
        }
        match travel {
            Travel::Restart => *self = Self::new(self.history.clone(), self.stage),
            Travel::Undo => self.revisit(self.history.undone().copied()),
            Travel::Redo | Travel::Seek(_) => self.revisit(self.history.moves().last().copied()),
        }
    }

    fn question(&self, marks: Marks) -> Question<Cell> {
        Question::Settled(self.cell_to_reveal(marks))
    }

    fn take_advice(&mut self, cell: Cell, _: &mut Sitting, cx: &mut Context) {
        self.reveal(cell, cx);
    }

    fn outcome(&self, elapsed: Duration) -> Option<Outcome<Progress>> {
        let puzzle = Some(self.puzzle()).filter(|_| self.board().is_cleared())?;
        let kind = wording::size_and_level(puzzle.size(), puzzle.level());
        let count = wording::WORDS.with(&[&puzzle.words().len()]);
        let heading = Text::join(&[kind.clone(), count], ", ");
        let words = puzzle.words().iter().map(|word| glossed(word, self.meanings));
        Some(Outcome {
            verdict: Verdict::Won,
            stars: None,
            headline: self.stage.map_or(CLEAR, |stage| STAGE_CLEAR.with(&[&stage])),
            lines: [heading].into_iter().chain(words).chain([wording::MODEL_WRITTEN]).collect(),
            share: SHARE.with(&[&kind, &format::clock(elapsed)]),
            ranking: Some(format!("{:02}-{}", puzzle.size(), puzzle.level().name())),
            score: Score::Milliseconds(elapsed.as_millis().try_into().unwrap_or(u64::MAX)),
            details: Progress::of(puzzle, self.stage),
            next: NEXT_STAGE,
        })
    }

    fn advance(progress: &mut Progress, cleared: Progress) {
        progress.add(cleared);
    }

    fn next_options(&self, options: &mut Values) {
        options.assign(&STAGE, self.stage.map(|stage| progress::stage_after(stage).to_string()));
    }

    fn summary(&self) -> Vec<Text> {
        let puzzle = self.puzzle();
        let solved = self.board().solved_words(puzzle).count();
        let stage = self.stage.map(|stage| STAGE_NUMBER.with(&[&stage]));
        let kind = wording::size_and_level(puzzle.size(), puzzle.level());
        let count = Text::plain(format!("{solved}/{}", puzzle.words().len()));
        stage.into_iter().chain([kind, count]).collect()
    }

    fn standing(progress: &Progress) -> Text {
        STANDING.with(&[&progress.next_stage(), &format::thousands(progress.words.len() as u64)])
    }

    fn ranking_title(table: &str) -> Text {
        let title = |(size, level): (&str, &str)| {
            Some(wording::size_and_level(size.parse().ok()?, Level::named(level)?))
        };
        table.split_once('-').and_then(title).unwrap_or_else(|| Text::plain(table))
    }

    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect) {
        view::preview(game, canvas, area);
    }
}

/// A word and its meaning, as a line of the clear panel.
fn glossed(word: &Word, chosen: Option<Lang>) -> Text {
    let spelling = format::pad(&word.word.to_string(), 12);
    Text::build(|lang| {
        spelling.clone()
            + wording::meaning(&word.meaning, chosen.unwrap_or(lang)).unwrap_or_default()
    })
}
