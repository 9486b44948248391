//! The preview of a word list: its columns, what is read from them, and ways to play and print it.

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;

use super::{Crossword, Study};
use crate::contract::launch;
use crate::games::crossword::dealing::{self, Pool, USUAL};
use crate::games::crossword::import::{Import, MOST_COLUMNS, Role, Sheet};
use crate::games::crossword::options::{COLUMNS, LEVEL, MODE, ONLY_MINE, OWN_WORDS};
use crate::games::crossword::print::html;
use crate::games::crossword::rules::level::Mode;
use crate::games::crossword::view::{list_preview, refusals};
use crate::screen::chooser::Chooser;
use crate::screen::context::Context;
use crate::screen::dialog::Dialog;
use crate::screen::labels::{BACK, SELECT};
use crate::screen::{Event, Flow, Screen, export, loading};
use crate::store::{files, packed};
use crate::text::{Text, texts};
use crate::ui::actions::{Binding, Prompt, actions, common};
use crate::ui::buttons::BUTTON;
use crate::ui::canvas::Canvas;
use crate::ui::form::Values;
use crate::ui::list::cycle;
use crate::ui::pointer::Zone;

pub const COLUMN: Zone = Zone("column");
const EXTENSIONS: [&str; 6] = ["csv", "tsv", "txt", "xlsx", "ods", "ipuz"];

texts! {
    pub TITLE = "Word lists", "낱말 목록";
    WHAT = "Pick a list of words (text, CSV, TSV, .xlsx or .ods) to preview, play and print, or an .ipuz crossword to solve.",
        "낱말 목록(텍스트, CSV, TSV, .xlsx, .ods)을 고르면 미리 보고, 풀고, 인쇄할 수 있습니다. .ipuz 문제도 열 수 있습니다.";
    CHANGE = "Change", "바꾸기";
    TO_COLUMNS = "Columns or buttons", "열과 버튼 사이";
    NO_WORD_COLUMN = "Mark one column as the word", "낱말이 든 열을 하나 골라 주세요";
}

