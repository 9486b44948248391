//! The word book: every word of every cleared stage, to look through or to take to flash cards.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use crate::contract::launch;
use crate::games::crossword::print;
use crate::games::crossword::progress::Progress;
use crate::games::crossword::view::paper::{self, Inks};
use crate::games::crossword::view::wording;
use crate::games::crossword::words::hangul::Spelling;
use crate::games::crossword::words::{self, Meaning};
use crate::games::crossword::{Crossword, dealing, options};
use crate::screen::context::Context;
use crate::screen::dialog::{Dialog, OK};
use crate::screen::labels::{BACK, MOVE};
use crate::screen::{Event, Flow, Screen, export};
use crate::text::{Text, format, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::key::Key;
use crate::ui::layout;
use crate::ui::list::{List, Motion};

const DETAIL_HEIGHT: u16 = 6;
/// What Anki needs to know to import the rows without asking.
const ANKI_HEADER: &str =
    "#separator:tab\n#html:false\n#columns:Korean\tEnglish\tClue\tRomanisation\n";
const WIDEST: u16 = 130;

texts! {
    pub TITLE = "Word book", "단어장";
    EMPTY = "Clear a stage, and its words will be here.", "스테이지를 클리어하면 낱말이 여기에 모입니다.";
    EXPORT = "Export for Anki", "Anki용으로 내보내기";
    DUE = "due", "복습";
    IN_DAYS = "in {0} {0|day|days}", "{0}일 뒤";
    ORDER = "Order", "정렬";
    NEWEST = "Newest first", "최근에 모은 순";
    ALPHABETICAL = "Dictionary order", "가나다순";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Order => Binding::like(&common::NEXT, ORDER),
        Export => Binding::like(&common::CONFIRM, EXPORT),
        Review => Binding::new("crossword.review", &[Key::Char('r')], wording::REVIEW),
        Back => common::BACK,
    }
}

struct Card {
    word: Spelling,
    meaning: Meaning,
    /// How many words were collected after it.
    age: usize,
    days_to_review: i32,
}

struct Book {
    cards: Vec<Card>,
    is_alphabetical: bool,
    list: List,
}

pub fn open(progress: &Progress, cx: &Context) -> Flow {
    let today = cx.environment.today();
    let cards = progress.words.iter().rev().enumerate().map(|(age, collected)| {
        let meaning = collected.meaning.or_built_in(&collected.word);
        let days_to_review = collected.memory.map_or(0, |memory| (memory.due - today).get_days());
        Card { word: collected.word, meaning, age, days_to_review }
    });
    Flow::push(Book { cards: cards.collect(), is_alphabetical: false, list: List::default() })
}

/// To have nothing due is no failure, and is not shown as one.
pub fn review(progress: &Progress, cx: &Context) -> Flow {
    if progress.due(cx.environment.today()).next().is_none() {
        let news = dealing::nothing_due(progress);
        return Flow::push(Dialog::new(wording::REVIEW).line(news).close(OK));
    }
    launch::new_game::<Crossword>(options::of_review())
}

impl Book {
    fn reorder(&mut self) {
        self.is_alphabetical ^= true;
        if self.is_alphabetical {
            self.cards.sort_by_key(|card| card.word);
        } else {
            self.cards.sort_by_key(|card| card.age);
        }
        self.list.selected = 0;
    }

    fn tsv(&self) -> String {
        let row = |Card { word, meaning, .. }: &Card| {
            print::tsv_row(&[
                &word.to_string(),
                &meaning.english,
                &meaning.korean,
                &word.romanised(),
            ])
        };
        [ANKI_HEADER.to_owned()].into_iter().chain(self.cards.iter().map(row)).collect()
    }
}

impl Screen for Book {
    type Action = Act;

    fn title(&self) -> Text {
        TITLE
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, theme, cards) = (canvas.look, canvas.look.theme, &self.cards);
        if cards.is_empty() {
            let line = Line::from(look.say(EMPTY)).centered();
            return canvas.line(layout::centered(area, area.width, 1), line);
        }
        let (rest, credit) = layout::split_bottom(layout::centered(area, WIDEST, area.height), 1);
        let (rows, detail) = layout::split_bottom(rest, DETAIL_HEIGHT);
        self.list.draw(canvas, rows, cards.len(), |canvas, row, index| {
            let Card { word, meaning, days_to_review, .. } = &cards[index];
            let (row, due) = layout::split_right(row, 14);
            let when = if *days_to_review > 0 {
                look.span(IN_DAYS.with(&[days_to_review]), theme.dim)
            } else {
                look.span(DUE, theme.accent)
            };
            canvas.line_shortened(due, Line::from(when).right_aligned());
            let line = Line::from(vec![
                Span::styled(format::pad(&word.to_string(), 12), theme.strong),
                Span::styled(format::pad(&word.romanised(), 21) + " ", theme.dim),
                Span::raw(paper::drawable(
                    wording::meaning(meaning, look.lang).unwrap_or_default(),
                    look,
                )),
            ]);
            canvas.line_shortened(row, line);
        });
        let Card { word, meaning, .. } = &cards[self.list.selected];
        let (mut free, inks) = (paper::sheet(canvas, detail, &word.to_string()), Inks::of(look));
        let example = words::example(word).unwrap_or_default();
        for (text, style) in
            [(&*meaning.english, inks.strong), (&meaning.korean, inks.text), (example, inks.good)]
        {
            free = paper::write(canvas, free, text, style, Alignment::Left);
        }
        canvas.line(credit, Line::from(look.span(wording::MODEL_WRITTEN, theme.dim)).centered());
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let count = self.cards.len();
        match event {
            Event::Act(Act::List(motion)) => self.list.go(motion, count),
            Event::Act(Act::Order) => self.reorder(),
            Event::Act(Act::Export) if count > 0 => {
                return export::export("word-book", "tsv", self.tsv().into_bytes(), cx);
            }
            Event::Act(Act::Review) => return launch::new_game::<Crossword>(options::of_review()),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) => {
                self.list.point(pointer, count);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let mut prompts = Vec::new();
        if !self.cards.is_empty() {
            prompts.extend([
                Prompt::new(Act::Review, wording::REVIEW),
                Prompt::new(Act::Export, EXPORT),
                Prompt::new(Act::Order, ORDER),
                Prompt::group(Motion::ARROWS.map(Act::List), MOVE),
            ]);
        }
        prompts.push(Prompt::new(Act::Back, BACK));
        prompts
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let order = if self.is_alphabetical { ALPHABETICAL } else { NEWEST };
        vec![wording::WORDS.with(&[&format::thousands(self.cards.len() as u64)]), order]
    }
}
