//! What the footer and the menus offer.

use super::Blocks;
use super::actions::{self, Act};
use crate::games::blocks::rules::Outlook;
use crate::games::blocks::rules::moves::Mode;
use crate::games::blocks::rules::rewards::Tool;
use crate::games::blocks::view::wording;
use crate::screen::labels::MOVE;
use crate::text::{Text, texts};
use crate::ui::actions::Prompt;

texts! {
    PLACE = "Place", "놓기";
    PIECE = "Piece", "블록";
    HINT = "Hint", "힌트";
    SPEED = "Speed", "속도";
    TAKE_OVER = "Take over", "직접 하기";
}

impl Blocks {
    pub fn prompts(&self) -> Vec<Prompt<Act>> {
        match self.state().outlook() {
            _ if self.watch.is_some() => {
                vec![
                    Prompt::group([Act::Left, Act::Right], SPEED),
                    Prompt::new(Act::Place, TAKE_OVER),
                ]
            }
            Outlook::Over => self
                .menu_actions()
                .into_iter()
                .map(|(action, label)| Prompt::new(action, label))
                .collect(),
            Outlook::OnlyWith(Tool::Refresh) => {
                vec![Prompt::new(Act::Place, wording::tool(Tool::Refresh))]
            }
            _ => vec![
                Prompt::group([Act::Left, Act::Up, Act::Down, Act::Right], MOVE),
                Prompt::new(Act::Place, PLACE),
                Prompt::new(Act::Next, PIECE),
                match self.referee.way_back() {
                    Some(_) => Prompt::new(Act::Rewind, actions::GO_BACK),
                    None => Prompt::new(Act::Hint, HINT),
                },
            ],
        }
    }

    /// What the pause menu or the result panel adds.
    pub fn menu_actions(&self) -> Vec<(Act, Text)> {
        let (is_over, is_level) = (self.is_over(), self.state().mode == Mode::Adventure);
        let all = [
            (self.referee.way_back().is_some(), Act::Rewind, actions::GO_BACK),
            (is_over && !is_level, Act::Review, actions::REVIEW),
            (!is_over, Act::Hint, HINT),
            (!is_over, Act::Watch, actions::WATCH),
            (is_level, Act::Map, actions::MAP),
        ];
        all.into_iter().filter(|offer| offer.0).map(|(_, action, label)| (action, label)).collect()
    }
}