actions! {
    pub enum Act {
        Left => common::LEFT,
        Right => common::RIGHT,
        Up => common::UP,
        Down => common::DOWN,
        Switch => Binding::like(&common::NEXT, TO_COLUMNS),
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

#[derive(Clone, Copy)]
pub enum Button {
    Play,
    Print,
    OnlyMine,
    Tiles,
}

pub const BUTTONS: [Button; 4] = [Button::Play, Button::Print, Button::OnlyMine, Button::Tiles];

pub struct Preview {
    pub file: PathBuf,
    pub sheet: Sheet,
    pub roles: Vec<Role>,
    /// Whether the roles are the player's, and not what the file says.
    is_chosen: bool,
    pub is_in_doubt: bool,
    pub is_alone: bool,
    pub has_tiles: bool,
    pub read: Result<Import, Text>,
    pub column: usize,
    /// `None` while the cursor is among the columns.
    pub button: Option<usize>,
}

/// Starts in the folder of the last list that was played.
pub fn open(cx: &Context) -> Flow {
    let last = cx
        .store
        .records()
        .last_options
        .get("crossword")
        .and_then(|options| options.get::<PathBuf>(&OWN_WORDS));
    let chooser = Chooser::new(TITLE, &EXTENSIONS, |file, cx| Ok(open_file(file.to_owned(), cx)));
    let folder = last.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir());
    Flow::push(chooser.explained(WHAT).starting_in(folder))
}

fn open_file(file: PathBuf, cx: &mut Context) -> Flow {
    if !packed::has_extension(&file, "ipuz") {
        return preview(file, cx);
    }
    let read = move || {
        let puzzle = dealing::read_ipuz(&file).map_err(|cause| files::named(&file, cause))?;
        Crossword::start(puzzle, None, Study::default())
    };
    loading::wait_for(cx, move |_| read(), |game, _| launch::play(&game))
}

fn preview(file: PathBuf, cx: &mut Context) -> Flow {
    let read = move || {
        let sheet = dealing::open_sheet(&file)?;
        let (is_in_doubt, roles) =
            sheet.roles().map_or_else(|likeliest| (true, likeliest), |roles| (false, roles));
        let mut preview = Preview {
            column: roles.iter().position(|role| *role != Role::Word).unwrap_or(0),
            button: (!is_in_doubt).then_some(0),
            is_chosen: is_in_doubt,
            is_alone: sheet.sample().len() <= dealing::LONGEST_LIST_ALONE,
            has_tiles: true,
            read: Ok(Import::default()),
            file,
            sheet,
            roles,
            is_in_doubt,
        };
        preview.read_again();
        Ok(preview)
    };
    loading::wait_for(cx, move |_| read(), |preview, _| Flow::replace(preview))
}

impl Preview {
    pub fn columns(&self) -> usize {
        self.roles.len().min(MOST_COLUMNS)
    }

    fn chosen(&self) -> Option<&[Role]> {
        self.is_chosen.then_some(&self.roles)
    }

    fn read_again(&mut self) {
        self.read = if self.roles.contains(&Role::Word) {
            self.sheet
                .read(self.chosen(), dealing::shortest(self.is_alone))
                .map_err(refusals::of_list)
        } else {
            Err(NO_WORD_COLUMN)
        };
    }

    fn press(&mut self, cx: &mut Context) -> Flow {
        match (self.button.map(|button| BUTTONS[button]), &self.read) {
            (None, _) => {
                let role = &mut self.roles[self.column];
                *role = Role::ALL[cycle(*role as usize, 1, Role::ALL.len())];
                (self.is_chosen, self.is_in_doubt) = (true, false);
            }
            (Some(Button::OnlyMine), _) => self.is_alone ^= true,
            (Some(Button::Tiles), _) => self.has_tiles ^= true,
            (_, Err(cause)) => return Flow::push(Dialog::failure(cause.clone())),
            (Some(Button::Play), _) => return launch::new_game::<Crossword>(self.options()),
            (Some(Button::Print), Ok(import)) => return self.print(import, cx),
        }
        self.read_again();
        Flow::Stay
    }

    fn options(&self) -> Values {
        let mut options = Values::default();
        options.set(&OWN_WORDS, self.file.display());
        options.set(&ONLY_MINE, self.is_alone);
        options.set(&MODE, if self.has_tiles { "tiles" } else { "clues" });
        options.set(&LEVEL, USUAL.1.name());
        options.assign(&COLUMNS, self.chosen().map(Role::join));
        options
    }

    fn print(&self, import: &Import, cx: &mut Context) -> Flow {
        let (entries, is_alone) = (import.entries.clone(), self.is_alone);
        let (title, lang, seed) =
            (html::title_of(&self.file), cx.look.lang, cx.environment.fresh_seed());
        let mode = if self.has_tiles { Mode::Tiles } else { Mode::Clues };
        export::export_made("worksheet", "html", cx, move || {
            let pool = Pool::of_list(entries, is_alone);
            let puzzle = pool.deal(pool.size().unwrap_or(USUAL.0), USUAL.1, mode, seed)?;
            Ok(html::document(&puzzle, title.get(lang), lang).into())
        })
    }

    fn step(&mut self, steps: isize) {
        match &mut self.button {
            Some(button) => *button = cycle(*button, steps, BUTTONS.len()),
            None => self.column = cycle(self.column, steps, self.columns()),
        }
    }
}

impl Screen for Preview {
    type Action = Act;

    fn title(&self) -> Text {
        TITLE
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        list_preview::draw(self, canvas, area);
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        match event {
            Event::Act(Act::Left) => self.step(-1),
            Event::Act(Act::Right) => self.step(1),
            Event::Act(Act::Up | Act::Down | Act::Switch) => self.button = self.button.xor(Some(0)),
            Event::Act(Act::Confirm) => return self.press(cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer)
                if pointer.clicked(COLUMN).or(pointer.clicked(BUTTON)).is_some() =>
            {
                self.column = pointer.clicked(COLUMN).unwrap_or(self.column);
                self.button = pointer.clicked(BUTTON);
                return self.press(cx);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::new(Act::Confirm, if self.button.is_some() { SELECT } else { CHANGE }),
            Prompt::group([Act::Up, Act::Down], TO_COLUMNS),
            Prompt::new(Act::Back, BACK),
        ]
    }
}
