//! Good input with a few faults put in, for every parser.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

/// `original` with a few bytes cut out, or replaced by any byte or by one of `pieces`, which are
/// separated by spaces.
pub fn bytes(original: &[u8], pieces: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let everywhere = ["", " ", "\t", "\n", "\r", "\0", "\x1b[2J", "\u{feff}", "한"];
    let pieces = pieces.split(' ').chain(everywhere).map(|piece| piece.as_bytes().to_vec());
    let any_byte = any::<u8>().prop_map(|byte| vec![byte]);
    let piece = prop_oneof![3 => select(Vec::from_iter(pieces)), 1 => any_byte];
    let original = original.to_vec();
    prop::collection::vec((any::<Index>(), 0..3_usize, piece), 1..6).prop_map(move |edits| {
        let mut bytes = original.clone();
        for (place, cut, piece) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..(start + cut).min(bytes.len()), piece);
        }
        bytes
    })
}

pub fn text(original: &str, pieces: &str) -> impl Strategy<Value = String> + use<> {
    bytes(original.as_bytes(), pieces)
        .prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// `original` with one of its parts replaced by an odd value.
pub fn json(original: Value) -> impl Strategy<Value = Value> {
    let odd = json!([
        0,
        1,
        2,
        16,
        49,
        63,
        255,
        -1,
        0.5,
        1e300,
        i16::MIN,
        i16::MAX,
        u16::MAX,
        i32::MAX,
        u32::MAX,
        u64::MAX,
        "",
        "가\x1b",
        "down",
        null,
        true,
        [],
        {}
    ]);
    let odd = select(odd.as_array().unwrap().clone());
    (select(places_in(&original, "")), odd).prop_map(move |(place, odd)| {
        let mut value = original.clone();
        *value.pointer_mut(&place).unwrap() = odd;
        value
    })
}

/// The start of a long list stands for all of it.
fn places_in(value: &Value, at: &str) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        Value::Array(items) => (0..12).map(|index| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let below = inner.into_iter().flat_map(|(key, inner)| places_in(inner, &format!("{at}/{key}")));
    below.chain([at.to_owned()]).collect()
}
