//! Picks a word list, or an ipuz crossword, from the player's folders.

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Crossword, Study, lists};
use crate::contract::launch;
use crate::games::crossword::dealing;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::labels::{BACK, MOVE, SELECT};
use crate::screen::text_input::TextInput;
use crate::screen::{Event, Flow, Inbox, Screen, loading};
use crate::store::files;
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::key::Key;
use crate::ui::layout;
use crate::ui::list::{List, Motion};

const EXTENSIONS: [&str; 6] = ["csv", "tsv", "txt", "xlsx", "ods", "ipuz"];

texts! {
    TYPE_A_PATH = "Type a path", "경로 입력";
    PATH_HELP = "A word list, an .ipuz crossword, or a folder.", "낱말 목록, .ipuz 문제, 또는 폴더의 경로입니다.";
    WHAT = "Pick a list of words (text, CSV, TSV, .xlsx or .ods) to preview, play and print, or an .ipuz crossword to solve.",
        "낱말 목록(텍스트, CSV, TSV, .xlsx, .ods)을 고르면 미리 보고, 풀고, 인쇄할 수 있습니다. .ipuz 문제도 열 수 있습니다.";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Confirm => common::CONFIRM,
        Type => Binding::new("crossword.type-path", &[Key::Char('/')], TYPE_A_PATH),
        Back => common::BACK,
    }
}

#[derive(Default)]
pub struct Browser {
    folder: PathBuf,
    /// Lists first, then folders, whose names end in a slash.
    names: Vec<String>,
    list: List,
    typed: Inbox<String>,
}

impl Browser {
    pub fn of(folder: &Path) -> Result<Self, Text> {
        let read = folder.canonicalize().and_then(|folder| Ok((folder.read_dir()?, folder)));
        let (entries, folder) = read.map_err(|error| files::named(folder, files::cause(error)))?;
        let name = |path: PathBuf| {
            let name = path.file_name()?.to_str().filter(|name| !name.starts_with('.'))?;
            let is_list = EXTENSIONS.iter().any(|extension| has_extension(&path, extension));
            if path.is_dir() {
                Some(format!("{name}/"))
            } else {
                (is_list && path.is_file()).then(|| name.to_owned())
            }
        };
        let mut names: Vec<String> =
            entries.flatten().filter_map(|entry| name(entry.path())).collect();
        names.sort_by_cached_key(|name| (name.ends_with('/'), name.to_lowercase()));
        names.extend(folder.parent().map(|_| "../".to_owned()));
        Ok(Self { folder, names, ..Self::default() })
    }

    fn open(&self, name: &str, cx: &mut Context) -> Flow {
        let home =
            name.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        // A terminal quotes the path of a file that is dropped on it.
        let path = home.unwrap_or_else(|| self.folder.join(name.trim().trim_matches(['\'', '"'])));
        if path.is_dir() {
            Self::of(&path).map_or_else(|cause| Flow::push(Dialog::failure(cause)), Flow::replace)
        } else if has_extension(&path, "ipuz") {
            let read = move || {
                let puzzle =
                    dealing::read_ipuz(&path).map_err(|cause| files::named(&path, cause))?;
                Crossword::start(puzzle, None, Study::default())
            };
            loading::wait_for(cx, move |_| read(), |game, _| launch::play(&game))
        } else {
            lists::preview(path, cx)
        }
    }

    fn open_selected(&self, cx: &mut Context) -> Flow {
        self.names.get(self.list.selected).map_or(Flow::Stay, |name| self.open(name, cx))
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

impl Screen for Browser {
    type Action = Act;

    fn title(&self) -> Text {
        lists::TITLE
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (look, names) = (canvas.look, &self.names);
        let page = layout::centered(area, 78, (names.len().min(40) as u16).max(6) + 7);
        let (about, rest) = layout::split_top(page, 3);
        canvas.paragraph(layout::inset(about, 1, 0), &look.say(WHAT), look.theme.dim);
        let (path, rows) = layout::split_top(canvas.panel(rest, "", look.theme.faint), 2);
        canvas.line_shortened(
            layout::inset(path, 2, 0),
            Line::styled(self.folder.display().to_string(), look.theme.accent),
        );
        self.list.draw(canvas, rows, names.len(), |canvas, row, index| {
            let style =
                if names[index].ends_with('/') { look.theme.dim } else { look.theme.strong };
            canvas.line_shortened(row, Line::styled(names[index].as_str(), style));
        });
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::List(motion)) => self.list.go(motion, self.names.len()),
            Event::Act(Act::Confirm) => return self.open_selected(cx),
            Event::Act(Act::Type) => {
                return Flow::push(TextInput::new(TYPE_A_PATH, PATH_HELP, "", &self.typed));
            }
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Answered if let Some(path) = self.typed.take() => return self.open(&path, cx),
            Event::Paste(path) => return self.open(&path, cx),
            Event::Pointer(pointer) if self.list.point(pointer, self.names.len()) => {
                return self.open_selected(cx);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group(Motion::ARROWS.map(Act::List), MOVE),
            Prompt::new(Act::Confirm, SELECT),
            Prompt::new(Act::Type, TYPE_A_PATH),
            Prompt::new(Act::Back, BACK),
        ]
    }
}
