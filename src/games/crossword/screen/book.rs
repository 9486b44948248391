//! The word book: every word of every cleared stage, to look through or to take to flash cards.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::crossword::print;
use crate::games::crossword::progress::Progress;
use crate::games::crossword::view::wording;
use crate::games::crossword::words::hangul::Spelling;
use crate::games::crossword::words::{self, Meaning};
use crate::screen::context::Context;
use crate::screen::labels::{BACK, MOVE};
use crate::screen::{Event, Flow, Screen, export};
use crate::text::{Text, format, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::list::{List, Motion};

const DETAIL_HEIGHT: u16 = 6;
const WIDEST: u16 = 130;

texts! {
    pub TITLE = "Word book", "단어장";
    EMPTY = "Clear a stage, and its words will be here.", "스테이지를 클리어하면 낱말이 여기에 모입니다.";
    EXPORT = "Export for flash cards", "암기 카드용으로 내보내기";
    ORDER = "Order", "정렬";
    NEWEST = "Newest first", "최근에 모은 순";
    ALPHABETICAL = "Dictionary order", "가나다순";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Order => Binding::like(&common::NEXT, ORDER),
        Export => Binding::like(&common::CONFIRM, EXPORT),
        Back => common::BACK,
    }
}

struct Card {
    word: Spelling,
    meaning: Meaning,
    /// How many words were collected after it.
    age: usize,
}

struct Book {
    cards: Vec<Card>,
    is_alphabetical: bool,
    list: List,
}

pub fn open(progress: &Progress) -> Flow {
    let cards = progress.words.iter().rev().enumerate().map(|(age, collected)| {
        let meaning = words::meaning_or_built_in(&collected.word, &collected.meaning);
        Card { word: collected.word, meaning, age }
    });
    Flow::push(Book { cards: cards.collect(), is_alphabetical: false, list: List::default() })
}

impl Book {
    fn reorder(&mut self) {
        self.is_alphabetical ^= true;
        match self.is_alphabetical {
            true => self.cards.sort_by_key(|card| card.word),
            false => self.cards.sort_by_key(|card| card.age),
        }
        self.list.selected = 0;
    }

    /// Word, English, Korean and romanisation, with no header to become a card.
    fn tsv(&self) -> String {
        let row = |Card { word, meaning, .. }: &Card| {
            print::tsv_row(&[
                &word.to_string(),
                &meaning.english,
                &meaning.korean,
                &word.romanised(),
            ])
        };
        self.cards.iter().map(row).collect()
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
            let Card { word, meaning, .. } = &cards[index];
            let line = Line::from(vec![
                Span::styled(format::pad(&word.to_string(), 12), theme.strong),
                Span::styled(format::pad(&word.romanised(), 25) + " ", theme.dim),
                Span::raw(wording::meaning(meaning, look.lang).unwrap_or_default()),
            ]);
            canvas.line_shortened(row, line);
        });
        let Card { word, meaning, .. } = &cards[self.list.selected];
        let inside = layout::inset(canvas.panel(detail, &word.to_string(), theme.faint), 1, 0);
        let halves =
            [&meaning.english, &meaning.korean].into_iter().filter(|half| !half.is_empty());
        for (row, line) in
            inside.rows().zip(halves.flat_map(|half| format::wrap(half, inside.width)))
        {
            canvas.line_shortened(row, line);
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
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) => {
                self.list.point(pointer, count);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        let with_words = [
            Prompt::group(Motion::ARROWS.map(Act::List), MOVE),
            Prompt::new(Act::Order, ORDER),
            Prompt::new(Act::Export, EXPORT),
        ];
        let prompts = with_words.into_iter().filter(|_| !self.cards.is_empty());
        prompts.chain([Prompt::new(Act::Back, BACK)]).collect()
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let order = if self.is_alphabetical { ALPHABETICAL } else { NEWEST };
        vec![wording::WORDS.with(&[&format::thousands(self.cards.len() as u64)]), order]
    }
}
