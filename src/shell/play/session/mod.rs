//! The screen of a game being played: its clock, its saves and its end.

mod actions;
mod club;
mod coach;
mod intro;
mod menus;

use std::sync::Arc;
use std::time::Duration;

pub use actions::Act;
use menus::Choice;
use ratatui::layout::Rect;
use serde_json::value::to_raw_value;

use super::{achievements, launch, library, travel};
use crate::contract::{Game, Outcome, Sitting};
use crate::kit::timeline::Travel;
use crate::screen::context::Context;
use crate::screen::labels::BACK;
use crate::screen::{Event, Flow, Inbox, Keyboard, Screen};
use crate::shell::erased::{advance, kind};
use crate::store::records::{GameResult, Records, Verdict};
use crate::store::save::{About, FORMAT, Finish, Marks, Origin, SaveFile};
use crate::store::shelves::Novelty;
use crate::store::slot::Slot;
use crate::text::{Text, format, texts};
use crate::ui::actions::{Action, Prompt, common};
use crate::ui::canvas::Canvas;
use crate::ui::cue::Cue;
use crate::ui::pointer::Gesture;

/// Long enough for the last move to land, and for a hurried key not to answer the result.
pub const RESULT_DELAY: Duration = Duration::from_millis(700);
/// How much of the clock a kill can take back while no key is pressed.
const CLOCK_SAVED_EVERY: Duration = Duration::from_secs(5);
const REAL_TIME_SAVED_EVERY: Duration = Duration::from_secs(1);

texts! {
    PAUSE = "Pause", "메뉴";
    pub RESULT = "Result", "결과";
    KEPT = "Your changes are kept under Saved games", "바꾼 내용은 저장된 게임에 따로 보관했습니다";
    NO_UNDO = "Nothing to undo", "되돌릴 것이 없습니다";
    NO_REDO = "Nothing to redo", "다시 실행할 것이 없습니다";
}

pub struct Session<G: Game> {
    game: G,
    sitting: Sitting<G>,
    about: About,
    slot: Arc<Slot>,
    menu: Inbox<Choice<G::Action>>,
    is_over: bool,
    /// It came already over, with no result of this player's. Looking at it earns nothing.
    is_borrowed: bool,
    shows_intro: bool,
    /// Up to when the time played is counted; `None` while the player is away.
    counted_until: Option<Duration>,
    saved_at: Duration,
    /// The revision and the marks of the last save.
    saved_as: Option<(u64, Marks)>,
    result_at: Option<Duration>,
    /// Of a game that was opened over another screen: its revision then.
    visit: Option<u64>,
    tie: club::Tie,
}

impl<G: Game> Session<G> {
    pub fn new(game: G, about: About, slot: Arc<Slot>, cx: &Context) -> Self {
        let records = cx.store.records();
        let began = launch::began(&about, &cx.environment);
        let sitting = Sitting { began, ..sitting(&about, &records) };
        let is_over = game.outcome(sitting.elapsed).is_some();
        Self {
            sitting,
            saved_as: None,
            tie: club::Tie::default(),
            shows_intro: !records.visited.contains(G::INFO.id) && game.timeline().played() == 0,
            result_at: (is_over && about.finish.is_some()).then_some(Duration::ZERO),
            is_borrowed: is_over && about.finish.is_none(),
            counted_until: None,
            saved_at: cx.now,
            game,
            about,
            slot,
            menu: Inbox::default(),
            is_over,
            visit: None,
        }
    }

    pub fn visiting(self) -> Self {
        Self { visit: Some(self.game.timeline().revision()), shows_intro: false, ..self }
    }

