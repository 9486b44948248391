//! When a word should be seen again, by FSRS.

use chrono::{DateTime, TimeDelta, Utc};
use jiff::ToSpan;
use jiff::civil::{Date, DateTime as LocalTime};
use rs_fsrs::{Card, FSRS, Parameters, Rating, State};
use serde::{Deserialize, Serialize};

const MOST_DAYS: f64 = 36_500.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// In how many days the chance of recall falls to 90%.
    stability: f64,
    /// From 1 to 10.
    difficulty: f64,
    pub seen: LocalTime,
    pub due: Date,
}

impl Memory {
    /// After the word was solved at `now`. One that was missed may be practised again at once.
    pub fn after(before: Option<Self>, now: LocalTime, was_missed: bool) -> Self {
        if let Some(before) = before.filter(|before| before.seen >= now) {
            return before;
        }
        // The scheduler needs only the days in between.
        let then: DateTime<Utc> = DateTime::UNIX_EPOCH;
        let card = before.map_or_else(Card::default, |before| Card {
            stability: before.stability.clamp(0.1, MOST_DAYS),
            difficulty: before.difficulty.clamp(1.0, 10.0),
            state: State::Review,
            last_review: then,
            ..Card::default()
        });
        let days = before.map_or(0, |before| (now.date() - before.seen.date()).get_days());
        let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let rating = if was_missed { Rating::Again } else { Rating::Good };
        let card = scheduler.next(card, then + TimeDelta::days(days.into()), rating).card;
        let wait = if was_missed { 0 } else { card.scheduled_days };
        let due = now.date().saturating_add(wait.days());
        Self { stability: card.stability, difficulty: card.difficulty, seen: now, due }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// The days until each next review, if every review comes on time.
    fn waits(misses: &[bool]) -> Vec<i32> {
        let (mut memory, mut now) = (None, date(2027, 1, 1).at(9, 0, 0, 0));
        let review = |was_missed: &bool| {
            let next = *memory.insert(Memory::after(memory, now, *was_missed));
            let wait = (next.due - now.date()).get_days();
            now = next.due.to_datetime(now.time()) + 1.minute();
            wait
        };
        misses.iter().map(review).collect()
    }

    #[test]
    fn waits_grow_and_a_miss_shortens_them() {
        let (known, lapsed) = (waits(&[false; 4]), waits(&[false, false, true, false]));
        assert!(known[0] > 0 && known.is_sorted_by(|a, b| 2 * a <= *b), "{known:?}");
        assert_eq!(lapsed[2], 0);
        assert!((1..known[1]).contains(&lapsed[3]), "{lapsed:?}");
    }

    #[test]
    fn one_review_counts_once() {
        let now = date(2027, 1, 1).at(9, 0, 0, 0);
        let once = Memory::after(None, now, true);
        assert_eq!(Memory::after(Some(once), now, true), once);
    }
}
