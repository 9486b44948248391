//! What the player does besides moving: resigning, draws, export, review and playing on.

use jiff::civil::Date;

use super::input::WATCHING;
use super::review::{Review, Subject};
use super::{Chess, Play, actions};
use crate::contract::club::{Offer, Wish};
use crate::contract::launch;
use crate::games::chess::options;
use crate::games::chess::pgn::Record;
use crate::games::chess::rules::{
    Color, Contest, Mode, Move, Opponent, Position, Setup, Step, Trail,
};
use crate::games::chess::solver::{Engine, Limits};
use crate::games::chess::view::{names, wording};
use crate::kit::cancel::Cancel;
use crate::screen::context::Context;
use crate::screen::dialog::{CANCEL, Dialog};
use crate::screen::{self, Flow, Reply};
use crate::text::{Text, texts};

/// Enough to see what hangs, and too few to be felt.
const DRAW_NODES: u64 = 4000;
/// Before this move the computer takes a draw only when it stands clearly worse.
const EARLIEST_LEVEL_DRAW: u32 = 30;

texts! {
    pub OVER = "The game is over", "대국이 끝났습니다";
    NOT_YET = "That comes once the game is over", "대국이 끝난 뒤에 할 수 있습니다";
    NOT_IN_PUZZLE = "Not in a puzzle; a hint shows the way", "퍼즐에서는 할 수 없습니다. 힌트를 써 보세요";
    COPIED = "Copied, if this terminal allows it", "복사했습니다 (터미널이 허용할 때)";
    PROMOTE = "Promote to", "승격할 기물";
    REALLY_RESIGN = "Resign the game for {0}?", "{0} 기권으로 대국을 끝낼까요?";
    DRAW_OFFERED = "{0} offers a draw. Does {1} accept?", "{0}이 무승부를 제안합니다. {1}은 받아들일까요?";
    ACCEPT = "Accept", "수락";
    DECLINE = "Play on", "계속 두기";
    DECLINED = "The computer declines, and plays on", "컴퓨터가 제안을 거절했습니다";
}

/// The answer to one of this screen's dialogs.
#[derive(Clone, Copy)]
pub enum Decision {
    Promote(Move),
    End(Step),
    /// The review of this game saw a mistake put right.
    Learnt,
}

pub fn ask_promotion(promotions: &[Move], reply: impl Fn(Move) -> Reply) -> Flow {
    let offer = |dialog: Dialog, step: &Move| {
        let name =
            step.promotion.map(|role| Text::join(&[Text::plain(role.letter()), role.name()], "  "));
        dialog.choice(name.unwrap_or_default(), reply(*step))
    };
    Flow::push(promotions.iter().fold(Dialog::new(PROMOTE), offer))
}

/// Starts a practice game against the computer, with the player to move.
pub fn practise(
    position: &Position,
    chess960: bool,
    opponent: Opponent,
    cx: &mut Context,
) -> Result<Flow, Text> {
    if let Some(ending) = Trail::new(*position).ending() {
        return Err(wording::ending(ending));
    }
    let mode = Mode::Computer { player: position.turn(), opponent };
    let seed = cx.environment.fresh_seed();
    let setup = Setup { seed, practice: true, ..Setup::new(position, chess960, mode) };
    Ok(launch::play(&Chess::from(Play::new(Contest::new(setup)?))))
}

/// The opponent that the player chose last.
pub fn last_opponent(cx: &Context) -> Opponent {
    options::opponent(&cx.store.records().last_options.get("chess").cloned().unwrap_or_default())
}

pub fn export(record: &Record, cx: &mut Context) -> Flow {
    screen::export::export("chess", "pgn", format!("{record}\n").into_bytes(), cx)
}

pub fn copy(text: String, cx: &mut Context) {
    cx.copy(text);
    cx.notify(COPIED);
}

impl Play {
    pub(super) fn check_live(&self) -> Result<(), Text> {
        if self.contest.is_live() { Ok(()) } else { Err(OVER) }
    }

