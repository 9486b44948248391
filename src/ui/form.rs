//! Named choices, declared once and turned into flags, form rows and lines of the settings file.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::list::cycle;
use crate::text::{Text, texts};

texts! {
    ON = "On", "켬";
    OFF = "Off", "끔";
    AUTOMATIC = "Automatic", "자동";
    NONE = "None", "없음";
    NOT_A_CHOICE = "{0} must be one of {1}, not \"{2}\"", "{0}: \"{2}\" 대신 {1} 중 하나여야 합니다";
    NOT_IN_RANGE = "{0} must be a number from {1} to {2}, not \"{3}\"",
        "{0}: \"{3}\" 대신 {1}부터 {2}까지의 수여야 합니다";
}

pub enum FieldKind {
    /// Each value as it is typed, and as it is shown. Write the list as `const { &[..] }`.
    Choice(&'static [(&'static str, Text)]),
    /// From and to, both included.
    Number(u32, u32),
    Switch,
    /// Free text, with the word that stands for it in `--help`.
    Line(&'static str),
    /// A path. As an option of a game it is made absolute.
    File,
}

/// An option of a game, or a setting.
pub struct Field {
    /// The flag without its dashes; for a game's setting, `game.name`.
    pub name: &'static str,
    pub label: Text,
    /// One sentence, under the form and in `--help`.
    pub help: Text,
    pub kind: FieldKind,
    /// Without a default the field may stay unset, and the game decides.
    pub default: Option<&'static str>,
    /// Whether the next new game starts with the same value. Not so for a level or a position.
    pub remembered: bool,
    /// Whether the field matters, given the others.
    pub applies: fn(&Values) -> bool,
    /// How far an arrow key moves a number. Any number in range may still be typed.
    pub stride: u32,
    /// What the form shows for a choice or a number that is not set.
    pub unset: &'static Text,
    /// What the form shows for a number that means little by itself.
    pub reading: fn(u32) -> Text,
}

impl Field {
    /// A field with no default that is remembered and always applies. Change those with
    /// `Field::new(..).default_to(..).once().only_if(..)`.
    pub const fn new(name: &'static str, label: Text, help: Text, kind: FieldKind) -> Self {
        Self {
            name,
            label,
            help,
            kind,
            default: None,
            remembered: true,
            applies: |_| true,
            stride: 1,
            unset: const { &AUTOMATIC },
            reading: Text::plain,
        }
    }

    pub const fn default_to(mut self, value: &'static str) -> Self {
        self.default = Some(value);
        self
    }

    pub const fn in_steps_of(mut self, stride: u32) -> Self {
        self.stride = stride;
        self
    }

    pub const fn unset_reads(mut self, text: &'static Text) -> Self {
        self.unset = text;
        self
    }

    pub const fn read_as(mut self, reading: fn(u32) -> Text) -> Self {
        self.reading = reading;
        self
    }

    pub const fn once(mut self) -> Self {
        self.remembered = false;
        self
    }

    pub const fn only_if(mut self, applies: fn(&Values) -> bool) -> Self {
        self.applies = applies;
        self
    }

