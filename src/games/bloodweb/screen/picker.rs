//! Picks one web from a file that holds several.

use ratatui::layout::Rect;

use crate::contract::launch;
use crate::games::bloodweb::Bloodweb;
use crate::games::bloodweb::rules::web::Web;
use crate::games::bloodweb::view::board::Board;
use crate::screen::context::Context;
use crate::screen::labels::{BACK, MOVE, SELECT};
use crate::screen::{Event, Flow, Screen, loading};
use crate::text::format::thousands;
use crate::text::{Text, texts};
use crate::ui::actions::{Prompt, actions, common};
use crate::ui::canvas::Canvas;
use crate::ui::layout;
use crate::ui::list::{List, Motion};

const LIST_WIDTH: u16 = 28;

texts! {
    TITLE = "Pick a web", "거미줄 고르기";
    ROW = "Web {0}: {1} {1|coin|coins}", "{0}번, {1}냥";
}

actions! {
    pub enum Act {
        ..List(Motion),
        Confirm => common::CONFIRM,
        Back => common::BACK,
    }
}

pub struct Picker {
    webs: Vec<Web>,
    list: List,
}

impl Picker {
    pub fn new(webs: Vec<Web>) -> Self {
        Self { webs, list: List::default() }
    }

    fn play(&self, cx: &mut Context) -> Flow {
        let Some(web) = self.webs.get(self.list.selected).cloned() else { return Flow::Stay };
        loading::wait_for(
            cx,
            |worker| Bloodweb::on_own_web(web, worker.cancel()),
            |game, _| launch::play(&game),
        )
    }
}

impl Screen for Picker {
    type Action = Act;

    fn title(&self) -> Text {
        TITLE
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (rows, picture) = layout::split_left(area, LIST_WIDTH);
        self.list.draw(canvas, rows, self.webs.len(), |canvas, row, index| {
            let text = ROW.with(&[&(index + 1), &thousands(self.webs[index].budget())]);
            canvas.line_shortened(row, canvas.look.say(text));
        });
        if let Some(web) = self.webs.get(self.list.selected) {
            Board::still(web, &[]).draw(canvas, picture);
        }
    }

    fn handle(&mut self, event: Event<Act>, cx: &mut Context) -> Flow {
        let count = self.webs.len();
        match event {
            Event::Act(Act::List(motion)) => self.list.go(motion, count),
            Event::Act(Act::Confirm) => return self.play(cx),
            Event::Act(Act::Back) => return Flow::Pop,
            Event::Pointer(pointer) if self.list.point(pointer, count) => return self.play(cx),
            _ => {}
        }
        Flow::Stay
    }

    fn footer(&self) -> Vec<Prompt<Act>> {
        vec![
            Prompt::group(Motion::ARROWS.map(Act::List), MOVE),
            Prompt::new(Act::Confirm, SELECT),
            Prompt::new(Act::Back, BACK),
        ]
    }
}
