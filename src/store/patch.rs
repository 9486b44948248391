//! The moves since a long save was last written whole, as a change to its text.

use serde::{Deserialize, Serialize};

use super::save::STATE_KEY;

/// All before `state` is replaced. Of the rest, where moves are added near the end, only what lies
/// between the bytes that stay.
#[derive(Serialize, Deserialize)]
pub struct Patch {
    /// Of the text that it fits, and no other.
    fingerprint: u64,
    head: String,
    kept_before: usize,
    middle: String,
    kept_after: usize,
}

impl Patch {
    pub fn between(old: &str, new: &str) -> Self {
        let ((_, old_state), (head, state)) = (split(old), split(new));
        let is_same = |(old, new): &(u8, u8)| old == new;
        let same = old_state.bytes().zip(state.bytes()).take_while(is_same).count();
        let kept_before = state.floor_char_boundary(same);
        let (old_rest, rest) = (&old_state[kept_before..], &state[kept_before..]);
        let same = old_rest.bytes().rev().zip(rest.bytes().rev()).take_while(is_same).count();
        let (middle, after) = rest.split_at(rest.ceil_char_boundary(rest.len() - same));
        Self {
            fingerprint: fingerprint(old),
            head: head.to_owned(),
            kept_before,
            middle: middle.to_owned(),
            kept_after: after.len(),
        }
    }

    /// `None` unless it was made for this text.
    pub fn apply(&self, old: &str) -> Option<String> {
        let (_, state) = split(old);
        let before = state.get(..self.kept_before)?;
        let after = state.get(state.len().checked_sub(self.kept_after)?..)?;
        (fingerprint(old) == self.fingerprint)
            .then(|| [&self.head, before, &self.middle, after].concat())
    }
}

fn split(save: &str) -> (&str, &str) {
    save.split_at(save.find(STATE_KEY).unwrap_or(0))
}

/// FNV-1a: the standard library's hashes may differ from one build to the next.
fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_turns_its_own_text_into_the_new_one_and_fits_no_other() {
        let states = ["", "[1]", "[1,1]", "[\"가\"]", "[\"각\"]", "[\"남\",\"가\"]", "[\"관\"]"];
        let texts = states.map(|state| format!("{{\"at\":{}{STATE_KEY}{state}}}", state.len()));
        for (old, new) in texts.iter().flat_map(|old| texts.iter().map(move |new| (old, new))) {
            let patch = Patch::between(old, new);
            for text in &texts {
                assert_eq!(patch.apply(text).as_ref(), (text == old).then_some(new));
            }
        }
    }
}
