//! The one trait that a game implements.

use std::path::Path;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::club::{Audit, Duel, Glimpse, Handout};
use super::{
    Achievement, Deal, Info, Milestone, Opened, Opener, Outcome, Page, Plot, Question, Sitting,
};
use crate::kit::timeline::{Timeline, Travel};
use crate::screen::context::Context;
use crate::screen::{Event, Flow};
use crate::store::save::Marks;
use crate::text::{Lang, Text};
use crate::ui::actions::{Action, Prompt};
use crate::ui::canvas::Canvas;
use crate::ui::form::{Field, Values};

/// One game, with its cursor and whatever else is on its screen.
pub trait Game: Sized + Send + 'static {
    const INFO: &'static Info;
    const ACHIEVEMENTS: &'static [Achievement<Self>];
    const MILESTONES: &'static [Milestone<Self>];
    const PAGES: &'static [Page<Self>] = &[];
    const DUEL: Option<Duel<Self>> = None;
    const HANDOUT: Option<Handout> = None;
    /// The options of a club's race, which should take a few minutes.
    const RACE: &'static [(&'static Field, &'static str)] = &[];

    /// The shell adds Esc and help, and undo and redo unless the game is real-time.
    type Action: Action;
    /// What was dealt, the moves and the cursor. Released shapes must open for good.
    type Saved: Serialize + DeserializeOwned + Send + 'static;
    /// What outlasts single games: levels passed, words met. Stored like `Saved`.
    type Progress: Default + Serialize + DeserializeOwned + Send + 'static;
    /// What one finished game adds to the progress.
    type Details: Serialize + DeserializeOwned;
    /// What the solver answers when it is asked for a hint.
    type Advice: Clone + Send + 'static;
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

    /// The options of a new game, for a subcommand that only starts one.
    fn options_of(_command: &Self::Command) -> Option<Values> {
        None
    }

    /// The screen that a subcommand opens, if it is one that needs the terminal.
    fn command_screen(_command: Self::Command) -> Option<Opener> {
        None
    }

    /// Runs any other subcommand, with no terminal. A [`Text`] error is shown in `lang`.
    fn run(command: Self::Command, lang: Lang) -> anyhow::Result<()>;

    /// Events keep coming after the end, so that the player can look around.
    fn handle(
        &mut self,
        event: Event<Self::Action>,
        sitting: &mut Sitting<Self>,
        cx: &mut Context,
    ) -> Flow;

    /// `area` is at least 80 by 22; a replay's too.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, sitting: &Sitting<Self>, cx: &Context);

    /// The keys that matter now, most important first. About 45 columns are certain to show.
    fn footer(&self) -> Vec<Prompt<Self::Action>>;

    /// Actions that the pause menu and the result panel offer just now, such as "Review".
    fn menu(&self) -> Vec<(Self::Action, Text)> {
        Vec::new()
    }

    /// For a mode that plays otherwise than [`Info::how_to_play`] says.
    fn how_to_play(&self) -> &'static [Text] {
        Self::INFO.how_to_play
    }

    /// What the help page says of an action in this mode, or `None` if it has no use here.
    fn explain(&self, _action: Self::Action, usual: Text) -> Option<Text> {
        Some(usual)
    }

    /// When, on the clock of [`Context::now`], the game next wants a `Tick`.
    fn deadline(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Whether this character is text just now, even if an action is bound to it.
    fn wants_char(&self, _typed: char) -> bool {
        false
    }

    /// Whether a paste may be a whole document just now, and not just a line.
    fn takes_documents(&self) -> bool {
        false
    }

    /// Whether there is a selection or the like for Esc to drop. Without one, Esc pauses.
    fn can_cancel(&self) -> bool {
        false
    }

    /// Hears of every Esc, also of one that pauses.
    fn cancel(&mut self, _sitting: &mut Sitting<Self>) {}

    /// The moves, for undo, redo, restart and replay: in a turn-based game, its `History`.
    fn timeline(&self) -> &dyn Timeline;

    fn timeline_mut(&mut self) -> &mut dyn Timeline;

    /// Brings the cursor and the like up to date after the shell has moved along the timeline.
    /// Only a replay's own copy is sent on a `Seek`; the others are followed by a `Tick`.
    fn travelled(&mut self, travel: Travel);

    /// What to ask the solver, once the game has called [`super::hint::Hint::ask`].
    fn question(&self, marks: Marks) -> Question<Self::Advice>;

    /// Shows the solver's answer. The shell has marked the help already.
    fn take_advice(&mut self, advice: Self::Advice, sitting: &mut Sitting<Self>, cx: &mut Context);

    /// Says why the solver has no advice.
    fn lack_advice(&mut self, reason: Text, cx: &mut Context) {
        cx.refuse(reason);
    }

    /// `Some` once the game is over. `elapsed` is the time played. Quick while it is not.
    fn outcome(&self, elapsed: Duration) -> Option<Outcome<Self::Details>>;

    /// Whether this is `dealt`, played on. `resume` has checked the moves; this checks all that a
    /// save holds and could have been chosen to suit its player.
    fn audit(&self, dealt: &Self) -> Audit;

    /// What the others in a race see of this game.
    fn glimpse(&self) -> Glimpse;

    /// Folds a result into the progress. It may come twice, and must then change nothing more.
    fn advance(progress: &mut Self::Progress, details: Self::Details);

    /// Adjusts the options of the game that follows this one, which start as the player's own.
    fn next_options(&self, _options: &mut Values) {}

    /// Where this game stands, for the title bar and lists: a few parts, 36 columns in all.
    fn summary(&self) -> Vec<Text>;

    /// Where the player stands, for the menu: at most 46 columns.
    fn standing(progress: &Self::Progress) -> Text;

    fn plot(progress: &Self::Progress) -> Plot;

    /// What waits for the player today, for the menu. It shares the 46 columns of `standing`.
    fn reminder(_progress: &Self::Progress, _today: Date) -> Option<Text> {
        None
    }

    /// The name of one of the game's top tens: at most 24 columns.
    fn ranking_title(ranking: &str) -> Text;

    /// Draws the menu's picture of a save, or of a sample without one, in at least 48 by 11.
    /// It loads nothing and searches nothing.
    fn preview(game: Option<&Self>, canvas: &mut Canvas, area: Rect);
}
