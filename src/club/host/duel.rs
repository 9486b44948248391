//! A duel at the host: moves, clocks, offers and ratings.

use super::hall::Hall;
use super::referee::{Referee, chance};
use super::rooms::{Held, closed};
use crate::club::limits::DUEL_MOVES;
use crate::club::name::Name;
use crate::club::protocol::Refusal;
use crate::club::room::{Match, Room, RoomId, Stage};
use crate::contract::club::{Bout, Cause, End, Offer, Pace, Seat, Umpire, Wish};

/// The most that one game moves a rating.
const STAKE: f32 = 32.0;
/// A game that ends before both have moved is not rated.
const RATED_FROM: usize = 2;

impl Hall {
    pub fn begin_duel(&mut self, id: RoomId, pace: Option<Pace>) {
        let Some(Held { room, .. }) = self.rooms.get_mut(&id) else { return };
        let rating = |seat| Some(self.members.get(room.players.get(seat)?)?.rating);
        let ratings = [0, 1].map(|seat| rating(seat).unwrap_or_default());
        let bout = Bout::new(pace);
        room.stage =
            Stage::Duel(Match { bout, version: 0, offer: None, ratings, gain: 0, rematch: None });
        self.publish(id, None);
    }

    pub fn grant(
        &mut self,
        name: &Name,
        id: RoomId,
        version: u32,
        wish: Wish,
    ) -> Result<(), Refusal> {
        self.call_flag(id);
        let Held { room, umpire, .. } = self.rooms.get_mut(&id).ok_or(Refusal::NoSuchRoom)?;
        let seat = room.seat(name).ok_or(Refusal::NotNow)?;
        let Stage::Duel(duel) = &mut room.stage else { return Err(Refusal::NotNow) };
        let (was_over, is_offered) =
            (duel.bout.end.is_some(), |offer| duel.offer == Some((!seat, offer)));
        match wish {
            // It was granted before the link broke, or the position has changed under it.
            Wish::Move(_) | Wish::Offer(_) if version != duel.version => return Ok(()),
            Wish::Decline => duel.offer = None,
            Wish::Offer(offer)
                if was_over != (offer == Offer::Rematch) || duel.rematch.is_some() =>
            {
                return Err(Refusal::NotNow);
            }
            Wish::Offer(Offer::Rematch) if is_offered(Offer::Rematch) => return self.rematch(id),
            Wish::Offer(Offer::Draw) if is_offered(Offer::Draw) => {
                duel.bout.end = Some(End { winner: None, cause: Cause::Agreement });
            }
            Wish::Offer(Offer::Takeback) if is_offered(Offer::Takeback) => {
                duel.take_back(!seat);
                *umpire = None;
            }
            Wish::Offer(Offer::Takeback) if duel.bout.moves.len() <= seat as usize => {
                return Err(Refusal::NotNow);
            }
            Wish::Offer(offer) => duel.offer = Some((seat, offer)),
            _ if was_over => return Err(Refusal::NotNow),
            Wish::Resign => {
                duel.bout.end = Some(End { winner: Some(!seat), cause: Cause::Resignation })
            }
            Wish::Move(step) => {
                let umpire = caught_up(umpire, self.referee, &room.game, &duel.bout)
                    .ok_or(Refusal::NoSuchGame)?;
                duel.play(seat, step, umpire)?;
            }
        }
        if !was_over {
            self.rate(id);
        }
        self.publish(id, None);
        Ok(())
    }

    /// Runs a duel's clock, and ends it if the time is up.
    pub fn call_flag(&mut self, id: RoomId) {
        let Some(held) = self.rooms.get_mut(&id) else { return };
        held.run_clock();
        if let Stage::Duel(Match { bout, .. }) = &mut held.room.stage
            && bout.running_ms() == Some(0)
        {
            let (other, umpire) =
                (!bout.turn(), caught_up(&mut held.umpire, self.referee, &held.room.game, bout));
            let winner = umpire.is_some_and(|umpire| umpire.can_win(other)).then_some(other);
            bout.end = Some(End { winner, cause: Cause::Time });
            self.rate(id);
            self.publish(id, None);
        }
    }

    /// If the duel has just ended.
    fn rate(&mut self, id: RoomId) {
        let Some(Held { room, umpire, .. }) = self.rooms.get_mut(&id) else { return };
        let Stage::Duel(duel) = &mut room.stage else { return };
        let Some(end) = duel.bout.end else { return };
        (duel.offer, *umpire) = (None, None);
        if duel.bout.moves.len() >= RATED_FROM {
            let expected =
                1.0 / (1.0 + 10_f32.powf((duel.ratings[1] - duel.ratings[0]) as f32 / 400.0));
            let scored = end.winner.map_or(0.5, |winner| f32::from(winner == Seat::First));
            duel.gain = (STAKE * (scored - expected)).round() as i32;
            for (name, gain) in room.players.clone().iter().zip([duel.gain, -duel.gain]) {
                self.change_member(name, |member| member.rating += gain);
            }
        }
    }

    fn rematch(&mut self, id: RoomId) -> Result<(), Refusal> {
        self.make_way()?;
        let Held { room, .. } = self.rooms.get_mut(&id).ok_or(Refusal::NoSuchRoom)?;
        let Stage::Duel(duel) = &mut room.stage else { return Err(Refusal::NotNow) };
        let (next, pace, players) =
            (chance(), duel.bout.pace, room.players.iter().rev().cloned().collect());
        (duel.offer, duel.rematch) = (None, Some(next));
        let sequel = Room { game: room.game.clone(), players, ..closed(next) };
        self.rooms.insert(next, Held::new(sequel));
        self.begin_duel(next, pace);
        self.publish(id, None);
        Ok(())
    }
}

impl Match {
    fn play(&mut self, seat: Seat, step: String, umpire: &mut dyn Umpire) -> Result<(), Refusal> {
        if seat != self.bout.turn() || !umpire.play(&step) {
            return Err(Refusal::IllegalMove);
        }
        self.bout.clocks_ms[seat as usize] +=
            self.bout.pace.map_or(0, |pace| u64::from(pace.increment) * 1000);
        self.bout.moves.push(step);
        let is_endless = self.bout.moves.len() >= DUEL_MOVES;
        self.bout.end =
            umpire.end().or(is_endless.then_some(End { winner: None, cause: Cause::Agreement }));
        self.version += 1;
        // A draw may be offered before one's own move, and stands until the other has answered.
        self.offer.take_if(|offer| *offer != (seat, Offer::Draw));
        Ok(())
    }

    /// To before the last move of the seat that asked.
    fn take_back(&mut self, asker: Seat) {
        self.bout.moves.pop();
        if self.bout.turn() != asker {
            self.bout.moves.pop();
        }
        (self.version, self.offer) = (self.version + 1, None);
    }
}

fn caught_up<'a>(
    kept: &'a mut Option<Box<dyn Umpire>>,
    referee: &dyn Referee,
    game: &str,
    bout: &Bout,
) -> Option<&'a mut dyn Umpire> {
    if kept.is_none() {
        let mut umpire = referee.umpire(game)?;
        *kept = bout.moves.iter().all(|step| umpire.play(step)).then_some(umpire);
    }
    Some(kept.as_mut()?.as_mut())
}