    pub(super) fn decide(&mut self, decision: Decision) -> Result<Flow, Text> {
        match decision {
            Decision::Promote(step) => self.attempt(step),
            Decision::End(step) if self.contest.setup().is_in_club() => {
                let is_draw = step == Step::AgreeDraw;
                self.wish = Some(if is_draw { Wish::Offer(Offer::Draw) } else { Wish::Resign });
                Ok(Flow::Stay)
            }
            Decision::Learnt => {
                self.notes.has_learnt = true;
                Ok(Flow::Stay)
            }
            Decision::End(step) => {
                self.contest.take(step)?;
                self.leave_position();
                self.look_at(usize::MAX);
                Ok(Flow::Stay)
            }
        }
    }

    pub(super) fn ask_to_resign(&self) -> Result<Flow, Text> {
        let side = self.negotiator()?;
        let dialog = Dialog::new(actions::RESIGN).line(REALLY_RESIGN.with(&[&side.name()]));
        Ok(Flow::push(
            dialog
                .close(CANCEL)
                .choice(actions::RESIGN, self.inbox.reply(Decision::End(Step::Resign { side }))),
        ))
    }

    pub(super) fn offer_draw(&mut self) -> Result<Flow, Text> {
        let (side, agree) = (self.negotiator()?, Decision::End(Step::AgreeDraw));
        if self.contest.setup().is_in_club() {
            return self.decide(agree);
        } else if self.contest.player().is_none() {
            let question = DRAW_OFFERED.with(&[&side.name(), &(!side).name()]);
            let dialog = Dialog::new(actions::OFFER_DRAW).line(question);
            return Ok(Flow::push(dialog.close(DECLINE).choice(ACCEPT, self.inbox.reply(agree))));
        }
        let limits = Limits { nodes: DRAW_NODES, ..Limits::until(Cancel::NEVER) };
        let (position, found) =
            (self.contest.position(), Engine::new(1).search(self.contest.trail(), &limits));
        let players_lead = if position.turn() == side { found.score } else { -found.score };
        let wanted = if position.move_number() < EARLIEST_LEVEL_DRAW { 150 } else { -25 };
        if players_lead >= wanted { self.decide(agree) } else { Err(DECLINED) }
    }

    pub(super) fn record(&self, began: Option<Date>) -> Record {
        let name = |side| {
            let is_player = self.contest.player() == Some(side);
            if is_player && !self.contest.setup().is_in_club() {
                "Player".to_owned()
            } else {
                names::player(&self.contest, &self.notes, side).to_string()
            }
        };
        self.contest.to_record(&[
            ("Event", "Casual game".to_owned()),
            ("Site", "Madang".to_owned()),
            (
                "Date",
                began.map_or("????.??.??".to_owned(), |day| day.to_string().replace('-', ".")),
            ),
            ("Round", "-".to_owned()),
            ("White", name(Color::White)),
            ("Black", name(Color::Black)),
        ])
    }

    pub(super) fn analyse(&self, began: Option<Date>) -> Result<Flow, Text> {
        self.check_over()?;
        super::analyse(&self.record(began), self.shown(), self.near)
    }

    pub(super) fn review(&self, began: Option<Date>, cx: &mut Context) -> Result<Flow, Text> {
        self.check_over()?;
        let subject = Subject {
            record: self.record(began),
            names: Color::BOTH.map(|side| names::player(&self.contest, &self.notes, side)),
            player: self.contest.player(),
            opponent: self.practice_opponent(cx),
            near: self.near,
            on_learning: Some(self.inbox.reply(Decision::Learnt)),
        };
        Review::open(subject, cx)
    }

    fn check_over(&self) -> Result<(), Text> {
        if self.contest.is_live() { Err(NOT_YET) } else { Ok(()) }
    }

    pub(super) fn play_on(&self, cx: &mut Context) -> Result<Flow, Text> {
        self.check_over()?;
        let position = self.contest.sheet().position(self.shown());
        practise(position, self.contest.setup().chess960, self.practice_opponent(cx), cx)
    }

    /// This game's opponent, or else the one that the player chose last.
    fn practice_opponent(&self, cx: &Context) -> Opponent {
        if let Mode::Computer { opponent, .. } = self.contest.setup().mode {
            return opponent;
        }
        last_opponent(cx)
    }

    /// The side that a resignation or an offer comes from.
    fn negotiator(&self) -> Result<Color, Text> {
        self.check_live()?;
        match self.contest.moves_to_mate() {
            Some(_) => Err(NOT_IN_PUZZLE),
            None if self.contest.is_watched() => Err(WATCHING),
            None => Ok(self.contest.player().unwrap_or(self.contest.position().turn())),
        }
    }
}
