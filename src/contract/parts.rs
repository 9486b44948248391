//! The values that pass between a game and the shell.

use std::time::Duration;

use jiff::civil::Date;

use super::Game;
use super::club::Glimpse;
use super::hint::Hint;
use crate::kit::cancel::Cancel;
use crate::screen::context::Context;
use crate::screen::{AnyScreen, Flow};
use crate::store::records::{Score, Verdict};
use crate::store::save::Marks;
use crate::text::Text;
use crate::ui::form::{Field, Values};

pub struct Info {
    /// The subcommand, and the game's name in saves.
    pub id: &'static str,
    /// At most 16 columns.
    pub title: Text,
    /// At most 46 columns.
    pub tagline: Text,
    /// Three to five short sentences, for the first visit and the help page.
    pub how_to_play: &'static [Text],
    /// Each is a flag, and a row of the new game form.
    pub options: &'static [Field],
    /// Each is a row of the settings screen, and a line of the settings file.
    pub settings: &'static [Field],
    /// Command lines for `--help`, one a line.
    pub examples: &'static str,
    /// A real-time game gets held keys, has no undo, and is saved every second. The others are
    /// saved after every move.
    pub real_time: bool,
    /// Whether the title bar shows the time played.
    pub shows_clock: bool,
    /// How long one move of a replay lasts at normal speed.
    pub replay_step: Duration,
}

/// A request for a new game.
pub struct Deal<'a> {
    pub seed: u64,
    /// Whether the seed was given, by `--seed` or the date. Progress is then blank, and options
    /// have their defaults unless they were given too.
    pub is_seeded: bool,
    pub is_daily: bool,
    pub today: Date,
    /// Set here whatever progress or the daily decided, such as the level: with the seed, these
    /// are the flags of the command that deals the same game again.
    pub options: Values,
    /// Clear it if the game does not depend on the seed, to leave `--seed` out of that command.
    pub uses_seed: bool,
    /// What the player should hear once the game is up, such as rows skipped in a file.
    pub notice: Option<Text>,
    /// Set once the player stops waiting.
    pub cancel: Cancel<'a>,
}

impl<'a> Deal<'a> {
    pub fn new(seed: u64, today: Date, options: Values, cancel: Cancel<'a>) -> Self {
        let (is_seeded, is_daily, uses_seed) = (false, false, true);
        Self { seed, is_seeded, is_daily, today, options, uses_seed, notice: None, cancel }
    }
}

/// What the shell keeps for the game in front of the player.
pub struct Sitting<G: Game> {
    /// The shell marks undo and the solver's advice; the game adds any other help.
    pub marks: Marks,
    /// The time played. It stands still while the player is away, and after the end.
    pub elapsed: Duration,
    /// The day that the game began, if its save tells.
    pub began: Option<Date>,
    pub progress: G::Progress,
    pub hint: Hint<G::Advice>,
    /// The game is only being watched: it gets no events, and draws no cursor.
    pub is_replay: bool,
    /// Set this when a `Tick` changes what a save holds, as an engine's move does.
    pub changed: bool,
    /// Set this to add to the progress at once, whether or not the game is ever finished.
    pub advance: Option<G::Details>,
    /// The others in a race, by name.
    pub rivals: Vec<(String, Glimpse)>,
}

impl<G: Game> Sitting<G> {
    pub fn new(progress: G::Progress) -> Self {
        let (marks, elapsed, hint, rivals) = Default::default();
        Self {
            marks,
            elapsed,
            began: None,
            progress,
            hint,
            is_replay: false,
            changed: false,
            advance: None,
            rivals,
        }
    }
}

/// How a game ended.
pub struct Outcome<Details> {
    pub verdict: Verdict,
    /// At most 60 columns.
    pub headline: Text,
    /// The body of the result panel, which wraps and scrolls. The shell adds time and rank.
    pub lines: Vec<Text>,
    /// A few words for the line to share, such as "1,240 points". No spoilers.
    pub share: Text,
    /// The top ten that the result belongs to; `None` keeps it out of the records altogether.
    pub ranking: Option<String>,
    /// Shown large, unless it is `Unranked`.
    pub score: Score,
    /// Out of three, in a game that gives stars.
    pub stars: Option<u8>,
    /// Handed to [`Game::advance`].
    pub details: Details,
    /// The label of the button that deals the next game, such as "Next stage".
    pub next: Text,
}

/// A screen of the game's own that the menu offers, such as a level map.
pub struct Page<G: Game> {
    /// At most 12 columns.
    pub title: Text,
    pub open: fn(G::Progress, &mut Context) -> Flow,
}

/// What `madang open` makes of a file.
pub enum Opened<G> {
    Game(G),
    /// A screen to pick from, which goes on with [`super::launch::play`].
    Screen(Box<dyn AnyScreen>),
    /// A new game with these options, which name the file.
    Deal(Values),
}

/// Opens the screen of a subcommand, or says why it cannot.
pub type Opener = Box<dyn FnOnce(&mut Context) -> Result<Box<dyn AnyScreen>, Text>>;
