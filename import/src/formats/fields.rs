//! Picks the parts of a match out of JSON. A part that is missing, or of another type, is empty.

use parlour_protocol::predictor::Score;
use serde_json::Value;

use crate::{numbers::whole, table::clean};

/// A field, whatever the case of its key.
pub fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let any_case =
        || object.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value);
    object.get(name).or_else(any_case).unwrap_or(&Value::Null)
}

/// The items of a list, or one object as the only item.
pub fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Object(_) => std::slice::from_ref(value),
        _ => &[],
    }
}

pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => clean(text),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

pub fn number(value: &Value) -> Option<u32> {
    whole(&text(value))
}

/// None if both are null, and an error if they are no score.
pub fn score(home: &Value, away: &Value) -> Result<Option<Score>, String> {
    match (number(home), number(away)) {
        (Some(home), Some(away)) => Ok(Some([home, away])),
        _ if home.is_null() && away.is_null() => Ok(None),
        _ => Err("its score is not two whole numbers".to_owned()),
    }
}
