//! Action tables. One per screen feeds key handling, the footer, the help page and rebinding.

use std::collections::BTreeMap;

use super::key::Key;
use crate::text::Text;

/// An action's name in the settings file, its default keys and its line on the help page.
pub struct Binding {
    /// `game.action`, or a bare name for those that all screens share.
    pub id: &'static str,
    pub keys: &'static [Key],
    pub label: Text,
}

impl Binding {
    pub const fn new(id: &'static str, keys: &'static [Key], label: Text) -> Self {
        Self { id, keys, label }
    }

    /// A common binding under a label that says what it does on this screen.
    pub const fn like(common: &Self, label: Text) -> Self {
        Self::new(common.id, common.keys, label)
    }
}

/// What a screen can be asked to do. Declare it with [`actions!`].
pub trait Action: Copy + Eq + Send + 'static {
    fn table() -> Vec<(Self, &'static Binding)>;

    fn bindings() -> Vec<&'static Binding> {
        Self::table().into_iter().map(|(_, binding)| binding).collect()
    }
}

/// Declares an enum with its table: `actions! { pub enum Act { Up => common::UP, } }`. A first
/// line such as `..List(Motion),` takes in the whole of another table.
macro_rules! actions {
    ($visibility:vis enum $name:ident {
        $(..$outer:ident($inner:ty),)?
        $($variant:ident => $binding:expr,)*
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name { $($outer($inner),)? $($variant,)* }

        impl $crate::ui::actions::Action for $name {
            fn table() -> Vec<(Self, &'static $crate::ui::actions::Binding)> {
                let taken_in = std::iter::empty()$(.chain(
                    <$inner>::table().into_iter().map(|(inner, binding)| (Self::$outer(inner), binding))
                ))?;
                taken_in.chain([$((Self::$variant, {
                    static BINDING: &$crate::ui::actions::Binding = &$binding;
                    BINDING
                }),)*]).collect()
            }
        }
    };
}
pub(crate) use actions;

/// Declares bindings that are needed by name. A first line such as `in ALL:` also lists them.
macro_rules! bindings {
    (in $all:ident: $($name:ident = $id:literal, $keys:expr, $english:literal, $korean:literal;)*) => {
        bindings! { $($name = $id, $keys, $english, $korean;)* }
        pub static $all: &[&Binding] = &[$(&$name),*];
    };
    ($($name:ident = $id:literal, $keys:expr, $english:literal, $korean:literal;)*) => {
        $(pub static $name: Binding = Binding::new($id, &$keys, Text::new($english, $korean));)*
    };
}
pub(crate) use bindings;

/// The bindings that mean the same on every screen, and are rebound once for all.
pub mod common {
    use super::{Binding, Key, Text};

    bindings! {
        in ALL:
        UP = "up", [Key::Up], "Up", "위로";
        DOWN = "down", [Key::Down], "Down", "아래로";
        LEFT = "left", [Key::Left], "Left", "왼쪽으로";
        RIGHT = "right", [Key::Right], "Right", "오른쪽으로";
        CONFIRM = "confirm", [Key::Enter, Key::Char(' ')], "Select", "선택";
        NEXT = "next", [Key::Tab], "Next", "다음";
        PREVIOUS = "previous", [Key::BackTab], "Previous", "이전";
        BACK = "back", [Key::Esc], "Cancel, back or pause", "취소, 뒤로, 일시 정지";
        ERASE = "erase", [Key::Backspace, Key::Delete], "Remove", "지우기";
        PAGE_UP = "page-up", [Key::PageUp], "Page up", "이전 쪽";
        PAGE_DOWN = "page-down", [Key::PageDown], "Page down", "다음 쪽";
        FIRST = "first", [Key::Home], "To the start", "맨 처음으로";
        LAST = "last", [Key::End], "To the end", "맨 끝으로";
        UNDO = "undo", [Key::Char('u')], "Undo", "되돌리기";
        REDO = "redo", [Key::Char('y'), Key::Ctrl('r')], "Redo", "다시 실행";
        HINT = "hint", [Key::Char('i')], "Hint", "힌트";
        HELP = "help", [Key::Char('?'), Key::Function(1)], "Help", "도움말";
    }
}

/// Keys that the shell keeps for itself: save and quit, and suspend.
pub const QUIT_KEY: Key = Key::Ctrl('c');
pub const SUSPEND_KEY: Key = Key::Ctrl('z');

const DIRECTIONS: [&str; 4] = ["left", "down", "up", "right"];
/// Letters that double as arrows, on screens that leave all four of a set free.
const LETTER_ARROWS: [[char; 4]; 2] = [['h', 'j', 'k', 'l'], ['a', 's', 'w', 'd']];

/// The keys that the player has rebound, by binding id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keymap(pub BTreeMap<String, Vec<Key>>);

impl Keymap {
    pub fn keys<'a>(&'a self, binding: &'a Binding) -> &'a [Key] {
        self.0.get(binding.id).map_or(binding.keys, Vec::as_slice)
    }

    /// The name of the binding's first key.
    pub fn label(&self, binding: &Binding, ascii: bool) -> String {
        self.keys(binding).first().map(|key| key.label(ascii)).unwrap_or_default()
    }

    /// Every key that leads to `binding` on a screen with this table.
    pub fn keys_in(&self, table: &[&Binding], binding: &Binding) -> Vec<Key> {
        let mut keys = self.keys(binding).to_vec();
        let name = binding.id.rsplit('.').next().unwrap_or_default();
        if let Some(direction) = DIRECTIONS.iter().position(|direction| *direction == name) {
            let is_free = |c| !table.iter().any(|other| self.keys(other).contains(&Key::Char(c)));
            let free_sets = LETTER_ARROWS.iter().filter(|set| set.iter().copied().all(is_free));
            keys.extend(free_sets.map(|set| Key::Char(set[direction])));
        }
        keys
    }

    /// A key of `binding` that another binding has too, if `table` has both.
    pub fn conflict<'a>(
        &self,
        table: &[&'a Binding],
        binding: &Binding,
    ) -> Option<(Key, &'a Binding)> {
        let others = table.iter().filter(|other| other.id != binding.id);
        let mut shared = others.flat_map(|other| self.keys(other).iter().map(|key| (*key, *other)));
        let is_in_table = table.iter().any(|listed| listed.id == binding.id);
        shared.find(|(key, _)| is_in_table && self.keys(binding).contains(key))
    }

    /// The row of `table` that `key` leads to. In a conflict the player's own choice wins.
    pub fn resolve(&self, table: &[&Binding], key: Key) -> Option<usize> {
        let key = key.normalized();
        (0..table.len())
            .filter(|&row| self.keys_in(table, table[row]).contains(&key))
            .min_by_key(|&row| !self.0.contains_key(table[row].id))
    }
}

/// One entry of the footer.
pub struct Prompt<A> {
    /// Clicking the entry does the action, if it has just one.
    pub actions: Vec<A>,
    pub label: Text,
}

impl<A> Prompt<A> {
    pub fn new(action: A, label: Text) -> Self {
        Self { actions: vec![action], label }
    }

    /// Several keys under one label, such as the arrows.
    pub fn group(actions: impl Into<Vec<A>>, label: Text) -> Self {
        Self { actions: actions.into(), label }
    }

    pub fn map<B>(self, convert: impl FnMut(A) -> Option<B>) -> Prompt<B> {
        Prompt {
            actions: self.actions.into_iter().filter_map(convert).collect(),
            label: self.label,
        }
    }
}
