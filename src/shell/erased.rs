//! The contract with its types hidden, so that the shell can keep different games in one list.

use std::marker::PhantomData;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clap::{ArgMatches, FromArgMatches, Subcommand};
use jiff::civil::Date;
use ratatui::layout::Rect;
use serde_json::value::{RawValue, to_raw_value};

use crate::contract::{Deal, Game, Info, Opened, Opener, Plot, Tally};
use crate::screen::context::Context;
use crate::screen::{AnyScreen, Flow};
use crate::shell::club::ClubGame;
use crate::shell::play::replay::Replay;
use crate::shell::play::session::Session;
use crate::shell::play::{achievements, session};
use crate::store::files;
use crate::store::records::Records;
use crate::store::save::{About, Finish, SaveFile};
use crate::store::slot::Slot;
use crate::text::{Lang, Text};
use crate::ui::actions::{Action, Binding};
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;

/// An achievement without its condition.
pub struct Badge {
    pub id: &'static str,
    pub title: Text,
    pub how: Text,
    /// How near it is, if it is reached by counting.
    pub tally: Option<Tally>,
}

/// One of the games.
pub trait Kind: Sync {
    fn info(&self) -> &'static Info;
    fn bindings(&self) -> Vec<&'static Binding>;
    fn badges(&self, records: &Records) -> Vec<Badge>;
    fn pages(&self) -> Vec<Text>;
    fn open_page(&self, index: usize, cx: &mut Context) -> Flow;
    fn add_subcommands(&self, command: clap::Command) -> clap::Command;
    fn command_screen(&self, matches: &ArgMatches) -> Option<Opener>;
    fn options_of(&self, matches: &ArgMatches) -> Option<Values>;
    fn run(&self, matches: &ArgMatches, lang: Lang) -> anyhow::Result<()>;
    fn deal(&self, deal: &mut Deal, records: &Records) -> Result<Box<dyn AnyGame>, Text>;
    fn load(&self, save: &str) -> Result<(About, Box<dyn AnyGame>), Text>;
    /// Like `load`, from the `state` of a save alone.
    fn resume(&self, state: &str) -> Result<Box<dyn AnyGame>, Text>;
    fn open(&self, file: &Path, start: &str) -> Option<Result<Opened<Box<dyn AnyGame>>, Text>>;
    /// Counts a result and advances the progress; doing so twice changes nothing more.
    fn count(&self, finish: &Finish, records: &mut Records);
    fn check_progress(&self, records: &Records) -> Result<(), Text>;
    fn standing(&self, records: &Records) -> Text;
    fn plot(&self, records: &Records) -> Plot;
    fn reminder(&self, records: &Records, today: Date) -> Option<Text>;
    fn ranking_title(&self, ranking: &str) -> Text;
    fn draw_sample(&self, canvas: &mut Canvas, area: Rect);
    fn in_club(&self) -> &'static dyn ClubGame;
}

/// A game that is laid out, ready to be shown, played or watched.
pub trait AnyGame: Send {
    fn kind(&self) -> &'static dyn Kind;
    fn move_count(&self) -> usize;
    fn is_finished(&self) -> bool;
    /// The achievements that it earns as it stands.
    fn earned(&self, about: &About, records: &Records) -> Vec<&'static str>;
    fn summary_parts(&self) -> Vec<Text>;
    fn draw_preview(&self, canvas: &mut Canvas, area: Rect);
    fn into_session(
        self: Box<Self>,
        about: About,
        slot: Arc<Slot>,
        cx: &Context,
    ) -> Box<dyn AnyScreen>;
    fn into_visit(
        self: Box<Self>,
        about: About,
        slot: Arc<Slot>,
        cx: &Context,
    ) -> Box<dyn AnyScreen>;
    fn into_replay(self: Box<Self>) -> Box<dyn AnyScreen>;
}

pub(super) struct Of<G>(PhantomData<fn() -> G>);

pub const fn kind<G: Game>() -> &'static dyn Kind {
    &Of::<G>(PhantomData)
}

/// Folds a game's [`Game::Details`] into its progress.
pub fn advance<G: Game>(details: &RawValue, records: &mut Records) {
    if let Ok(details) = serde_json::from_str(details.get()) {
        let mut progress = records.progress(G::INFO.id);
        G::advance(&mut progress, details);
        records.progress.extend(to_raw_value(&progress).map(|raw| (G::INFO.id.to_owned(), raw)));
    }
}

