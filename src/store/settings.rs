//! The settings file. People edit it, so each line stands or falls alone, and their comments stay.

use std::path::Path;
use std::sync::{Arc, Mutex};

use toml_edit::{DocumentMut, Item, Value};

use super::files::{self, MEGABYTE};
use super::folder::Folder;
use super::lock::Lock;
use super::migration::{self, FORMAT};
use super::{Damage, Store, locked};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Keymap, QUIT_KEY, SUSPEND_KEY};
use crate::ui::form::{Field, FieldKind, Values};
use crate::ui::key::Key;

const MAX_BYTES: u64 = MEGABYTE;
const KEYS: &str = "keys.";
/// How many lines a list may run over.
const LONGEST_VALUE: usize = 16;

texts! {
    AT_LINE = "line {0}: {1}", "{0}행: {1}";
    UNKNOWN_SETTING = "there is no setting \"{0}\"", "\"{0}\" 설정은 없습니다";
    UNKNOWN_KEY = "\"{0}\" is not a key that can be bound", "\"{0}\" 키는 지정할 수 없습니다";
    NO_KEYS = "{0} needs at least one key", "{0}에는 키가 하나 이상 필요합니다";
    TWICE = "{0} is given twice", "{0} 항목이 두 번 있습니다";
    RECOVERED = "settings.toml was missing, and has been restored from backup/", "settings.toml이 없어져 backup/에서 되살렸습니다";
    NOT_WRITTEN = "it has a mistake, so it is left as it is", "파일에 잘못된 곳이 있어 그대로 두었습니다";
}

/// What the file may name.
pub struct Schema {
    pub fields: Vec<&'static Field>,
    pub bindings: Vec<&'static Binding>,
}

#[derive(Default)]
pub struct Settings {
    pub values: Values,
    pub keymap: Keymap,
    /// While there is any, the file is not written, and changes hold for this run only.
    pub mistakes: Vec<Text>,
    pub damage: Option<Damage>,
    /// The file as it was read, if it has settings and no mistake.
    sound_text: Option<String>,
    /// Each is made once, so that it never undoes another copy's later change.
    unwritten: Arc<Mutex<Vec<Edit>>>,
}

/// A dotted name, and its new value unless it is to go.
type Edit = (String, Option<Value>);

impl Settings {
    pub fn load(folder: &Folder, schema: fn() -> Schema) -> Self {
        let file = folder.settings();
        if !file.exists() {
            let copy = Self::read(&folder.backup(&file), schema);
            return if copy.damage.is_none() { copy } else { Self::default() };
        }
        let mut settings = Self::read(&file, schema);
        let is_empty = |file: &Path| file.metadata().is_ok_and(|metadata| metadata.len() == 0);
        // An empty file is fine to start with, but not in the place of one that had settings.
        if is_empty(&file) && folder.backup(&file).exists() {
            settings.mistakes.push(files::EMPTY);
            settings.damage = Some(Damage::new(&file, files::EMPTY));
        }
        if let Some(damage) = settings.damage.as_mut().filter(|damage| !damage.is_newer) {
            let copy = folder.backup(&file);
            damage.has_copy = copy.exists() && Self::read(&copy, schema).damage.is_none();
        }
        settings
    }

    /// Makes a file that was edited without a mistake the last good copy, or puts that copy in
    /// the place of a file that is missing.
    pub fn keep_copy(&self, store: &Store) {
        let Some(text) = self.sound_text.clone() else { return };
        let (file, news) = (store.folder.settings(), store.news.clone());
        let copy = store.folder.backup(&file);
        store.writer.submit(copy.clone(), move || {
            // Nothing of the player's is lost if a write fails, so it is no cause for alarm.
            if !file.exists() && files::write_copy(&file, &copy, text.as_bytes()).is_ok() {
                news.post(RECOVERED);
            } else if files::read_text(&copy, MAX_BYTES).as_ref() != Ok(&text) {
                let _ = files::write_copy(&copy, &file, text.as_bytes());
            }
            Ok(())
        });
    }

    pub fn change(&mut self, store: &Store, field: &Field, value: Option<String>) {
        let written = value.as_deref().map(|text| match field.kind {
            FieldKind::Switch | FieldKind::Number(..) => {
                text.parse().unwrap_or_else(|_| Value::from(text))
            }
            _ => Value::from(text),
        });
        self.values.assign(field, value);
        self.edit(store, field.name.to_owned(), written);
    }

    pub fn rebind(&mut self, store: &Store, binding: &Binding, keys: Option<Vec<Key>>) {
        let written = keys.as_ref().map(|keys| keys.iter().map(Key::to_string).collect());
        match keys {
            Some(keys) => self.keymap.0.insert(binding.id.to_owned(), keys),
            None => self.keymap.0.remove(binding.id),
        };
        self.edit(store, format!("{KEYS}{}", binding.id), written);
    }

    fn edit(&mut self, store: &Store, name: String, value: Option<Value>) {
        if self.damage.is_some() {
            return;
        }
        locked(&self.unwritten).push((name, value));
        let (folder, unwritten) = (store.folder.clone(), self.unwritten.clone());
        store.writer.submit(folder.settings(), move || {
            let edits = locked(&unwritten).clone();
            write(&folder, &edits).map(|()| drop(locked(&unwritten).drain(..edits.len())))
        });
    }

