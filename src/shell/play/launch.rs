//! Gets a game in front of the player. The command line and the screens go the same way.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::dailies;
use super::library::{self, NOT_A_SAVE, Save};
use super::unfinished::Unfinished;
use crate::contract::Deal;
use crate::kit::cancel::Cancel;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::environment::Environment;
use crate::screen::{AnyScreen, Flow, Source, loading};
use crate::shell::erased::{AnyGame, Kind};
use crate::shell::games;
use crate::store::records::{GameResult, Records};
use crate::store::save::{About, Marks, Origin};
use crate::store::slot::Slot;
use crate::store::{Store, files};
use crate::text::{Text, texts};
use crate::ui::form::{FieldKind, Values};

const TIME_IN_NAME: &str = "%Y%m%d-%H%M%S";

texts! {
    HELP_RANKS_LAST = "Go! A hint or an undo puts you behind those who had none", "출발! 힌트나 되돌리기를 쓰면 안 쓴 사람보다 뒤로 갑니다";
    IDLE_FLAG = "--{0} does nothing with the other options as they are", "지금의 다른 옵션으로는 --{0} 옵션이 쓰이지 않습니다";
}

pub enum Request {
    /// The latest unfinished game, or else a new one.
    Continue(&'static dyn Kind),
    /// These options over the last-used ones.
    New(&'static dyn Kind, Values),
    /// Exactly these options.
    Chosen(&'static dyn Kind, Values),
    Seeded(&'static dyn Kind, Values, u64),
    Daily(&'static dyn Kind),
    /// The daily of today or of a day before.
    DailyOf(&'static dyn Kind, Date),
    /// A club's race: its room, and its deal as the `state` of a save.
    Race(&'static dyn Kind, u64, String),
    /// A save. One from outside the save directory is played as a copy.
    Resume(PathBuf),
    Replay(PathBuf),
}

pub enum Prepared {
    Play { game: Box<dyn AnyGame>, about: Box<About>, slot: Arc<Slot>, notice: Option<Text> },
    Watch(Box<dyn AnyGame>),
}

/// Starts a game that one of its own pages asked for.
pub fn from_source(id: &str, source: Source, cx: &mut Context) -> Flow {
    let Some(kind) = games::find(id) else { return Flow::Stay };
    match source {
        Source::Options(options) => start(Request::New(kind, options), cx),
        Source::Visit(state) => match kind.resume(&state) {
            Ok(game) => {
                let (about, slot) = begin(kind, Origin::default(), &cx.store, &mut cx.environment);
                Flow::Push(game.into_visit(about, slot, cx))
            }
            Err(cause) => Flow::push(Dialog::failure(cause)),
        },
        Source::State(state) => match kind.resume(&state) {
            Ok(game) => Flow::Switch(undealt(game, &cx.store, &mut cx.environment).into_screen(cx)),
            Err(cause) => Flow::push(Dialog::failure(cause)),
        },
    }
}

pub fn start(request: Request, cx: &mut Context) -> Flow {
    let (store, environment) = (cx.store.clone(), cx.environment.fork());
    loading::wait_for(
        cx,
        move |worker| {
            Launcher { store: &store, environment, cancel: worker.cancel() }.prepare(request)
        },
        |prepared, cx| match prepared {
            Prepared::Play { .. } => Flow::Switch(prepared.into_screen(cx)),
            Prepared::Watch(_) => Flow::Replace(prepared.into_screen(cx)),
        },
    )
}

pub fn undealt(game: Box<dyn AnyGame>, store: &Store, environment: &mut Environment) -> Prepared {
    let (about, slot) = begin(game.kind(), Origin::default(), store, environment);
    Prepared::Play { game, about: Box::new(about), slot, notice: None }
}

/// The identity and the file of a game that starts now.
pub fn begin(
    kind: &dyn Kind,
    origin: Origin,
    store: &Store,
    environment: &mut Environment,
) -> (About, Arc<Slot>) {
    let id = match origin {
        Origin { daily: Some(date), .. } => dailies::name(kind.info().id, date),
        Origin { late: Some(date), .. } => dailies::late_name(kind.info().id, date),
        Origin { race: Some(room), .. } => race_name(kind, room),
        _ => fresh_name(kind, environment),
    };
    let slot = store.new_slot(&id);
    let updated = environment.timestamp();
    (About { id, updated, elapsed_ms: 0, marks: Marks::default(), origin, finish: None }, slot)
}

impl Prepared {
    pub fn into_screen(self, cx: &mut Context) -> Box<dyn AnyScreen> {
        match self {
            Self::Watch(game) => game.into_replay(),
            Self::Play { game, about, slot, notice } => {
                if let Some(notice) = notice {
                    cx.notify(notice);
                }
                game.into_session(*about, slot, cx)
            }
        }
    }
}

/// Does the slow part of a request: reading and dealing.
pub struct Launcher<'a> {
    pub store: &'a Store,
    pub environment: Environment,
    pub cancel: Cancel<'a>,
}

impl Launcher<'_> {
    pub fn prepare(&mut self, request: Request) -> Result<Prepared, Text> {
        self.store.reload_records();
        match request {
            Request::Continue(kind) => match self.unfinished(kind).next() {
                Some(save) => self.resume(&save.file),
                None => self.prepare(Request::New(kind, Values::default())),
            },
            Request::New(kind, options) => {
                let last = self.store.records().last_options.get(kind.info().id).cloned();
                let all = options.on_top_of(&last.unwrap_or_default(), kind.info().options);
                check_in_force(kind, &options, &all)?;
                self.choose(kind, all)
            }
            Request::Chosen(kind, options) => self.choose(kind, options),
            Request::Seeded(kind, options, seed) => {
                check_in_force(kind, &options, &options)?;
                self.deal(kind, with_absolute_paths(kind, options), Some(seed), None)
            }
            Request::Daily(kind) => self.daily(kind, self.environment.today()),
            Request::DailyOf(kind, day) => self.daily(kind, day),
            Request::Race(kind, room, deal) => self.race(kind, room, &deal),
            Request::Resume(file) => self.resume(&file),
            Request::Replay(file) => Ok(Prepared::Watch(self.load(&file)?.game)),
        }
    }

    fn unfinished(&self, kind: &'static dyn Kind) -> impl Iterator<Item = Save> + use<> {
        Unfinished::read(self.store, &self.environment).of(kind)
    }

    /// A new deal takes the place of any that was never played.
    fn drop_untouched(&self, kind: &'static dyn Kind) {
        for save in self.unfinished(kind).filter(Save::is_untouched) {
            // One that is open in another copy stays.
            if let Ok(slot) = self.store.claim(&save.file) {
                self.store.delete(&slot);
            }
        }
    }

    fn choose(&mut self, kind: &'static dyn Kind, options: Values) -> Result<Prepared, Text> {
        let options = with_absolute_paths(kind, options);
        let kept = options.remembered(kind.info().options);
        let prepared = self.deal(kind, options, None, None)?;
        let id = kind.info().id;
        if self.store.records().last_options.get(id).cloned().unwrap_or_default() != kept {
            self.store.change_records(move |records| {
                drop(records.last_options.insert(id.to_owned(), kept.clone()))
            });
        }
        Ok(prepared)
    }

    fn daily(&mut self, kind: &'static dyn Kind, day: Date) -> Result<Prepared, Text> {
        let [on_time, late] = [dailies::name, dailies::late_name]
            .map(|name| format!("{}.json", name(kind.info().id, day)));
        let is_late = day < self.environment.today();
        let open = self.unfinished(kind).find(|save| save.about.origin.daily == Some(day));
        let begun = open.map(|save| save.file).or_else(|| self.saved_as(&on_time));
        let name = if is_late { late } else { on_time };
        if let Some(file) = begun.or_else(|| self.saved_as(&name)) {
            return self.resume(&file);
        }
        let prepared = self.deal(kind, Values::default(), Some(daily_seed(day)), Some(day))?;
        // Two copies would give one daily the same name.
        self.store.claim(&self.store.folder.shelf(false).join(name))?;
        Ok(prepared)
    }

    fn race(&mut self, kind: &'static dyn Kind, room: u64, deal: &str) -> Result<Prepared, Text> {
        if let Some(file) = self.saved_as(&format!("{}.json", race_name(kind, room))) {
            return self.resume(&file);
        }
        let origin = Origin { race: Some(room), ..Origin::default() };
        let (about, slot) = begin(kind, origin, self.store, &mut self.environment);
        let notice = Some(HELP_RANKS_LAST);
        Ok(Prepared::Play { game: kind.resume(deal)?, about: Box::new(about), slot, notice })
    }

    fn saved_as(&self, name: &str) -> Option<PathBuf> {
        let files = [false, true].map(|finished| self.store.folder.shelf(finished).join(name));
        files.into_iter().find(|file| file.exists())
    }

    fn deal(
        &mut self,
        kind: &'static dyn Kind,
        chosen: Values,
        seed: Option<u64>,
        daily: Option<Date>,
    ) -> Result<Prepared, Text> {
        let (is_seeded, is_daily) = (seed.is_some(), daily.is_some());
        let seed = seed.unwrap_or_else(|| self.environment.fresh_seed());
        let today = self.environment.today();
        let usual = Deal::new(seed, today, chosen.clone(), self.cancel);
        let mut deal = Deal { is_seeded, is_daily, ..usual };
        let records =
            if deal.is_seeded { Arc::new(Records::default()) } else { self.store.records() };
        let game = kind.deal(&mut deal, &records)?;
        if daily.is_none() && !self.cancel.is_set() {
            self.drop_untouched(kind);
        }
        let origin = Origin {
            seed: deal.uses_seed.then_some(deal.seed),
            options: Some(deal.options),
            chosen,
            daily: daily.filter(|day| *day >= today),
            late: daily.filter(|day| *day < today),
            race: None,
        };
        let (about, slot) = begin(kind, origin, self.store, &mut self.environment);
        Ok(Prepared::Play { game, about: Box::new(about), slot, notice: deal.notice })
    }

    fn resume(&mut self, file: &Path) -> Result<Prepared, Text> {
        let is_listed = || self.store.saves(false).iter().any(|listed| listed == file);
        let own = self.store.folder.own_save(file).or_else(|| is_listed().then(|| file.to_owned()));
        // The lock comes before the reading, or another copy could move in between.
        let claimed = own.as_ref().map(|own| self.store.claim(own)).transpose()?;
        let Save { mut about, game, .. } = self.load(own.as_deref().unwrap_or(file))?;
        let slot = claimed.unwrap_or_else(|| {
            // Somebody else's result is not this player's.
            (about.finish, about.origin.race) = (None, None);
            self.store.new_slot(&fresh_name(game.kind(), &mut self.environment))
        });
        Ok(Prepared::Play { game, about: Box::new(about), slot, notice: None })
    }

    fn load(&self, file: &Path) -> Result<Save, Text> {
        let loaded =
            library::load(self.store, file).map(|save| save.map_err(|damage| damage.cause));
        loaded.unwrap_or(Err(NOT_A_SAVE)).map_err(|cause| files::named(file, cause))
    }
}

fn check_in_force(kind: &dyn Kind, given: &Values, all: &Values) -> Result<(), Text> {
    let idle = given.idle_in(all, kind.info().options).next();
    idle.map_or(Ok(()), |field| Err(IDLE_FLAG.with(&[&field.name])))
}

/// The next game may be started from another folder.
fn with_absolute_paths(kind: &dyn Kind, mut options: Values) -> Values {
    for field in kind.info().options.iter().filter(|field| matches!(field.kind, FieldKind::File)) {
        let given = options.text(field).filter(|path| !files::is_standard_input(Path::new(path)));
        if let Some(Ok(path)) = given.map(std::path::absolute) {
            options.set(field, path.display());
        }
    }
    options
}

fn fresh_name(kind: &dyn Kind, environment: &mut Environment) -> String {
    let time = environment.timestamp().strftime(TIME_IN_NAME);
    format!("{}-{time}-{:08x}", kind.info().id, environment.fresh_seed())
}

/// The player's date when a game began, which its name tells.
pub fn began(about: &About, environment: &Environment) -> Option<Date> {
    about.origin.daily.or_else(|| {
        let (_, rest) = about.id.split_once('-')?;
        let time = DateTime::strptime(TIME_IN_NAME, rest.rsplit_once('-')?.0).ok()?;
        Some(environment.local(TimeZone::UTC.to_timestamp(time).ok()?).date())
    })
}

fn race_name(kind: &dyn Kind, room: u64) -> String {
    format!("{}-race-{room:016x}", kind.info().id)
}

pub fn is_race(result: &GameResult) -> bool {
    result.id.starts_with(&format!("{}-race-", result.game))
}

pub fn daily_seed(date: Date) -> u64 {
    (date.year() as u64 * 100 + date.month() as u64) * 100 + date.day() as u64
}
