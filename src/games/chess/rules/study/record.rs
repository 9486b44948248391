//! A study from a PGN record, and back.

use std::sync::Arc;

use super::{Place, Ply, Study};
use crate::games::chess::pgn::{Line, Node, Record};

impl Study {
    pub(super) fn of(record: Record) -> Self {
        let start = Ply { comments: record.main.comments, ..Ply::start(record.start) };
        let (tags, plies) = (Arc::new(record.tags), vec![Arc::new(start)]);
        let mut study = Self { tags, chess960: record.chess960, plies };
        study.graft(Place::START, Line { comments: Vec::new(), nodes: record.main.nodes });
        study
    }

    fn graft(&mut self, mut parent: Place, mut line: Line) {
        for node in line.nodes {
            let place = self.grow(parent, node.step);
            let ply = self.ply_mut(place);
            (ply.glyphs, ply.comments) = (node.glyphs, node.comments);
            ply.preface = std::mem::take(&mut line.comments);
            for variation in node.variations {
                if variation.nodes.is_empty() {
                    self.ply_mut(place).comments.extend(variation.comments);
                } else {
                    self.graft(parent, variation);
                }
            }
            parent = place;
        }
    }

    /// The record without its moves.
    pub fn header(&self) -> Record {
        Record {
            tags: self.tags.to_vec(),
            ..Record::new(self[Place::START].position, self.chess960)
        }
    }

    pub fn to_record(&self) -> Record {
        let mut main = self.next(Place::START).map(|first| self.line(first)).unwrap_or_default();
        main.comments.splice(..0, self[Place::START].comments.iter().cloned());
        Record { main, ..self.header() }
    }

    fn line(&self, first: Place) -> Line {
        let mut line = Line::default();
        for place in self.line_from(first) {
            let Ply { step, glyphs, preface, comments, .. } = self[place].clone();
            line.nodes
                .last_mut()
                .map_or(&mut line.comments, |node| &mut node.comments)
                .extend(preface);
            let variations = match self.alternatives(place) {
                [main, others @ ..] if *main == place => others,
                _ => &[],
            };
            let variations = variations.iter().map(|first| self.line(*first)).collect();
            line.nodes.push(Node { step, glyphs, comments, variations });
        }
        line
    }
}
