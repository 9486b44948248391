//! What the shell lends to every screen.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::environment::Environment;
use super::jobs::{Job, Jobs, Worker};
use super::notices::{Notices, Tone};
use super::preferences;
use super::speaker::Speaker;
use crate::store::Store;
use crate::store::settings::Settings;
use crate::text::Text;
use crate::ui::Look;
use crate::ui::actions::Binding;
use crate::ui::cue::Cue;
use crate::ui::form::{Field, Values};
use crate::ui::key::Key;

pub struct Context {
    /// Time since the program started. Screens read no other clock.
    pub now: Duration,
    pub look: Look,
    /// Whether the terminal has been seen to report a key release.
    pub reports_releases: bool,
    pub store: Arc<Store>,
    pub environment: Environment,
    pub settings: Settings,
    pub jobs: Jobs,
    pub notices: Notices,
    pub bell: bool,
    /// What the next frame hands to the terminal's clipboard.
    pub clipboard: Option<String>,
    pub speaker: Option<Box<dyn Speaker>>,
    shared: Vec<Rc<dyn Any>>,
    /// Settings given as flags, which hold for this run only.
    flags: Values,
}

impl Context {
    pub fn new(
        store: Arc<Store>,
        environment: Environment,
        settings: Settings,
        flags: Values,
        jobs: Jobs,
    ) -> Self {
        Self {
            now: Duration::ZERO,
            look: preferences::look(&settings.values.overlaid(&flags), &environment),
            reports_releases: false,
            store,
            environment,
            settings,
            jobs,
            notices: Notices::default(),
            bell: false,
            clipboard: None,
            speaker: None,
            shared: Vec::new(),
            flags,
        }
    }

    /// The one value of its type that outlasts screens, made when it is first asked for.
    pub fn shared<T: Default + 'static>(&mut self) -> Rc<T> {
        self.shared.iter().find_map(|value| value.clone().downcast().ok()).unwrap_or_else(|| {
            let made = Rc::<T>::default();
            self.shared.push(made.clone());
            made
        })
    }

    /// Runs `work` on a thread of its own. The screen gets a `Tick` when there is something to poll.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Worker<T>) -> T + Send + 'static,
    ) -> Job<T> {
        self.jobs.spawn(work)
    }

    /// Shows a line of up to 78 columns in the title bar for a moment.
    pub fn notify(&mut self, message: Text) {
        self.notices.post(message, Tone::Plain, self.now);
    }

    /// Says why something cannot be done, to the eye and the ear.
    pub fn refuse(&mut self, reason: Text) {
        self.notices.post(reason, Tone::Refusal, self.now);
        self.play(Cue::Refuse);
    }

    /// Like `notify`, but waits its turn and is never replaced by a later message.
    pub fn celebrate(&mut self, message: Text) {
        self.notices.post(message, Tone::Celebration, self.now);
    }

    /// Bad news that no key asked for. It waits its turn too.
    pub fn warn(&mut self, message: Text) {
        self.notices.post(message, Tone::Warning, self.now);
    }

    /// Sounds an event, if sound or the bell is on. The shell does so for a refusal and an end.
    pub fn play(&mut self, cue: Cue) {
        self.bell |= cue.rings_bell() && self.settings.values.is_on(&preferences::BELL);
        if let (Some(speaker), Some(volume)) =
            (&mut self.speaker, preferences::volume(&self.settings.values))
        {
            speaker.play(cue, volume);
        }
    }

    /// Puts text on the clipboard of a terminal that allows it.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.clipboard = Some(text.into());
    }

    /// The name of the key that `binding` has now, for text that mentions it.
    pub fn key_label(&self, binding: &Binding) -> String {
        self.settings.keymap.label(binding, self.look.ascii)
    }

    /// The settings in force: the file's, under those given as flags.
    pub fn setting_values(&self) -> Values {
        self.settings.values.overlaid(&self.flags)
    }

    /// Changes a setting, at once and for later runs.
    pub fn change_setting(&mut self, field: &Field, value: Option<String>) {
        self.flags.unset(field);
        self.settings.change(&self.store, field, value);
        self.refresh_look();
    }

    /// Gives a binding new keys, or with `None` its own again.
    pub fn rebind(&mut self, binding: &Binding, keys: Option<Vec<Key>>) {
        self.settings.rebind(&self.store, binding, keys);
    }

    pub fn refresh_look(&mut self) {
        self.look = preferences::look(&self.setting_values(), &self.environment);
    }
}
