//! A game against a member of the club. The host has the last word on moves, clocks and the end.

use super::Play;
use crate::contract::club::{Bout, Cause, End, Seat};
use crate::games::chess::club::side;
use crate::games::chess::rules::{Move, Step};
use crate::screen::context::Context;
use crate::text::{Text, texts};

texts! { NO_MOVE = "The host sent something that is no move", "동호회에서 수가 아닌 것을 받았습니다"; }

impl Play {
    pub fn follow_host(&mut self, bout: &Bout, cx: &mut Context) -> Result<(), Text> {
        let mut steps = Vec::new();
        for (ply, written) in bout.moves.iter().enumerate() {
            let is_clocked = bout.pace.is_some() && ply + 1 == bout.moves.len();
            let clock_ms = is_clocked.then_some(bout.clocks_ms[ply % 2]);
            steps.push(Step::Move { played: Move::parse(written).ok_or(NO_MOVE)?, clock_ms });
        }
        steps.extend(bout.end.and_then(last_step));

        let (plies, held) = (self.contest.sheet().plies(), self.hand.selected);
        let has_changed = self.contest.adopt(&steps)?;
        for seat in Seat::BOTH {
            self.contest.set_time_left(side(seat), bout.clocks_ms[seat as usize]);
        }
        self.clocked_ms = Some(cx.now.as_millis() as u64);
        if has_changed {
            // After a takeback, a premove is for a position that will not come.
            let is_reply = self.contest.sheet().plies() == plies + 1;
            let premove = self.premove.take_if(|_| is_reply);
            self.leave_position();
            self.looking_at.take_if(|shown| *shown >= self.contest.sheet().plies());
            self.take_up(held, premove, cx);
        }
        Ok(())
    }
}

fn last_step(end: End) -> Option<Step> {
    match end.cause {
        Cause::Rules => None,
        Cause::Resignation => Some(Step::Resign { side: side(!end.winner?) }),
        Cause::Time => Some(Step::Flag),
        Cause::Agreement => Some(Step::AgreeDraw),
    }
}
