//! Reads a JSON list of flat objects as a table, whose headings are the objects' keys.

use indexmap::{IndexMap, IndexSet};
use parlour_protocol::Refusal;
use serde_json::{Value, value::RawValue};

use super::{
    cell::clean,
    grid::{COLUMNS, Grid, Row},
};
use crate::{bad_file, wording::quoted};

const EXPECTED: &str = "Only a list of flat objects is read, and for matches the JSON of openfootball, football-data.org \
                        and OpenLigaDB.";

/// The headings, and the rows numbered by their place in the list.
pub fn read(json: &str) -> Result<(Vec<String>, Vec<Row>), Refusal> {
    let other = |what: &str| bad_file(format!("The file is JSON, but {what}. {EXPECTED}"));
    let records =
        list(json).ok_or_else(|| {
            // A results service says why it sent no matches.
            let said = serde_json::from_str::<Value>(json).ok().and_then(|json| Some(clean(json["message"].as_str()?)));
            other(&said.map_or("not one list of objects".to_owned(), |said| {
                format!("holds only the message {}", quoted(&said))
            }))
        })?;
    let (mut keys, mut grid) = (IndexSet::new(), Grid::default());
    for (number, record) in (1..).zip(records) {
        for (key, value) in record {
            let text = match value {
                Value::Array(_) | Value::Object(_) => {
                    return Err(other(&format!("{} is nested", quoted(&clean(&key)))));
                }
                Value::Null => String::new(),
                Value::String(text) => text,
                scalar => scalar.to_string(),
            };
            let (column, _) = keys.insert_full(key);
            if column >= COLUMNS {
                return Err(Refusal::too_large(format!("A table may have at most {COLUMNS} columns.")));
            }
            grid.put(number, column, &text)?;
        }
    }
    Ok((keys.iter().map(|key| clean(key)).collect(), grid.rows))
}

/// The list that the file is, or the only one in an object such as `{"count": 2, "fixtures": […]}`.
fn list(json: &str) -> Option<Vec<IndexMap<String, Value>>> {
    serde_json::from_str(json).ok().or_else(|| {
        let fields: IndexMap<String, &RawValue> = serde_json::from_str(json).ok()?;
        let mut lists = fields.values().filter(|value| value.get().starts_with('['));
        serde_json::from_str(lists.next().filter(|_| lists.next().is_none())?.get()).ok()
    })
}