    fn read(file: &Path, schema: fn() -> Schema) -> Self {
        let mut settings = Self::default();
        match file.exists().then(|| files::read_text(file, MAX_BYTES)) {
            None => {}
            Some(Ok(text)) => {
                settings.parse(&text, &schema(), file);
                settings.sound_text =
                    Some(text).filter(|text| !text.is_empty() && settings.mistakes.is_empty());
            }
            Some(Err(cause)) => settings.mistakes.push(cause),
        }
        let first = settings.mistakes.first().map(|first| Damage::new(file, first.clone()));
        settings.damage = settings.damage.take().or(first);
        settings
    }

    fn parse(&mut self, text: &str, schema: &Schema, file: &Path) {
        let lines: Vec<&str> = text.lines().collect();
        let (mut section, mut next) = ("", 0);
        while let Some(line) = lines.get(next) {
            let number = next + 1;
            let is_section = line.trim_start().starts_with('[');
            let parse = |count: usize| {
                let above = if is_section { "" } else { section };
                format!("{above}\n{}", lines[next..][..count].join("\n")).parse::<DocumentMut>()
            };
            let most = if line.contains('[') && !is_section { LONGEST_VALUE } else { 1 };
            let count =
                (1..=most.min(lines.len() - next)).find(|&count| parse(count).is_ok()).unwrap_or(1);
            let result =
                parse(count).map_err(|error| Text::plain(error.message())).and_then(|document| {
                    leaves("", document.as_item())
                        .iter()
                        .try_for_each(|(name, value)| self.apply(name, value, schema, file))
                });
            match result {
                Ok(()) if is_section => section = line,
                Ok(()) => {}
                Err(cause) => self.mistakes.push(AT_LINE.with(&[&number, &cause])),
            }
            next += count;
        }
        if self.mistakes.is_empty() {
            self.mistakes.extend(clash(text));
        }
    }

    fn apply(
        &mut self,
        name: &str,
        value: &Value,
        schema: &Schema,
        file: &Path,
    ) -> Result<(), Text> {
        let name = name.to_lowercase().replace('_', "-");
        let binding =
            name.strip_prefix(KEYS).and_then(|id| schema.bindings.iter().find(|b| b.id == id));
        if let Some(binding) = binding {
            let names = value.as_array().map_or_else(|| vec![value], |list| list.iter().collect());
            let keys =
                names.into_iter().map(|name| key(&plain(name))).collect::<Result<Vec<_>, _>>()?;
            if keys.is_empty() {
                return Err(NO_KEYS.with(&[&binding.id]));
            }
            self.keymap.0.insert(binding.id.to_owned(), keys);
        } else if let Some(field) = schema.fields.iter().find(|field| field.name == name) {
            self.values.set(field, field.accept(&plain(value))?);
        } else if name == "format" {
            let format = plain(value).parse().unwrap_or(0);
            migration::check(format).inspect_err(|cause| {
                self.damage = (format > FORMAT)
                    .then(|| Damage { is_newer: true, ..Damage::new(file, cause.clone()) });
            })?;
        } else {
            return Err(UNKNOWN_SETTING.with(&[&name]));
        }
        Ok(())
    }
}

/// What is wrong with lines that are each right alone.
fn clash(text: &str) -> Option<Text> {
    let error = text.parse::<DocumentMut>().err()?;
    let span = error.span().unwrap_or_default();
    let line = text.get(..span.start)?.matches('\n').count() + 1;
    let cause = if error.message().contains("duplicate") {
        TWICE.with(&[&text.get(span)?])
    } else {
        Text::plain(error.message())
    };
    Some(AT_LINE.with(&[&line, &cause]))
}

fn key(name: &str) -> Result<Key, Text> {
    let key = name.parse().map(Key::normalized).ok();
    key.filter(|key| ![QUIT_KEY, SUSPEND_KEY].contains(key))
        .ok_or_else(|| UNKNOWN_KEY.with(&[&name]))
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), str::to_owned)
}

/// Every value under `item`, with its dotted name.
fn leaves<'a>(name: &str, item: &'a Item) -> Vec<(String, &'a Value)> {
    let Some(table) = item.as_table_like() else {
        return Vec::from_iter(item.as_value().map(|value| (name.to_owned(), value)));
    };
    let dot = if name.is_empty() { "" } else { "." };
    table.iter().flat_map(|(key, item)| leaves(&format!("{name}{dot}{key}"), item)).collect()
}

/// Makes the edits in the file as it is now, which another copy or an editor may have changed.
fn write(folder: &Folder, edits: &[Edit]) -> Result<(), Text> {
    let file = folder.settings();
    let _lock = Lock::wait_for(folder.lock(&file))?;
    let text = if file.exists() {
        files::read_text(&file, MAX_BYTES)?
    } else {
        format!("format = {FORMAT}\n")
    };
    let mut document: DocumentMut = text.parse().map_err(|_| NOT_WRITTEN)?;
    for (name, value) in edits {
        let (sections, key) = name.rsplit_once('.').unwrap_or(("", name));
        let mut table = document.as_table_mut() as &mut dyn toml_edit::TableLike;
        for section in sections.split_terminator('.') {
            table = table
                .entry(section)
                .or_insert_with(toml_edit::table)
                .as_table_like_mut()
                .ok_or(NOT_WRITTEN)?;
        }
        match (value.clone(), table.get_mut(key).and_then(Item::as_value_mut)) {
            (Some(mut new), Some(old)) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            (Some(new), None) => drop(table.insert(key, Item::Value(new))),
            (None, _) => drop(table.remove(key)),
        }
    }
    let text = document.to_string();
    [file.clone(), folder.backup(&file)]
        .iter()
        .try_for_each(|path| files::write_copy(path, &file, text.as_bytes()))
}
