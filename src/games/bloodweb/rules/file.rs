//! Reads webs from JSON. Fields are read one by one, so that a refusal can name the node at fault.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::items::Rarity;
use super::web::{Id, MAX_NODES, Node, Plan, Web};
use crate::text::{Text, texts};

const MAX_WEB_BYTES: usize = 1_000_000;
const MAX_NAME_CHARS: usize = 60;
const MAX_QUOTED_CHARS: usize = 30;

texts! {
    NO_WEB = "the file holds no web", "파일에 거미줄이 없습니다";
    BAD_JSON = "it is not valid JSON: {0}", "올바른 JSON이 아닙니다: {0}";
    TOO_LARGE = "a web may take up 1 MB and have {0} nodes at most", "거미줄 하나는 1MB, 노드 {0}개까지입니다";
    IN_WEB = "web {0}: {1}", "{0}번째 거미줄: {1}";
    IN_NODE = "node {0}: {1}", "{0}번 노드: {1}";
    IN_ENTRY = "entry {0} of \"nodes\": {1}", "\"nodes\"의 {0}번째 항목: {1}";
    IN_EDGE = "edge {0}: {1}", "간선 {0}: {1}";
    MISSING = "\"{0}\" is missing", "\"{0}\" 항목이 없습니다";
    NEGATIVE = "\"{0}\" is negative ({1})", "\"{0}\" 값이 음수입니다({1})";
    EXPECTED = "\"{0}\" must be {1}, not {2}", "\"{0}\" 값이 잘못되었습니다: {2} (올바른 값: {1})";
    WHOLE = "a whole number up to 4,294,967,295", "4,294,967,295 이하의 정수";
    DEGREES = "a number of degrees", "각도를 나타내는 수";
    FLAG = "true or false", "true 또는 false";
    LIST = "a list", "목록";
    NOT_A_PAIR = "it must be a pair of ids, such as [0, 1]", "[0, 1]처럼 id 두 개여야 합니다";
    LONG_NAME = "\"name\" is longer than {0} characters", "\"name\"이 {0}자를 넘습니다";
}

/// The webs of a file: one, one a line, or an array of them.
pub fn parse(text: &str) -> Result<Vec<Web>, Text> {
    let documents: Result<Vec<&RawValue>, _> = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::Deserializer::from_str(text).into_iter().collect(),
    };
    match &documents.map_err(bad_json)?[..] {
        [] => Err(NO_WEB),
        [only] => Ok(vec![parse_one(only)?]),
        several => (1_usize..)
            .zip(several)
            .map(|(number, web)| parse_one(web).map_err(|why| IN_WEB.with(&[&number, &why])))
            .collect(),
    }
}

fn parse_one(document: &RawValue) -> Result<Web, Text> {
    if document.get().len() > MAX_WEB_BYTES {
        return Err(TOO_LARGE.with(&[&MAX_NODES]));
    }
    serde_json::from_str::<Value>(document.get()).map_err(bad_json)?.try_into()
}

fn bad_json(error: serde_json::Error) -> Text {
    BAD_JSON.with(&[&error.to_string()])
}

impl TryFrom<Value> for Web {
    type Error = Text;

    fn try_from(web: Value) -> Result<Self, Text> {
        let nodes = (1..).zip(list(&web, "nodes")?).map(|(entry, fields)| node(entry, fields));
        Self::new(Plan {
            budget: whole(&web, "budget")?.into(),
            entity: flag(&web, "entity")?,
            nodes: nodes.collect::<Result<_, _>>()?,
            edges: list(&web, "edges")?.iter().map(edge).collect::<Result<_, _>>()?,
        })
    }
}

fn node(entry: usize, fields: &Value) -> Result<Node, Text> {
    let id = whole(fields, "id").map_err(|why| IN_ENTRY.with(&[&entry, &why]))?;
    let read = || -> Result<Node, Text> {
        let price = whole(fields, "price")?;
        Ok(Node {
            id,
            ring: whole(fields, "ring")?,
            angle: required(fields, "angle", DEGREES, Value::as_f64)?,
            price,
            value: whole(fields, "value")?,
            perk: flag(fields, "perk")?,
            twin: (!fields["twin"].is_null()).then(|| whole(fields, "twin")).transpose()?,
            // Rarity only picks a symbol, so one of the author's own is no reason to refuse.
            rarity: Rarity::deserialize(&fields["rarity"]).unwrap_or(Rarity::costing(price)),
            wish: flag(fields, "wish")?,
            name: name(fields)?,
        })
    };
    read().map_err(|why| IN_NODE.with(&[&id, &why]))
}

fn name(fields: &Value) -> Result<Option<String>, Text> {
    match fields["name"].as_str().map(str::trim).filter(|name| !name.is_empty()) {
        Some(name) if name.chars().count() > MAX_NAME_CHARS => {
            Err(LONG_NAME.with(&[&MAX_NAME_CHARS]))
        }
        name => Ok(name.map(str::to_owned)),
    }
}

fn edge(pair: &Value) -> Result<[Id; 2], Text> {
    let read = || match pair.as_array().map(Vec::as_slice) {
        Some([from, to]) => Ok([as_whole(from, "id")?, as_whole(to, "id")?]),
        _ => Err(NOT_A_PAIR),
    };
    read().map_err(|why| IN_EDGE.with(&[&quoted(pair), &why]))
}

fn required<'a, T>(
    fields: &'a Value,
    key: &str,
    expected: Text,
    read: fn(&'a Value) -> Option<T>,
) -> Result<T, Text> {
    let field = fields.get(key).ok_or_else(|| MISSING.with(&[&key]))?;
    read(field).ok_or_else(|| EXPECTED.with(&[&key, &expected, &quoted(field)]))
}

fn list<'a>(fields: &'a Value, key: &str) -> Result<&'a Vec<Value>, Text> {
    required(fields, key, LIST, Value::as_array)
}

fn flag(fields: &Value, key: &str) -> Result<bool, Text> {
    if fields[key].is_null() { Ok(false) } else { required(fields, key, FLAG, Value::as_bool) }
}

fn whole(fields: &Value, key: &str) -> Result<u32, Text> {
    as_whole(required(fields, key, WHOLE, Some)?, key)
}

/// Takes 2000.0 too, which is how many programs write a whole number.
fn as_whole(field: &Value, key: &str) -> Result<u32, Text> {
    match field.as_f64() {
        Some(number) if number < 0.0 => Err(NEGATIVE.with(&[&key, &quoted(field)])),
        Some(number) if f64::from(number as u32) == number => Ok(number as u32),
        _ => Err(EXPECTED.with(&[&key, &WHOLE, &quoted(field)])),
    }
}

fn quoted(field: &Value) -> String {
    field.to_string().chars().take(MAX_QUOTED_CHARS).collect()
}
