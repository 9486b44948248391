//! Chess in a club: the rules for the host of a duel, and the check of a daily puzzle.

use super::rules::{Color, Contest, Ending, Mode, Move, Position, Setup, TimeControl, Trail};
use super::screen::{Chess, Play};
use super::training::Help;
use crate::contract::club::{Audit, Cause, Duel, End, Seat, Seating, Umpire};
use crate::text::Text;

pub const DUEL: Duel<Chess> = Duel {
    umpire: || Box::new(Trail::new(Position::standard())),
    seated,
    follow: |game, bout, cx| game.play_mut().map_or(Ok(()), |play| play.follow_host(bout, cx)),
    take_wish: |game| game.play_mut()?.wish.take(),
};

pub fn side(seat: Seat) -> Color {
    Color::BOTH[seat as usize]
}

fn seated(Seating { seat, names, pace }: Seating) -> Result<Chess, Text> {
    let clock = pace
        .map(|pace| TimeControl { seconds: pace.seconds.into(), increment: pace.increment.into() });
    let mode = Mode::Club { player: seat.map(side), names };
    let setup = Setup { clock, ..Setup::new(&Position::standard(), false, mode) };
    Ok(Play::new(Contest::new(setup)?).into())
}

impl Umpire for Trail {
    fn play(&mut self, step: &str) -> bool {
        let legal = Move::parse(step).filter(|step| self.position().is_legal(*step));
        legal.map(|step| self.push(step)).is_some()
    }

    fn end(&self) -> Option<End> {
        let winner = self.ending().map(Ending::winner)?;
        let winner = Seat::BOTH.into_iter().find(|seat| winner == Some(side(*seat)));
        Some(End { winner, cause: Cause::Rules })
    }

    fn can_win(&self, seat: Seat) -> bool {
        self.position().can_mate(side(seat))
    }
}

/// The daily is a tactic. It holds its solution and the replies, and no other move gets into a save.
pub fn audit(played: &Chess, dealt: &Chess) -> Audit {
    let (Chess::Tactic(played), Chess::Tactic(dealt)) = (played, dealt) else {
        return Audit::Foreign;
    };
    let is_the_deal =
        played.history.setup() == dealt.history.setup() && played.attempt.before.is_none();
    Audit::of(is_the_deal, played.attempt.help != Help::None)
}
