//! The changes to a study. It is saved as its first PGN and these, so each can be undone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Place, Study};
use crate::games::chess::pgn::{self, DEEPEST_VARIATION, Flaw, Remark};
use crate::games::chess::rules::{Move, Refusal};
use crate::kit::history::Rules;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Edit {
    /// Goes on with the line at its end, and elsewhere starts a variation.
    Add {
        after: Place,
        #[serde(rename = "move")]
        played: Move,
    },
    /// The move, and all that follows it.
    Delete {
        at: Place,
    },
    /// Puts the variation in the place of the line that it left.
    Promote {
        at: Place,
    },
    /// Commands such as `[%clk]` stay.
    Comment {
        at: Place,
        words: String,
    },
    /// Takes the place of any glyph of its kind, or takes itself away.
    Mark {
        at: Place,
        glyph: u8,
    },
    Tag {
        name: String,
        value: String,
    },
    /// Starts over from a game that was pasted, or a position that was set up.
    Replace {
        pgn: String,
    },
}

impl Edit {
    pub fn place(&self) -> Option<Place> {
        match *self {
            Self::Add { after: at, .. }
            | Self::Delete { at }
            | Self::Promote { at }
            | Self::Comment { at, .. }
            | Self::Mark { at, .. } => Some(at),
            Self::Replace { .. } => Some(Place::START),
            Self::Tag { .. } => None,
        }
    }
}

impl Rules for Study {
    /// One game in PGN.
    type Setup = String;
    type Move = Edit;
    type Error = Refusal;

    fn start(pgn: &String) -> Result<Self, Refusal> {
        let read = pgn::games(pgn.as_bytes()).next().ok_or(Refusal::NoRecord)?;
        Ok(Self::of(read.map_err(|broken| Refusal::Record(broken.cause))?))
    }

    fn apply(&self, _: &String, edit: &Edit) -> Result<Self, Refusal> {
        if edit.place().is_some_and(|place| self.nearest(place) != place) {
            return Err(Refusal::NoMove);
        }
        let mut study = self.clone();
        match *edit {
            Edit::Add { after, played } if self[after].position.is_legal(played) => {
                study.grow(after, played);
            }
            Edit::Add { played, .. } => return Err(Refusal::Illegal(played)),
            Edit::Delete { at } => {
                let parent = self[at].parent.ok_or(Refusal::NoMove)?;
                study.ply_mut(parent).children.retain(|child| *child != at);
            }
            Edit::Promote { at } => {
                let first = self.branch(at).ok_or(Refusal::MainLine)?;
                let parent = self[first].parent.ok_or(Refusal::MainLine)?;
                study.ply_mut(parent).children.sort_by_key(|child| *child != first);
            }
            Edit::Comment { at, ref words } => {
                study.ply_mut(at).comments = Remark::of(&self[at].comments).reworded(words);
            }
            Edit::Mark { at: Place::START, .. } => return Err(Refusal::NoMove),
            Edit::Mark { at, glyph } => mark(&mut study.ply_mut(at).glyphs, glyph),
            Edit::Tag { ref name, ref value } => {
                let mut header = self.header();
                if !Self::DETAILS.contains(&name.as_str()) {
                    return Err(Refusal::Record(Flaw::OpenTag));
                }
                header.set_tag(name, if value.is_empty() { "?" } else { value });
                study.tags = Arc::new(header.tags);
            }
            Edit::Replace { ref pgn } => return Self::start(pgn),
        }
        if study.nesting() > DEEPEST_VARIATION {
            return Err(Refusal::Record(Flaw::TooDeep { most: DEEPEST_VARIATION }));
        }
        Ok(study)
    }
}

impl Study {
    /// The tags that can be edited.
    pub const DETAILS: [&str; 5] = ["White", "Black", "Event", "Site", "Date"];

    /// How deep the variations go. A ply always comes after its parent.
    fn nesting(&self) -> usize {
        let mut depths = vec![0; self.plies.len()];
        for (index, ply) in self.plies.iter().enumerate() {
            for (order, child) in ply.children.iter().enumerate() {
                depths[child.0] = depths[index] + usize::from(order > 0);
            }
        }
        depths.into_iter().max().unwrap_or(0)
    }
}

/// A move has one verdict, such as `!?`, and its position another, such as `+-`.
fn mark(glyphs: &mut Vec<u8>, glyph: u8) {
    let kind = [1..=6, 10..=21].into_iter().find(|kind| kind.contains(&glyph));
    let had_it = glyphs.contains(&glyph);
    glyphs.retain(|old| !kind.clone().unwrap_or(glyph..=glyph).contains(old));
    if !had_it {
        glyphs.push(glyph);
        glyphs.sort_unstable();
    }
}
