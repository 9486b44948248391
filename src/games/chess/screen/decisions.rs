//! What the player does besides moving: resigning, draws, export, review and playing on.

use super::review::Review;
use super::{Chess, actions};
use crate::contract::launch;
use crate::games::chess::options;
use crate::games::chess::rules::{
    Color, Contest, Mode, Move, Opponent, Position, Setup, Step, Trail,
};
use crate::games::chess::solver::{Engine, Limits};
use crate::games::chess::view::{names, wording};
use crate::kit::cancel::Cancel;
use crate::screen::context::Context;
use crate::screen::dialog::{CANCEL, Dialog};
use crate::screen::export::export;
use crate::screen::{Flow, Reply};
use crate::text::{Text, texts};

/// Enough to see what hangs, and too few to be felt.
const DRAW_NODES: u64 = 4000;
/// Before this move the computer takes a draw only when it stands clearly worse.
const EARLIEST_LEVEL_DRAW: u32 = 30;

texts! {
    pub OVER = "The game is over", "대국이 끝났습니다";
    NOT_YET = "That comes once the game is over", "대국이 끝난 뒤에 할 수 있습니다";
    NOT_IN_PUZZLE = "Not in a puzzle; a hint shows the way", "퍼즐에서는 할 수 없습니다. 힌트를 써 보세요";
    NO_MOVES = "There are no moves to review", "복기할 수가 없습니다";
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
    Ok(launch::play(&Chess::new(Contest::new(setup)?)))
}

impl Chess {
    pub(super) fn check_live(&self) -> Result<(), Text> {
        if self.contest.is_live() { Ok(()) } else { Err(OVER) }
    }

    pub(super) fn decide(&mut self, decision: Decision) -> Result<Flow, Text> {
        match decision {
            Decision::Promote(step) => self.attempt(step),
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
        if self.contest.player().is_none() {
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

    pub(super) fn export(&self, cx: &mut Context) -> Flow {
        let name = |side| match self.contest.player() == Some(side) {
            true => "Player".to_owned(),
            false => names::player(&self.contest, &self.notes, side).to_string(),
        };
        let record = self.contest.to_record(&[
            ("Event", "Casual game".to_owned()),
            ("Site", "Madang".to_owned()),
            ("Date", cx.environment.today().to_string().replace('-', ".")),
            ("Round", "-".to_owned()),
            ("White", name(Color::White)),
            ("Black", name(Color::Black)),
        ]);
        export("chess", "pgn", format!("{record}\n").into_bytes(), cx)
    }

    pub(super) fn review(&self, cx: &mut Context) -> Result<Flow, Text> {
        match self.contest.sheet().plies() {
            _ if self.contest.is_live() => Err(NOT_YET),
            0 => Err(NO_MOVES),
            _ => Ok(Flow::push(Review::new(self, cx))),
        }
    }

    pub(super) fn play_on(&self, cx: &mut Context) -> Result<Flow, Text> {
        if self.contest.is_live() {
            return Err(NOT_YET);
        }
        let position = self.contest.sheet().position(self.shown());
        practise(position, self.contest.setup().chess960, self.practice_opponent(cx), cx)
    }

    /// This game's opponent, or else the one that the player chose last.
    pub(super) fn practice_opponent(&self, cx: &Context) -> Opponent {
        if let Mode::Computer { opponent, .. } = self.contest.setup().mode {
            return opponent;
        }
        options::opponent(
            &cx.store.records().last_options.get("chess").cloned().unwrap_or_default(),
        )
    }

    /// The side that a resignation or an offer comes from.
    fn negotiator(&self) -> Result<Color, Text> {
        self.check_live()?;
        match self.contest.moves_to_mate() {
            Some(_) => Err(NOT_IN_PUZZLE),
            None => Ok(self.contest.player().unwrap_or(self.contest.position().turn())),
        }
    }
}