    fn route(&mut self, event: Event<Act<G>>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Back) => {
                let only_cancels = self.game.can_cancel();
                self.game.cancel(&mut self.sitting);
                if only_cancels {
                    Flow::Stay
                } else if let Some(opened_as) = self.visit {
                    if opened_as != self.game.timeline().revision() {
                        cx.notify(KEPT);
                    }
                    Flow::Pop
                } else {
                    self.open_menu(cx)
                }
            }
            // With nothing left to play, Enter alone leads on.
            Event::Act(action)
                if self.is_over && self.result_at.is_none() && is_confirm(action) =>
            {
                self.open_menu(cx)
            }
            Event::Act(Act::Undo) => {
                let undone = travel(&mut self.game, Travel::Undo);
                self.sitting.marks.undo |= undone;
                self.after_history(undone, NO_UNDO, cx)
            }
            Event::Act(Act::Redo) => {
                let redone = travel(&mut self.game, Travel::Redo);
                self.after_history(redone, NO_REDO, cx)
            }
            Event::Answered if let Some(choice) = self.menu.take() => self.choose(choice, cx),
            Event::Tick if self.result_at.is_some_and(|at| at <= cx.now) => self.open_menu(cx),
            other => other
                .map(Act::own)
                .map_or(Flow::Stay, |event| self.game.handle(event, &mut self.sitting, cx)),
        }
    }

    fn after_history(&mut self, happened: bool, refusal: Text, cx: &mut Context) -> Flow {
        if !happened {
            cx.refuse(refusal);
        }
        self.game.handle(Event::Tick, &mut self.sitting, cx)
    }

    /// A finished game stays in the history, and its restart is a new game. Having seen the
    /// deal is a help, like undo, except in a real-time game.
    fn restart(&mut self, cx: &mut Context) -> Flow {
        let has_seen_it = !G::INFO.real_time && self.game.timeline().played() > 0;
        if self.is_over {
            let origin =
                Origin { daily: None, late: None, race: None, ..self.about.origin.clone() };
            (self.about, self.slot) =
                launch::begin(kind::<G>(), origin, &cx.store, &mut cx.environment);
            self.sitting.began = launch::began(&self.about, &cx.environment);
        }
        if self.is_over || G::INFO.real_time {
            self.sitting.marks = Marks::default();
        }
        self.sitting.marks.undo |= has_seen_it;
        self.sitting.elapsed = Duration::ZERO;
        self.sitting.changed = true;
        self.sitting.hint.forget();
        travel(&mut self.game, Travel::Restart);
        self.game.handle(Event::Tick, &mut self.sitting, cx)
    }

    /// Any key closes the card. Says whether that is all it does: those that could make a move do.
    fn close_intro(&mut self, event: &Event<Act<G>>, cx: &Context) -> bool {
        let only_closes = match event {
            Event::Act(action) => {
                *action == Act::Back || (is_confirm(*action) && !G::INFO.real_time)
            }
            Event::Pointer(pointer) if pointer.gesture == Gesture::Press => true,
            Event::Key(_) => true,
            Event::Char(_) | Event::Paste(_) => false,
            _ => return false,
        };
        self.shows_intro = false;
        cx.store.change_records(|records| records.visited.extend([G::INFO.id.to_owned()]));
        only_closes
    }

    fn is_clock_running(&self) -> bool {
        self.counted_until.is_some() && !self.is_over && !self.shows_intro
    }

    fn run_clock(&mut self, event: &Event<Act<G>>, now: Duration) {
        if self.is_clock_running()
            && let Some(since) = self.counted_until
        {
            self.sitting.elapsed = self.sitting.elapsed.saturating_add(now.saturating_sub(since));
        }
        self.counted_until = match event {
            Event::Shown => Some(now),
            Event::Hidden => None,
            _ => self.counted_until.map(|_| now),
        };
    }

    /// Notices an end, or an undo past one, and saves.
    fn settle(&mut self, was_touched: bool, cx: &mut Context) {
        if let Some(Ok(details)) = self.sitting.advance.take().as_ref().map(to_raw_value) {
            cx.store.change_records(move |records| advance::<G>(&details, records));
        }
        let outcome = self.game.outcome(self.sitting.elapsed);
        let was_over = std::mem::replace(&mut self.is_over, outcome.is_some());
        let has_ended = self.is_over && !was_over;
        match outcome {
            Some(outcome) if has_ended => self.end(outcome, cx),
            Some(_) => {}
            None => (self.about.finish, self.result_at) = (None, None),
        }
        let period = if G::INFO.real_time { REAL_TIME_SAVED_EVERY } else { CLOCK_SAVED_EVERY };
        let is_due = self.is_clock_running() && cx.now >= self.saved_at + period;
        let standing = Some((self.game.timeline().revision(), self.sitting.marks));
        let has_moved = !G::INFO.real_time && standing != self.saved_as;
        let has_changed = std::mem::take(&mut self.sitting.changed);
        if has_changed || has_moved || is_due || has_ended {
            (self.saved_at, self.saved_as) = (cx.now, standing);
            self.save(Novelty::Move, cx);
        } else if was_touched {
            self.save(Novelty::Cursor, cx);
        } else {
            return;
        }
        if has_ended && let Some(finish) = self.about.finish.clone() {
            cx.store.change_records(move |records| kind::<G>().count(&finish, records));
            self.sitting.progress = cx.store.records().progress(G::INFO.id);
            achievements::check_collection(cx);
        }
        let is_own_change = has_changed && !self.is_borrowed;
        if !self.sitting.marks.autoplay && (has_ended || is_own_change || !self.is_over) {
            achievements::check_game(&self.game, &self.sitting, cx);
        }
    }

    fn end(&mut self, outcome: Outcome<G::Details>, cx: &mut Context) {
        cx.play(match outcome.verdict {
            Verdict::Won => Cue::Win,
            Verdict::Drawn => Cue::Alert,
            _ => Cue::Lose,
        });
        self.result_at = Some(cx.now + RESULT_DELAY);
        self.about.finish =
            outcome.ranking.zip(to_raw_value(&outcome.details).ok()).map(|(ranking, details)| {
                let result = GameResult {
                    id: self.about.id.clone(),
                    game: G::INFO.id.to_owned(),
                    ranking,
                    verdict: outcome.verdict,
                    score: outcome.score,
                    elapsed_ms: milliseconds(self.sitting.elapsed),
                    date: cx.environment.today(),
                    daily: self.about.origin.daily,
                    late: self.about.origin.late,
                    marks: self.sitting.marks,
                };
                Finish { result, details }
            });
    }

    fn save(&mut self, novelty: Novelty, cx: &Context) {
        if self.visit == Some(self.game.timeline().revision()) {
            return;
        }
        self.about.updated = cx.environment.timestamp();
        self.about.elapsed_ms = milliseconds(self.sitting.elapsed);
        self.about.marks = self.sitting.marks;
        let save = SaveFile {
            format: FORMAT,
            game: G::INFO.id.to_owned(),
            about: self.about.clone(),
            state: self.game.save(),
        };
        cx.store.save(&self.slot, save, self.is_over, novelty);
    }
}

