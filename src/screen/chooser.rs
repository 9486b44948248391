//! Chooses a file: a path to type or paste, over what its folder holds.

use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::context::Context;
use super::jobs::Job;
use super::labels::{BACK, MOVE, OPEN};
use super::{Event, Flow, Screen};
use crate::store::{files, packed};
use crate::text::{Text, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::line_editor::LineEditor;
use crate::ui::list::{List, Motion};
use crate::ui::theme::Hue;

const MOST_ENTRIES: usize = 50_000;

texts! {
    HELP = "Pick a file, type its name, or drop it on this window", "파일을 고르거나, 이름을 입력하거나, 이 창에 끌어다 놓으세요";
    EXPORTS = "Your exports", "내보낸 파일";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Erase => common::ERASE,
        Next => common::NEXT,
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Entry {
    Exports,
    Parent,
    File(String),
    Folder(String),
}

pub struct Chooser {
    title: Text,
    about: Option<Text>,
    /// Files with other endings are not listed, but can be typed.
    extensions: &'static [&'static str],
    open: fn(&Path, &mut Context) -> Result<Flow, Text>,
    typed: LineEditor,
    /// The folder that `entries` is of, and the job that lists it.
    listing: Option<(PathBuf, Job<Vec<Entry>>)>,
    entries: Vec<Entry>,
    list: List,
}

impl Chooser {
    /// Starts in the folder that the program was started in.
    pub fn new(
        title: Text,
        extensions: &'static [&'static str],
        open: fn(&Path, &mut Context) -> Result<Flow, Text>,
    ) -> Self {
        let (typed, entries, list) = Default::default();
        Self { title, about: None, extensions, open, typed, listing: None, entries, list }
    }

    /// With two lines above it that say which files are wanted.
    pub fn explained(self, about: Text) -> Self {
        Self { about: Some(about), ..self }
    }

    pub fn starting_in(mut self, folder: Option<&Path>) -> Self {
        folder.inspect(|folder| self.enter(folder));
        self
    }

    fn enter(&mut self, folder: &Path) {
        self.retype(|typed| *typed = LineEditor::new(&folder.join("").to_string_lossy()));
    }

    /// The folder that is typed, and what follows it.
    fn parts(&self) -> (PathBuf, String) {
        let typed = self.typed.text();
        let (folder, name) = typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1));
        let folder = match (Path::new(folder).strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => Path::new(".").join(folder),
        };
        (path::absolute(&folder).unwrap_or(folder), name.to_owned())
    }

    fn shown(&self) -> Vec<&Entry> {
        let wanted = self.parts().1.to_lowercase();
        let fits = |entry: &&Entry| match entry {
            Entry::File(name) | Entry::Folder(name) => {
                name.to_lowercase().contains(&wanted)
                    && (!name.starts_with('.') || wanted.starts_with('.'))
            }
            Entry::Exports | Entry::Parent => wanted.is_empty(),
        };
        self.entries.iter().filter(fits).collect()
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (folder, extensions) = (self.parts().0, self.extensions);
        match &self.listing {
            Some((listed, job)) if *listed == folder => {
                self.entries.extend(job.poll().unwrap_or_default())
            }
            _ => {
                let (wanted, exports) = (folder.clone(), cx.store.folder.exports());
                self.listing =
                    Some((folder, cx.spawn(move |_| entries(&wanted, extensions, &exports))));
                self.entries.clear();
            }
        }
    }

    fn retype(&mut self, change: impl FnOnce(&mut LineEditor)) {
        change(&mut self.typed);
        self.list.selected = 0;
    }

    fn pick(&mut self, cx: &mut Context) -> Flow {
        let (folder, name) = self.parts();
        let exact = folder.join(&name);
        let path = match self.shown().get(self.list.selected) {
            _ if self.list.selected == 0 && exact.is_file() => exact,
            Some(Entry::Exports) => cx.store.folder.exports(),
            Some(Entry::Parent) => folder.parent().unwrap_or(&folder).to_owned(),
            Some(Entry::File(name) | Entry::Folder(name)) => folder.join(name),
            None => exact,
        };
        if path.is_dir() {
            self.enter(&path);
            return Flow::Stay;
        }
        // A pipe or a device could keep the screen waiting for ever.
        let opened = if path.is_file() {
            (self.open)(&path, cx)
        } else {
            Err(files::cause(std::io::ErrorKind::NotFound.into()))
        };
        opened.unwrap_or_else(|cause| {
            Flow::push(super::dialog::Dialog::failure(files::named(&path, cause)))
        })
    }
}

