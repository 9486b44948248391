//! How each game's daily of each day stands.

use std::collections::HashMap;
use std::path::PathBuf;

use jiff::civil::Date;
use ratatui::text::Span;

use crate::shell::games::IDS;
use crate::store::Store;
use crate::store::records::Records;
use crate::text::{Text, texts};
use crate::ui::Look;
use crate::ui::glyph::{self, Glyph};
use crate::ui::theme::Hue;

const ON_ITS_DAY: &str = "-daily-";
const CAUGHT_UP: &str = "-late-";

texts! {
    STREAK = "Streak: {0} {0|day|days}", "{0}일 연속 도전 중";
    NO_STREAK = "A new daily every day", "매일 새 도전이 열립니다";
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Daily {
    #[default]
    Open,
    Begun,
    Late,
    Done,
}

#[derive(Default)]
pub struct Dailies(HashMap<(&'static str, Date), Daily>);

impl Daily {
    pub fn mark(self, look: &Look) -> Span<'static> {
        let (glyph, style) = match self {
            Self::Open => (Glyph::new("○", "o"), look.theme.dim),
            Self::Begun => (Glyph::new("◐", "~"), look.theme.accent),
            Self::Late => (Glyph::new("●", "x"), look.theme.ink(Hue::Blue)),
            Self::Done => (glyph::CHECK, look.theme.good),
        };
        Span::styled(look.glyph(glyph), style)
    }

    pub fn in_words(self) -> Text {
        match self {
            Self::Open => Text::new("not played", "아직 안 함"),
            Self::Begun => Text::new("begun", "진행 중"),
            Self::Late => Text::new("done late", "늦게 완료"),
            Self::Done => Text::new("done", "완료"),
        }
    }
}

impl Dailies {
    /// Lists the save directory: call it from a job.
    pub fn read(store: &Store, records: &Records) -> Self {
        let begun = store.saves(false).into_iter().filter_map(|file: PathBuf| {
            let name = file.file_stem()?.to_str()?;
            let (game, date) = name.split_once(ON_ITS_DAY).or(name.split_once(CAUGHT_UP))?;
            Some((known(game)?, date.parse().ok()?, Daily::Begun))
        });
        let finished = records.results.iter().filter_map(|result| {
            let daily = if result.daily.is_some() { Daily::Done } else { Daily::Late };
            Some((known(&result.game)?, result.daily.or(result.late)?, daily))
        });
        let mut all = HashMap::<_, Daily>::new();
        for (game, date, daily) in begun.chain(finished) {
            let furthest = all.entry((game, date)).or_default();
            *furthest = daily.max(*furthest);
        }
        Self(all)
    }

    pub fn of(&self, game: &'static str, date: Date) -> Daily {
        self.0.get(&(game, date)).copied().unwrap_or_default()
    }
}

fn known(game: &str) -> Option<&'static str> {
    IDS.into_iter().find(|id| *id == game)
}

/// The id of a daily that was begun on its day.
pub fn name(game: &str, date: Date) -> String {
    format!("{game}{ON_ITS_DAY}{date}")
}

/// One begun later has an id of its own, so that its result never takes the other's place.
pub fn late_name(game: &str, date: Date) -> String {
    format!("{game}{CAUGHT_UP}{date}")
}

pub fn streak_in_words(days: usize) -> Text {
    if days > 0 { STREAK.with(&[&days]) } else { NO_STREAK }
}