impl<G: Game> Screen for Session<G> {
    type Action = Act<G>;

    fn title(&self) -> Text {
        G::INFO.title.clone()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let area = self.draw_rivals(canvas, area);
        canvas.clipped(area, |canvas| self.game.draw(canvas, area, &self.sitting, cx));
        if self.shows_intro {
            intro::draw(canvas, area, self.game.how_to_play());
        }
    }

    fn handle(&mut self, event: Event<Act<G>>, cx: &mut Context) -> Flow {
        self.run_clock(&event, cx.now);
        if self.shows_intro && self.close_intro(&event, cx) {
            return Flow::Stay;
        }
        self.sitting.changed |= matches!(event, Event::Hidden | Event::Answered);
        let was_touched = !G::INFO.real_time && !matches!(event, Event::Tick | Event::Shown);
        let flow = self.route(event, cx);
        self.consult_solver(cx);
        self.settle(was_touched, cx);
        self.keep_in_touch(cx);
        flow
    }

    fn footer(&self) -> Vec<Prompt<Act<G>>> {
        let own = self
            .game
            .footer()
            .into_iter()
            .map(|prompt| prompt.map(|action| Some(Act::Game(action))));
        let can_undo = !G::INFO.real_time && self.game.timeline().played() > 0;
        let undo = can_undo.then(|| Prompt::new(Act::Undo, common::UNDO.label.clone()));
        let way_out = match (self.game.can_cancel(), self.is_over) {
            (true, _) => BACK,
            _ if self.visit.is_some() => BACK,
            (false, true) => RESULT,
            (false, false) => PAUSE,
        };
        own.chain(undo).chain([Prompt::new(Act::Back, way_out)]).collect()
    }

    fn status(&self, _: &Context) -> Vec<Text> {
        let daily = library::daily_label(&self.about.origin);
        let clock = G::INFO.shows_clock.then(|| Text::plain(format::clock(self.sitting.elapsed)));
        let own = self.rivals_in_brief().unwrap_or_else(|| self.game.summary());
        daily.into_iter().chain(own).chain(clock).collect()
    }

    fn about(&self) -> &'static [Text] {
        self.game.how_to_play()
    }

    fn explain(&self, action: Act<G>, usual: Text) -> Option<Text> {
        match action.own() {
            Some(own) => self.game.explain(own, usual),
            None => Some(usual),
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let rest_of_second = Duration::from_secs(1)
            - Duration::from_nanos(self.sitting.elapsed.subsec_nanos().into());
        let is_ticking = G::INFO.shows_clock && self.is_clock_running();
        let ticking = if is_ticking { self.counted_until } else { None };
        [
            ticking.map(|until| until + rest_of_second),
            self.result_at,
            self.tie.glimpse_due,
            self.game.deadline(cx),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn wants_char(&self, typed: char) -> bool {
        self.game.wants_char(typed)
    }

    fn takes_documents(&self) -> bool {
        self.game.takes_documents()
    }

    fn keyboard(&self) -> Keyboard {
        if G::INFO.real_time { Keyboard::Held } else { Keyboard::Typed }
    }
}

pub fn sitting<G: Game>(about: &About, records: &Records) -> Sitting<G> {
    Sitting {
        marks: about.marks,
        elapsed: Duration::from_millis(about.elapsed_ms),
        changed: true,
        ..Sitting::new(records.progress(G::INFO.id))
    }
}

pub fn is_confirm<G: Game>(action: Act<G>) -> bool {
    Act::table()
        .iter()
        .any(|(listed, binding)| *listed == action && binding.id == common::CONFIRM.id)
}

fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