fn entries(folder: &Path, extensions: &[&str], exports: &Path) -> Vec<Entry> {
    let entry = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.to_owned();
        if path.is_dir() {
            return Some(Entry::Folder(name));
        }
        let is_wanted = extensions.iter().any(|extension| packed::has_extension(&path, extension));
        is_wanted.then_some(Entry::File(name))
    };
    let listed = folder.read_dir().into_iter().flatten().flatten().take(MOST_ENTRIES);
    let mut entries: Vec<Entry> = listed.filter_map(|found| entry(found.path())).collect();
    entries.extend(folder.parent().map(|_| Entry::Parent));
    entries.extend((exports.is_dir() && exports != folder).then_some(Entry::Exports));
    entries.sort();
    entries
}

/// Terminals quote the path of a file that is dropped on them, or escape its spaces.
fn dropped(text: &str) -> String {
    let bare = text.trim().trim_matches(['\'', '"']).trim_start_matches("file://");
    if cfg!(windows) { bare.to_owned() } else { bare.replace("\\ ", " ") }
}

impl Screen for Chooser {
    type Action = Act;

    fn title(&self) -> Text {
        self.title.clone()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, shown, mut list) = (canvas.look, self.shown(), self.list);
        let mut page = layout::centered(area, 78, 30);
        if let Some(about) = &self.about {
            let above;
            (above, page) = layout::split_top(page, 3);
            canvas.paragraph(layout::inset(above, 1, 0), &look.say(about), look.theme.dim);
        }
        let inside = canvas.panel(page, &look.say(HELP), look.theme.faint);
        let (head, rows) = layout::split_top(inside, 3);
        self.typed.draw(canvas, layout::inset(head, 2, 1), look.theme.surface.underlined());
        list.draw(canvas, rows, shown.len(), |canvas, row, index| {
            let folder = |name: &str| {
                Line::styled(format!("{name}{MAIN_SEPARATOR}"), look.theme.ink(Hue::Blue))
            };
            canvas.line_shortened(
                row,
                match shown[index] {
                    Entry::Exports => folder(&look.say(EXPORTS)),
                    Entry::Parent => folder(".."),
                    Entry::Folder(name) => folder(name),
                    Entry::File(name) => Line::styled(name.clone(), look.theme.strong),
                },
            );
        });
        self.list = list;
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let (length, mut flow) = (self.shown().len(), Flow::Stay);
        match event {
            Event::Act(Act::List(motion)) => self.list.go(motion, length),
            Event::Act(Act::Confirm | Act::Next) => flow = self.pick(cx),
            Event::Pointer(pointer) if self.list.point(pointer, length) => flow = self.pick(cx),
            Event::Act(Act::Erase) => self.retype(LineEditor::erase),
            Event::Act(Act::Back) => flow = Flow::Pop,
            Event::Char(letter) => self.retype(|typed| typed.insert(&letter.to_string())),
            Event::Paste(text) => self.retype(|typed| {
                if Path::new(&dropped(&text)).is_absolute() {
                    *typed = LineEditor::default();
                }
                typed.insert(&dropped(&text));
            }),
            _ => {}
        }
        self.refresh(cx);
        flow
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group(Motion::ARROWS.map(Act::List), MOVE),
            Prompt::new(Act::Confirm, OPEN),
            Prompt::new(Act::Back, BACK),
        ]
    }

    fn wants_char(&self, _: char) -> bool {
        true
    }
}