impl<G: Game> Kind for Of<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn bindings(&self) -> Vec<&'static Binding> {
        session::Act::<G>::bindings()
    }

    fn badges(&self, records: &Records) -> Vec<Badge> {
        let progress = records.progress(G::INFO.id);
        let deeds = G::ACHIEVEMENTS.iter().map(|one| (one.id, &one.title, &one.how, None));
        let counted = G::MILESTONES
            .iter()
            .map(|one| (one.id, &one.title, &one.how, Some((one.tally)(&progress))));
        deeds
            .chain(counted)
            .map(|(id, title, how, tally)| Badge {
                id,
                title: title.clone(),
                how: how.clone(),
                tally,
            })
            .collect()
    }

    fn pages(&self) -> Vec<Text> {
        G::PAGES.iter().map(|page| page.title.clone()).collect()
    }

    fn open_page(&self, index: usize, cx: &mut Context) -> Flow {
        let progress = cx.store.records().progress(G::INFO.id);
        G::PAGES.get(index).map_or(Flow::Stay, |page| (page.open)(progress, cx))
    }

    fn add_subcommands(&self, command: clap::Command) -> clap::Command {
        G::Command::augment_subcommands(command)
    }

    fn command_screen(&self, matches: &ArgMatches) -> Option<Opener> {
        G::command_screen(G::Command::from_arg_matches(matches).ok()?)
    }

    fn options_of(&self, matches: &ArgMatches) -> Option<Values> {
        G::options_of(&G::Command::from_arg_matches(matches).ok()?)
    }

    fn run(&self, matches: &ArgMatches, lang: Lang) -> anyhow::Result<()> {
        G::run(G::Command::from_arg_matches(matches)?, lang)
    }

    fn deal(&self, deal: &mut Deal, records: &Records) -> Result<Box<dyn AnyGame>, Text> {
        Ok(Box::new(G::deal(deal, &records.progress(G::INFO.id))?))
    }

    fn load(&self, save: &str) -> Result<(About, Box<dyn AnyGame>), Text> {
        let save: SaveFile<G::Saved> = files::parse_json(save)?;
        Ok((save.about, Box::new(G::resume(save.state)?)))
    }

    fn resume(&self, state: &str) -> Result<Box<dyn AnyGame>, Text> {
        Ok(Box::new(G::resume(files::parse_json(state)?)?))
    }

    fn open(&self, file: &Path, start: &str) -> Option<Result<Opened<Box<dyn AnyGame>>, Text>> {
        Some(G::open(file, start)?.map(|opened| match opened {
            Opened::Game(game) => Opened::Game(Box::new(game) as Box<dyn AnyGame>),
            Opened::Screen(screen) => Opened::Screen(screen),
            Opened::Deal(options) => Opened::Deal(options),
        }))
    }

    fn count(&self, finish: &Finish, records: &mut Records) {
        records.count(&finish.result);
        // What the solver played is not the player's progress.
        if !finish.result.marks.autoplay {
            advance::<G>(&finish.details, records);
        }
    }

    fn check_progress(&self, records: &Records) -> Result<(), Text> {
        let stored = records.progress.get(G::INFO.id);
        stored.map_or(Ok(()), |raw| files::parse_json::<G::Progress>(raw.get()).map(drop))
    }

    fn standing(&self, records: &Records) -> Text {
        G::standing(&records.progress(G::INFO.id))
    }

    fn plot(&self, records: &Records) -> Plot {
        G::plot(&records.progress(G::INFO.id))
    }

    fn reminder(&self, records: &Records, today: Date) -> Option<Text> {
        G::reminder(&records.progress(G::INFO.id), today)
    }

    fn ranking_title(&self, ranking: &str) -> Text {
        G::ranking_title(ranking)
    }

    fn draw_sample(&self, canvas: &mut Canvas, area: Rect) {
        G::preview(None, canvas, area);
    }

    fn in_club(&self) -> &'static dyn ClubGame {
        &Of::<G>(PhantomData)
    }
}

impl<G: Game> AnyGame for G {
    fn kind(&self) -> &'static dyn Kind {
        kind::<G>()
    }

    fn move_count(&self) -> usize {
        self.timeline().played()
    }

    fn is_finished(&self) -> bool {
        self.outcome(Duration::ZERO).is_some()
    }

    fn earned(&self, about: &About, records: &Records) -> Vec<&'static str> {
        if about.marks.autoplay {
            return Vec::new();
        }
        let sitting = session::sitting(about, records);
        achievements::due(self, &sitting, records).into_iter().map(|(id, _)| id).collect()
    }

    fn summary_parts(&self) -> Vec<Text> {
        self.summary()
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        G::preview(Some(self), canvas, area);
    }

    fn into_session(
        self: Box<Self>,
        about: About,
        slot: Arc<Slot>,
        cx: &Context,
    ) -> Box<dyn AnyScreen> {
        Box::new(Session::new(*self, about, slot, cx))
    }

    fn into_visit(
        self: Box<Self>,
        about: About,
        slot: Arc<Slot>,
        cx: &Context,
    ) -> Box<dyn AnyScreen> {
        Box::new(Session::new(*self, about, slot, cx).visiting())
    }

    fn into_replay(self: Box<Self>) -> Box<dyn AnyScreen> {
        Box::new(Replay::new(*self))
    }
}
