//! What a game gives the shell. In return it gets saving, pause, help, undo keys, the result
//! panel, records, dailies, replays, its command line and its place on the menu.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ratatui::layout::Rect;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::context::Context;
use crate::app::screen::{AnyScreen, Event, Flow};
use crate::store::records::{Score, Verdict};
use crate::store::save::Marks;
use crate::ui::actions::{Action, Prompt};
use crate::ui::canvas::Canvas;
use crate::ui::form::{Field, Values};
use crate::ui::text::{Lang, Text};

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
    /// saved after every input.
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
    /// Set here whatever progress or the daily decided, such as the level: with the seed, these
    /// are the flags of the command that deals the same game again.
    pub options: Values,
    /// Clear it if the game does not depend on the seed, to leave `--seed` out of that command.
    pub uses_seed: bool,
    /// What the player should hear once the game is up, such as rows skipped in a file.
    pub notice: Option<Text>,
    /// Set once the player stops waiting.
    pub cancelled: &'a AtomicBool,
}

/// What the shell keeps for the game in front of the player.
pub struct Sitting<Progress> {
    /// The game adds hints and autoplay; the shell marks undo.
    pub marks: Marks,
    /// The time played. It stands still while the player is away, and after the end.
    pub elapsed: Duration,
    pub progress: Progress,
    /// The game is only being watched: it gets no events, and draws no cursor.
    pub is_replay: bool,
    /// Set this when a `Tick` changes what a save holds, as an engine's move does.
    pub changed: bool,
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
    pub table: Option<String>,
    pub score: Score,
    /// Handed to [`Game::advance`].
    pub details: Details,
    /// The label of the button that deals the next game, such as "Next stage".
    pub next: Text,
}

pub struct Achievement<G: Game> {
    /// `game.name`; it is stored, so it never changes.
    pub id: &'static str,
    /// At most 22 columns.
    pub title: Text,
    /// At most 50 columns.
    pub how: Text,
    /// Asked after every change, and after progress has advanced. Never after autoplay.
    pub is_earned: fn(&G, &Sitting<G::Progress>) -> bool,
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
    /// A screen to pick from, which goes on with [`crate::play::launch::play`].
    Screen(Box<dyn AnyScreen>),
}

/// One game, with its cursor and whatever else is on its screen.
pub trait Game: Sized + Send + 'static {
    const INFO: &'static Info;
    const ACHIEVEMENTS: &'static [Achievement<Self>];
    const PAGES: &'static [Page<Self>] = &[];

    /// The shell adds Esc and help, and undo and redo unless the game is real-time.
    type Action: Action;
    /// What was dealt, the moves and the cursor. Released shapes must open for good.
    type Saved: Serialize + DeserializeOwned + Send + 'static;
    /// What outlasts single games: levels passed, words met. Stored like `Saved`.
    type Progress: Default + Serialize + DeserializeOwned + Send + 'static;
    /// What one finished game adds to the progress.
    type Details: Serialize + DeserializeOwned;
    /// Subcommands of `madang GAME`.
    type Command: clap::Subcommand;

    /// Deals a game, off the input path. One seed with the same options always deals the same.
    fn deal(deal: &mut Deal, progress: &Self::Progress) -> Result<Self, Text>;

    /// Checks everything, since the file may have been edited. Lists call it for every save, so
    /// it is quick, starts nothing and loads nothing.
    fn resume(saved: Self::Saved) -> Result<Self, Text>;

    fn save(&self) -> Self::Saved;

    /// Opens a file that is no save, or returns `None` if it is not of this game's kind. `start`
    /// is its first few kilobytes. The shell puts the file's name before an error.
    fn open(_file: &Path, _start: &str) -> Option<Result<Opened<Self>, Text>> {
        None
    }

    /// Runs a subcommand, with no terminal. A [`Text`] error is shown in `lang`.
    fn run(command: Self::Command, lang: Lang) -> anyhow::Result<()>;

    /// Events keep coming after the end, so that the player can look around.
    fn handle(
        &mut self,
        event: Event<Self::Action>,
        sitting: &mut Sitting<Self::Progress>,
        cx: &mut Context,
    ) -> Flow;

    /// `area` is at least 80 by 22; a replay's too.
    fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        sitting: &Sitting<Self::Progress>,
        cx: &Context,
    );

    /// The keys that matter now, most important first. About 45 columns are certain to show.
    fn footer(&self) -> Vec<Prompt<Self::Action>>;

    /// Actions that the pause menu and the result panel offer just now, such as "Review".
    fn menu(&self) -> Vec<(Self::Action, Text)> {
        Vec::new()
    }

    /// When, on the clock of [`Context::now`], the game next wants a `Tick`.
    fn deadline(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Whether this character is text just now, even if an action is bound to it.
    fn wants_char(&self, _typed: char) -> bool {
        false
    }

    /// Whether there is a selection or the like for Esc to drop. Without one, Esc pauses.
    fn can_cancel(&self) -> bool {
        false
    }

    /// Hears of every Esc, also of one that pauses.
    fn cancel(&mut self) {}

    /// Undo, redo and restart are followed by a `Tick`. The first two say whether they did anything.
    fn undo(&mut self) -> bool {
        false
    }

    fn redo(&mut self) -> bool {
        false
    }

    /// Back to the start of the same deal.
    fn restart(&mut self);

    /// The moves that are not undone; ticks, in a real-time game.
    fn moves(&self) -> usize;

    /// Shows the game after so many of its moves. Only a replay's own copy is asked, in any order.
    fn seek(&mut self, moves: usize);

    /// `Some` once the game is over. `elapsed` is the time played. Quick while it is not.
    fn outcome(&self, elapsed: Duration) -> Option<Outcome<Self::Details>>;

    /// Folds a result into the progress. It may come twice, and must then change nothing more.
    fn advance(progress: &mut Self::Progress, details: Self::Details);

    /// Adjusts the options of the game that follows this one, which start as the player's own.
    fn next_options(&self, _options: &mut Values) {}

    /// Where this game stands, for the title bar and lists: a few parts, 36 columns in all.
    fn summary(&self) -> Vec<Text>;

    /// Where the player stands, for the menu: at most 46 columns.
    fn standing(progress: &Self::Progress) -> Text;

    /// The name of one of the game's top tens: at most 24 columns.
    fn table_title(table: &str) -> Text;

    /// Draws the menu's picture of a save, or of a sample without one, in at least 48 by 11.
    /// It loads nothing and searches nothing.
    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect);
}