    /// The value as it is stored, or why `typed` is none of this field's.
    pub fn accept(&self, typed: &str) -> Result<String, Text> {
        let word = typed.trim().to_lowercase();
        let refuse = |choices: &str| NOT_A_CHOICE.with(&[&self.name, &choices, &typed]);
        match self.kind {
            FieldKind::Line(_) | FieldKind::File => Ok(typed.to_owned()),
            FieldKind::Switch => match word.as_str() {
                "true" | "on" | "yes" => Ok("true".to_owned()),
                "false" | "off" | "no" => Ok("false".to_owned()),
                _ => Err(refuse("true, false")),
            },
            FieldKind::Number(low, high) => match word.parse::<u32>() {
                Ok(number) if (low..=high).contains(&number) => Ok(number.to_string()),
                _ => Err(NOT_IN_RANGE.with(&[&self.name, &low, &high, &typed])),
            },
            FieldKind::Choice(choices) => {
                let values: Vec<&str> = choices.iter().map(|(value, _)| *value).collect();
                if values.contains(&word.as_str()) {
                    Ok(word)
                } else {
                    Err(refuse(&values.join(", ")))
                }
            }
        }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self.kind, FieldKind::Line(_) | FieldKind::File)
    }

    /// The current value as the player reads it.
    pub fn shown(&self, values: &Values) -> Text {
        match (&self.kind, values.text(self)) {
            (FieldKind::Switch, _) => {
                if values.is_on(self) {
                    ON
                } else {
                    OFF
                }
            }
            (_, None) => {
                if self.is_typed() {
                    NONE
                } else {
                    self.unset.clone()
                }
            }
            (FieldKind::Choice(choices), Some(value)) => {
                let label = choices.iter().find(|choice| choice.0 == value);
                label.map_or_else(|| Text::plain(value), |choice| choice.1.clone())
            }
            (FieldKind::Number(..), _) if let Some(number) = values.get(self) => {
                (self.reading)(number)
            }
            (_, Some(value)) => Text::plain(value),
        }
    }

    /// The value `steps` further on, going round; `None` is "unset".
    pub fn stepped(&self, values: &Values, steps: isize) -> Option<String> {
        let mut ring: Vec<Option<String>> = match self.kind {
            FieldKind::Switch => return Some((!values.is_on(self)).to_string()),
            FieldKind::Line(_) | FieldKind::File => return values.text(self).map(str::to_owned),
            FieldKind::Number(low, high) => {
                let is_stop =
                    |n: &u32| (n - low).is_multiple_of(self.stride) || values.get(self) == Some(*n);
                (low..=high).filter(is_stop).map(|n| Some(n.to_string())).collect()
            }
            FieldKind::Choice(choices) => choices.iter().map(|c| Some(c.0.to_owned())).collect(),
        };
        if self.default.is_none() {
            ring.insert(0, None);
        }
        let current = ring.iter().position(|value| value.as_deref() == values.text(self));
        ring.swap_remove(cycle(current.unwrap_or(0), steps, ring.len()))
    }
}

/// The values that fields were given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Values(BTreeMap<String, String>);

impl Values {
    /// The field's value, or else its default. A stored value that is not valid counts as unset.
    pub fn text(&self, field: &Field) -> Option<&str> {
        let given =
            self.0.get(field.name).filter(|value| field.accept(value).as_ref() == Ok(value));
        given.map(String::as_str).or(field.default)
    }

    /// Whether the field was given a value, even its default.
    pub fn has(&self, field: &Field) -> bool {
        self.0.contains_key(field.name)
    }

    pub fn get<T: FromStr>(&self, field: &Field) -> Option<T> {
        self.text(field)?.parse().ok()
    }

    pub fn is_on(&self, field: &Field) -> bool {
        self.get(field) == Some(true)
    }

    pub fn set(&mut self, field: &Field, value: impl Display) {
        self.0.insert(field.name.to_owned(), value.to_string());
    }

    pub fn unset(&mut self, field: &Field) {
        self.0.remove(field.name);
    }

    pub fn assign(&mut self, field: &Field, value: Option<String>) {
        match value {
            Some(value) => self.set(field, value),
            None => self.unset(field),
        }
    }

    /// These values, with those of `over` in their place where it has one.
    pub fn overlaid(&self, over: &Self) -> Self {
        Self(self.0.clone().into_iter().chain(over.0.clone()).collect())
    }

    /// These values over those of `earlier` that leave all of these in force.
    pub fn on_top_of(&self, earlier: &Self, fields: &[Field]) -> Self {
        let all = earlier.overlaid(self);
        let is_inherited =
            |field: &&Field| earlier.0.contains_key(field.name) && !self.0.contains_key(field.name);
        // Two inherited values may each be in the way, so every set of them is tried.
        let mut choices = vec![all.clone()];
        for field in fields.iter().filter(is_inherited) {
            let mut without = choices.clone();
            without.iter_mut().for_each(|values| values.unset(field));
            choices.append(&mut without);
        }
        let cost =
            |values: &Self| (self.idle_in(values, fields).count(), all.0.len() - values.0.len());
        choices.into_iter().min_by_key(cost).unwrap_or(all)
    }

    /// The fields that are given a value here, but would do nothing among `all`.
    pub fn idle_in<'a>(&self, all: &Self, fields: &'a [Field]) -> impl Iterator<Item = &'a Field> {
        fields.iter().filter(|field| self.0.contains_key(field.name) && !(field.applies)(all))
    }

    /// The values that carry over to the next new game.
    pub fn remembered(&self, fields: &[Field]) -> Self {
        let keeps = |name: &str| fields.iter().any(|field| field.name == name && field.remembered);
        Self(self.0.clone().into_iter().filter(|(name, _)| keeps(name)).collect())
    }
}
