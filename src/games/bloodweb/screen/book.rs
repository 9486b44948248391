//! The book: every relic, Entity, boss and rank, with the rules of those that have been found.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::games::bloodweb::progress::{Finds, Progress};
use crate::games::bloodweb::rules::play::Play;
use crate::games::bloodweb::rules::relic::Relics;
use crate::games::bloodweb::rules::web::Twists;
use crate::games::bloodweb::view::wording::lore::Lore;
use crate::games::bloodweb::view::{art, wording};
use crate::screen::context::Context;
use crate::screen::labels::{BACK, MOVE};
use crate::screen::{Event, Flow, Screen};
use crate::text::{Text, format, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::list::{List, Motion};

const LIST_WIDTH: u16 = 30;

texts! {
    UNKNOWN = "? ? ?", "? ? ?";
    RELIC = "relic", "유물";
    HELD = "held", "지님";
    ENTITY = "Entity", "엔티티";
    BOSS = "boss", "우두머리";
    WON = "won", "완주";
    NOT_HELD = "Hold this relic in a run or a level to write it in.", "밤길이나 캠페인에서 이 유물을 지니면 기록됩니다.";
    NOT_MET = "Meet it in a run or a level to write it in.", "밤길이나 캠페인에서 만나면 기록됩니다.";
    NOT_REACHED = "Win a run at the rank before.", "앞 등급의 밤길을 완주하면 열립니다.";
    FOUND = "{0} of {1} found", "{0} / {1} 발견";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Back => common::BACK,
    }
}

pub struct Book {
    progress: Progress,
    /// The relics of the game in front of the player, which come first.
    held: Relics,
    entries: Vec<Lore>,
    list: List,
}

impl Book {
    pub fn open(progress: Progress, _: &mut Context) -> Flow {
        Flow::push(Self::new(progress, Relics::default(), &[]))
    }

    /// With what this game has found, and open at one of the relics that it holds.
    pub fn during(play: &Play, progress: &Progress, slot: usize) -> Self {
        let (mut progress, held) = (progress.clone(), play.relics());
        progress.finds.add(&Finds::of(play));
        let here = Lore::of(Twists { relics: held, ..play.web().twists() });
        let mut book = Self::new(progress, held, &here);
        book.list.selected = slot;
        book
    }

    /// What is `here` comes first, and what has not been found last.
    fn new(progress: Progress, held: Relics, here: &[Lore]) -> Self {
        let mut book = Self { progress, held, entries: Vec::new(), list: List::default() };
        let mut entries = Lore::all();
        entries.sort_by_key(|&lore| (!here.contains(&lore), !book.knows(lore)));
        book.entries = entries;
        book
    }

    fn knows(&self, lore: Lore) -> bool {
        let finds = &self.progress.finds;
        match lore {
            Lore::Relic(relic) => finds.relics.contains(relic),
            Lore::Entity(appetite) => finds.appetites.contains(&appetite),
            Lore::Boss(boss) => finds.bosses.contains(&boss),
            Lore::Rank(rank) => rank <= self.progress.next_rank(),
        }
    }

    fn name(&self, lore: Lore) -> Text {
        if self.knows(lore) || matches!(lore, Lore::Rank(_)) { lore.name() } else { UNKNOWN }
    }

    fn note(&self, lore: Lore) -> Text {
        match lore {
            Lore::Relic(relic) if self.held.contains(relic) => HELD,
            Lore::Relic(_) => RELIC,
            Lore::Entity(_) => ENTITY,
            Lore::Boss(_) => BOSS,
            Lore::Rank(rank) if rank <= self.progress.rank_won => WON,
            Lore::Rank(_) => Text::default(),
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, area: Rect, lore: Lore) {
        let (look, is_known) = (canvas.look, self.knows(lore));
        let inside = canvas.panel(area, &look.say(self.name(lore)), look.theme.faint);
        let (picture, words) = layout::split_bottom(inside, 4);
        art::portrait(canvas, picture, lore, is_known);
        let text = match lore {
            _ if is_known => lore.rule(),
            Lore::Relic(_) => NOT_HELD,
            Lore::Entity(_) | Lore::Boss(_) => NOT_MET,
            Lore::Rank(_) => NOT_REACHED,
        };
        let style = if is_known { look.theme.strong } else { look.theme.dim };
        for (row, line) in (1..).zip(format::wrap(&look.say(text), words.width.saturating_sub(2))) {
            canvas.line(layout::row(words, row), Line::styled(line, style).centered());
        }
    }
}

impl Screen for Book {
    type Action = Act;

    fn title(&self) -> Text {
        wording::BOOK
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, mut list) = (canvas.look, self.list);
        let (rows, page) = layout::split_left(layout::centered(area, 90, 26), LIST_WIDTH);
        list.draw(canvas, rows, self.entries.len(), |canvas, row, index| {
            let lore = self.entries[index];
            let style = if self.knows(lore) { Style::new() } else { look.theme.dim };
            canvas.line(row, look.span(self.name(lore), style));
            canvas
                .line(row, Line::from(look.span(self.note(lore), look.theme.dim)).right_aligned());
        });
        self.list = list;
        self.draw_entry(canvas, page, self.entries[list.selected]);
    }

    fn handle(&mut self, event: Event<Act>, _: &mut Context) -> Flow {
        match event {
            Event::Act(Act::List(motion)) => self.list.go(motion, self.entries.len()),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) => _ = self.list.point(pointer, self.entries.len()),
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![Prompt::group(Motion::ARROWS.map(Act::List), MOVE), Prompt::new(Act::Back, BACK)]
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let finds = self.entries.iter().filter(|lore| !matches!(lore, Lore::Rank(_)));
        vec![
            FOUND.with(&[&finds.clone().filter(|&&lore| self.knows(lore)).count(), &finds.count()]),
        ]
    }
}
