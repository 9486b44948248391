//! Results, progress and achievements: what outlasts single games.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::save::{FORMAT, Marks};
use crate::ui::form::Values;

/// Every map is by game id, except the achievements.
#[derive(Clone, Serialize, Deserialize)]
pub struct Records {
    pub format: u64,
    pub results: Vec<GameResult>,
    pub progress: BTreeMap<String, Box<RawValue>>,
    pub achievements: BTreeMap<String, Date>,
    pub last_options: BTreeMap<String, Values>,
    pub visited: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: String,
    pub game: String,
    /// Which of the game's top tens it competes in.
    #[serde(rename = "table")]
    pub ranking: String,
    pub verdict: Verdict,
    pub score: Score,
    pub elapsed_ms: u64,
    pub date: Date,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// The day of a daily that was begun too late to count for the streak.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub late: Option<Date>,
    pub marks: Marks,
}

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Lost,
    Drawn,
    /// Played to its end, with nobody to beat.
    Finished,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    /// Counted, but in no top ten.
    Unranked,
    /// More is better.
    Points(u64),
    /// Of the best possible, where deals differ in what they offer.
    Percent(u64),
    /// Less is better.
    Milliseconds(u64),
    /// Fewer is better.
    Moves(u64),
}

impl Score {
    /// Greater is better.
    pub fn worth(self) -> i128 {
        match self {
            Self::Unranked => i128::MIN,
            Self::Points(more) | Self::Percent(more) => more.into(),
            Self::Milliseconds(less) | Self::Moves(less) => -i128::from(less),
        }
    }
}

impl GameResult {
    fn merit(&self) -> (Verdict, i128) {
        (self.verdict, self.score.worth())
    }
}

impl Default for Records {
    fn default() -> Self {
        Self {
            format: FORMAT,
            results: Vec::new(),
            progress: BTreeMap::new(),
            achievements: BTreeMap::new(),
            last_options: BTreeMap::new(),
            visited: BTreeSet::new(),
        }
    }
}

impl Records {
    /// Counts a game once. If it ends again after an undo, its better end stands.
    pub fn count(&mut self, result: &GameResult) {
        match self.results.iter_mut().rfind(|counted| counted.id == result.id) {
            Some(counted) if result.merit() > counted.merit() => *counted = result.clone(),
            Some(_) => {}
            None => self.results.push(result.clone()),
        }
    }

    /// The results of `other` that are missing here, or better than those here.
    fn lacks<'a>(&self, other: &'a Self) -> Vec<&'a GameResult> {
        let merits: HashMap<_, _> = self.results.iter().map(|own| (&own.id, own.merit())).collect();
        let is_news = |result: &&GameResult| merits.get(&result.id) < Some(&result.merit());
        other.results.iter().filter(is_news).collect()
    }

    /// Takes in all that another copy holds. Only a game can join two progresses, so where both
    /// have gone ahead, the ids of the games to count again are returned.
    pub fn merge(&mut self, other: &Self) -> BTreeSet<String> {
        let ahead_here: BTreeSet<_> =
            other.lacks(self).iter().map(|own| own.game.clone()).collect();
        let news = self.lacks(other);
        for (game, progress) in &other.progress {
            let is_ahead = !ahead_here.contains(game) && news.iter().any(|new| new.game == *game);
            if is_ahead || !self.progress.contains_key(game) {
                self.progress.insert(game.clone(), progress.clone());
            }
        }
        news.iter().for_each(|result| self.count(result));
        for (id, date) in &other.achievements {
            let earned = self.achievements.entry(id.clone()).or_insert(*date);
            *earned = (*earned).min(*date);
        }
        for (game, options) in &other.last_options {
            self.last_options.entry(game.clone()).or_insert_with(|| options.clone());
        }
        self.visited.extend(other.visited.iter().cloned());
        news.iter().filter(|new| ahead_here.contains(&new.game)).map(|new| new.id.clone()).collect()
    }

    pub fn progress<P: DeserializeOwned + Default>(&self, game: &str) -> P {
        let stored = self.progress.get(game);
        stored.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default()
    }

    /// Oldest first.
    pub fn results_of<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a GameResult> {
        self.results.iter().filter(move |result| result.game == game)
    }

    pub fn top_ten<'a>(&'a self, game: &'a str, ranking: &str) -> Vec<&'a GameResult> {
        let competes = |result: &&GameResult| {
            result.ranking == ranking
                && result.verdict > Verdict::Drawn
                && result.score != Score::Unranked
        };
        let mut best: Vec<_> = self.results_of(game).filter(competes).collect();
        best.sort_by_key(|result| std::cmp::Reverse((result.merit(), result.marks.are_clean())));
        best.truncate(10);
        best
    }

    /// The days whose daily was played to its end: of one game, or of any.
    pub fn dailies(&self, game: Option<&str>) -> BTreeSet<Date> {
        let results = self.results.iter().filter(|result| game.is_none_or(|id| result.game == id));
        results.filter_map(|result| result.daily).collect()
    }

    pub fn streak(&self, game: Option<&str>, today: Date) -> usize {
        streak(&self.dailies(game), today)
    }
}

/// Days in a row up to today, or up to yesterday while today's is still open.
pub fn streak(done: &BTreeSet<Date>, today: Date) -> usize {
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    days.skip(usize::from(!done.contains(&today))).take_while(|day| done.contains(day)).count()
}
