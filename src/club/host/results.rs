//! Entries for dailies and races: checked once, counted once, and ranked.

use jiff::civil::Date;

use super::database::LEADERS;
use super::hall::{Failure, Hall};
use super::post::GuestId;
use super::referee::{Source, Task};
use crate::club::limits::DAYS_LATE;
use crate::club::name::Name;
use crate::club::protocol::{Contest, Daily, Entry, Leader, Refusal, ToMember};
use crate::club::room::{self, Merit, Room, Stage};
use crate::text::Text;

/// Time zones lie up to so many dates apart.
const ZONE_DAYS: i32 = 2;

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

fn folder(daily: &Daily) -> String {
    format!("daily/{}/{}", daily.game, daily.date)
}

impl Hall {
    /// An entry that finds the referee busy gets no answer, and is sent again.
    pub fn enter(&mut self, name: Name, entry: Entry) -> Result<(), Failure> {
        match self.source(&name, &entry.contest)? {
            Ok(source) => self.tasks.add(Task::Judge { name, source, entry })?,
            Err(refusal) => self.settle(&name, entry.contest, refusal),
        }
        Ok(())
    }

    pub fn count(
        &mut self,
        name: &Name,
        contest: Contest,
        merit: Option<Merit>,
    ) -> Result<(), Text> {
        // Another copy of the entry may have been counted while this one was judged.
        let refusal = match (self.source(name, &contest)?, merit, &contest) {
            (Err(refusal), ..) => refusal,
            (_, None, _) => Some(Refusal::BadResult),
            (_, Some(merit), Contest::Daily(daily)) => {
                self.database.put(format!("{}/{name}", folder(daily)), &(name, merit));
                self.change_member(name, |member| member.days.extend([daily.date]));
                self.find_leader(daily)?;
                None
            }
            (_, Some(merit), Contest::Race(id)) => {
                if let Some(Stage::Race(race)) =
                    self.rooms.get_mut(id).map(|held| &mut held.room.stage)
                {
                    race.results.push((name.clone(), merit));
                }
                self.publish(*id, None);
                None
            }
        };
        self.settle(name, contest, refusal);
        Ok(())
    }

    pub fn show_ranking(&mut self, guest: GuestId, daily: Daily) -> Result<(), Failure> {
        if !self.referee.has_game(&daily.game) {
            return Err(Refusal::NoSuchGame.into());
        }
        let results = self.results(&daily)?;
        self.post.tell(guest, &ToMember::Ranking(daily, results));
        Ok(())
    }

    fn results(&self, daily: &Daily) -> Result<Vec<(Name, Merit)>, Text> {
        let mut results: Vec<(Name, Merit)> = self.database.all_in(&folder(daily))?;
        results.retain(|(name, _)| self.is_member(name));
        Ok(results)
    }

    fn find_leader(&mut self, daily: &Daily) -> Result<(), Text> {
        let first = room::ranked(self.results(daily)?).into_iter().find(|one| !one.2.is_marked);
        self.leaders.retain(|old| old.daily != *daily);
        self.leaders.extend(first.map(|(_, name, merit)| Leader {
            daily: daily.clone(),
            name,
            merit,
        }));
        self.leaders.retain(|leader| (today() - leader.daily.date).get_days() <= ZONE_DAYS);
        self.database.put(LEADERS, &self.leaders);
        Ok(())
    }

    /// The deal that an entry must finish; or why it is turned down, which is for no reason if
    /// it has been counted already.
    fn source(
        &self,
        name: &Name,
        contest: &Contest,
    ) -> Result<Result<Source, Option<Refusal>>, Text> {
        Ok(match contest {
            Contest::Daily(daily) if !self.referee.has_game(&daily.game) => {
                Err(Some(Refusal::NoSuchGame))
            }
            Contest::Daily(daily)
                if !(-ZONE_DAYS..=DAYS_LATE).contains(&(today() - daily.date).get_days()) =>
            {
                Err(Some(Refusal::OutOfDate))
            }
            Contest::Daily(daily) => {
                match self.database.get::<(Name, Merit)>(&format!("{}/{name}", folder(daily)))? {
                    Some(_) => Err(None),
                    None => Ok(Source::Daily(daily.clone())),
                }
            }
            Contest::Race(id) => match self.rooms.get(id).map(|held| &held.room) {
                Some(room @ Room { stage: Stage::Race(race), game, .. }) if room.awaits(name) => {
                    Ok(Source::Race { game: game.clone(), deal: race.deal.clone() })
                }
                Some(room) if room.players.contains(name) => Err(None),
                _ => Err(Some(Refusal::NoSuchRoom)),
            },
        })
    }

    fn settle(&mut self, name: &Name, contest: Contest, refusal: Option<Refusal>) {
        self.post.tell_all(
            |guest| guest.name.as_ref() == Some(name),
            &ToMember::Settled(contest, refusal),
        );
    }
}
