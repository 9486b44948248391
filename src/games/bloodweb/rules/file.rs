//! Reads webs from JSON. Fields are read one by one, so that a refusal can name the node at fault.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::entity::{Appetite, Boss};
use super::fault::{Expected, Fault, Place};
use super::items::Rarity;
use super::relic::{Relic, Relics};
use super::web::{Id, Node, Plan, Twists, Web};

const MAX_WEB_BYTES: usize = 1_000_000;
pub const MAX_NAME_CHARS: usize = 60;
const MAX_QUOTED_CHARS: usize = 30;

/// The webs of a file: one, one a line, or an array of them.
pub fn parse(text: &str) -> Result<Vec<Web>, Fault> {
    let documents: Result<Vec<&RawValue>, _> = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::Deserializer::from_str(text).into_iter().collect()
    };
    match &documents.map_err(bad_json)?[..] {
        [] => Err(Fault::NoWeb),
        [only] => Ok(vec![parse_one(only)?]),
        several => (1_usize..)
            .zip(several)
            .map(|(number, web)| parse_one(web).map_err(|why| why.within(Place::Web(number))))
            .collect(),
    }
}

fn parse_one(document: &RawValue) -> Result<Web, Fault> {
    if document.get().len() > MAX_WEB_BYTES {
        return Err(Fault::TooLarge);
    }
    serde_json::from_str::<Value>(document.get()).map_err(bad_json)?.try_into()
}

fn bad_json(error: serde_json::Error) -> Fault {
    Fault::BadJson(error.to_string())
}

impl TryFrom<Value> for Web {
    type Error = Fault;

    fn try_from(web: Value) -> Result<Self, Fault> {
        let nodes = (1..).zip(list(&web, "nodes")?).map(|(entry, fields)| node(entry, fields));
        Self::new(Plan {
            budget: whole(&web, "budget")?.into(),
            entity: flag(&web, "entity")?,
            twists: twists(&web)?,
            nodes: nodes.collect::<Result<_, _>>()?,
            edges: list(&web, "edges")?.iter().map(edge).collect::<Result<_, _>>()?,
        })
    }
}

fn twists(web: &Value) -> Result<Twists, Fault> {
    let appetite = optional(web, "appetite", &Appetite::ALL)?;
    let boss = optional(web, "boss", &Boss::ALL)?;
    for (key, is_given) in [("appetite", appetite.is_some()), ("boss", boss.is_some())] {
        if is_given && !flag(web, "entity")? {
            return Err(Fault::NeedsEntity(key));
        }
    }
    let listed = if web["relics"].is_null() { &[][..] } else { list(web, "relics")? };
    let mut relics = Relics::default();
    for field in listed {
        let relic = one_of(field, "relics", &Relic::ALL)?;
        if relics.contains(relic) {
            return Err(Fault::RelicTwice(quoted(field)));
        }
        relics = relics.with(relic);
    }
    Ok(Twists { appetite: appetite.unwrap_or_default(), boss, relics })
}

fn optional<T: Serialize + Copy>(
    fields: &Value,
    key: &'static str,
    choices: &[T],
) -> Result<Option<T>, Fault> {
    (!fields[key].is_null()).then(|| one_of(&fields[key], key, choices)).transpose()
}

/// Takes a name in any case, and with spaces around it.
fn one_of<T: Serialize + Copy>(
    field: &Value,
    key: &'static str,
    choices: &[T],
) -> Result<T, Fault> {
    let given = field.as_str().unwrap_or_default().trim().to_lowercase();
    choices.iter().copied().find(|choice| id_of(choice) == given).ok_or_else(|| {
        let names = Vec::from_iter(choices.iter().map(id_of));
        Fault::Unexpected(key, Expected::OneOf(names.join(", ")), quoted(field))
    })
}

/// How files spell a relic, an appetite or a boss.
pub fn id_of(choice: &impl Serialize) -> String {
    let name = serde_json::to_value(choice).unwrap_or_default();
    name.as_str().unwrap_or_default().to_owned()
}

fn node(entry: usize, fields: &Value) -> Result<Node, Fault> {
    let id = whole(fields, "id").map_err(|why| why.within(Place::Entry(entry)))?;
    let read = || -> Result<Node, Fault> {
        let price = whole(fields, "price")?;
        Ok(Node {
            id,
            ring: whole(fields, "ring")?,
            angle: required(fields, "angle", Expected::Degrees, Value::as_f64)?,
            price,
            value: whole(fields, "value")?,
            perk: flag(fields, "perk")?,
            twin: (!fields["twin"].is_null()).then(|| whole(fields, "twin")).transpose()?,
            // Rarity only picks a symbol, so one of the author's own is no reason to refuse.
            rarity: Rarity::deserialize(&fields["rarity"]).unwrap_or(Rarity::costing(price)),
            wish: flag(fields, "wish")?,
            name: name(fields)?,
            relic: optional(fields, "relic", &Relic::ALL)?,
        })
    };
    read().map_err(|why| why.within(Place::Node(id)))
}

fn name(fields: &Value) -> Result<Option<String>, Fault> {
    match fields["name"].as_str().map(str::trim).filter(|name| !name.is_empty()) {
        Some(name) if name.chars().count() > MAX_NAME_CHARS => Err(Fault::LongName),
        name => Ok(name.map(str::to_owned)),
    }
}

fn edge(pair: &Value) -> Result<[Id; 2], Fault> {
    let read = || match pair.as_array().map(Vec::as_slice) {
        Some([from, to]) => Ok([as_whole(from, "id")?, as_whole(to, "id")?]),
        _ => Err(Fault::NotAPair),
    };
    read().map_err(|why| why.within(Place::Edge(quoted(pair))))
}

fn required<'a, T>(
    fields: &'a Value,
    key: &'static str,
    expected: Expected,
    read: fn(&'a Value) -> Option<T>,
) -> Result<T, Fault> {
    let field = fields.get(key).ok_or(Fault::Missing(key))?;
    read(field).ok_or_else(|| Fault::Unexpected(key, expected, quoted(field)))
}

fn list<'a>(fields: &'a Value, key: &'static str) -> Result<&'a Vec<Value>, Fault> {
    required(fields, key, Expected::List, Value::as_array)
}

fn flag(fields: &Value, key: &'static str) -> Result<bool, Fault> {
    if fields[key].is_null() {
        Ok(false)
    } else {
        required(fields, key, Expected::Flag, Value::as_bool)
    }
}

fn whole(fields: &Value, key: &'static str) -> Result<u32, Fault> {
    as_whole(required(fields, key, Expected::Whole, Some)?, key)
}

/// Takes 2000.0 too, which is how many programs write a whole number.
fn as_whole(field: &Value, key: &'static str) -> Result<u32, Fault> {
    match field.as_f64() {
        Some(number) if number < 0.0 => Err(Fault::Negative(key, quoted(field))),
        Some(number) if f64::from(number as u32) == number => Ok(number as u32),
        _ => Err(Fault::Unexpected(key, Expected::Whole, quoted(field))),
    }
}

fn quoted(field: &Value) -> String {
    field.to_string().chars().take(MAX_QUOTED_CHARS).collect()
}
