//! The club on disk: JSON values under text keys, changed in batches that are stored whole.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use redb::{ReadableDatabase, ReadableTable, TableDefinition};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::club::papers::open_private;
use crate::store::files;
use crate::text::{Text, texts};

const FORMAT: u64 = 1;
const VALUES: TableDefinition<&str, &str> = TableDefinition::new("club");
const CACHE_BYTES: usize = 8 << 20;

pub const LEADERS: &str = "leaders";
pub const PORT: &str = "port";
pub const SECRET: &str = "secret";

texts! {
    IN_USE = "the club is being hosted already", "이 동호회는 이미 열려 있습니다";
    NEWER = "it was written by a newer Madang", "더 새 버전의 마당이 만든 파일입니다";
}

pub struct Database {
    path: PathBuf,
    stored: redb::Database,
    /// Not stored yet; `None` removes.
    changes: BTreeMap<String, Option<String>>,
}

impl Database {
    pub fn open(path: &Path) -> Result<Self, Text> {
        let named = |cause| files::named(path, cause);
        open_private(path).map_err(|error| named(files::cause(error)))?;
        let stored =
            redb::Builder::new().set_cache_size(CACHE_BYTES).create(path).map_err(|error| {
                match error {
                    redb::DatabaseError::DatabaseAlreadyOpen => IN_USE,
                    other => named(Text::plain(other)),
                }
            })?;
        let mut database = Self { path: path.to_owned(), stored, changes: BTreeMap::new() };
        // This makes the table, which reading does not.
        database.store()?;
        if database.get("format")? > Some(FORMAT) {
            return Err(named(NEWER));
        }
        database.put("format", &FORMAT);
        Ok(database)
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Text> {
        Ok(self.between(key, &format!("{key}\0"))?.pop())
    }

    /// The values whose keys start with `folder/`.
    pub fn all_in<T: DeserializeOwned>(&self, folder: &str) -> Result<Vec<T>, Text> {
        self.between(&format!("{folder}/"), &format!("{folder}0"))
    }

    pub fn put(&mut self, key: impl Into<String>, value: &impl Serialize) {
        self.changes.insert(key.into(), serde_json::to_string(value).ok());
    }

    pub fn remove(&mut self, key: String) {
        self.changes.insert(key, None);
    }

    /// Returns once the changes would outlast a power cut.
    pub fn commit(&mut self) -> Result<(), Text> {
        if self.changes.is_empty() { Ok(()) } else { self.store() }
    }

    fn store(&mut self) -> Result<(), Text> {
        let changes = std::mem::take(&mut self.changes);
        self.explain(|| {
            let transaction = self.stored.begin_write()?;
            let mut values = transaction.open_table(VALUES)?;
            for (key, value) in &changes {
                match value {
                    Some(value) => values.insert(key.as_str(), value.as_str())?,
                    None => values.remove(key.as_str())?,
                };
            }
            drop(values);
            Ok(transaction.commit()?)
        })
    }

    fn between<T: DeserializeOwned>(&self, first: &str, end: &str) -> Result<Vec<T>, Text> {
        self.explain(|| {
            let mut found = BTreeMap::new();
            for row in self.stored.begin_read()?.open_table(VALUES)?.range(first..end)? {
                let (key, value) = row?;
                found.insert(key.value().to_owned(), Some(value.value().to_owned()));
            }
            let changed = self.changes.range(first.to_owned()..end.to_owned());
            found.extend(changed.map(|(key, value)| (key.clone(), value.clone())));
            found.values().flatten().map(|value| Ok(serde_json::from_str(value)?)).collect()
        })
    }

    fn explain<T>(&self, work: impl FnOnce() -> anyhow::Result<T>) -> Result<T, Text> {
        work().map_err(|error| files::named(&self.path, Text::plain(error)))
    }
}
