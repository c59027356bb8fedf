//! Reads JSON into a wire type, with an error that names the field at fault.

use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::{Map, Value};

/// Keeps an error short however long the value that it quotes.
const ERROR_CHARS: usize = 300;
/// How many fields are tried as the cause of an error. Each costs a parse, and no action has more.
const SUSPECTS: usize = 24;

/// Parses `json`. The error is a phrase such as ``"`cell`: invalid type: string \"a\", expected u8"``.
pub fn parse_naming_field<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| explain::<T>(json, &error).chars().take(ERROR_CHARS).collect())
}

/// For `deserialize_with`: tells a field that is null from one that is absent.
pub(crate) fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

fn explain<T: DeserializeOwned>(json: &str, error: &serde_json::Error) -> String {
    let cause = without_position(error);
    let path = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(json))
        .err()
        .filter(|error| error.path().iter().len() > 0)
        .map(|error| error.path().to_string());
    match path.or_else(|| culprit::<T>(json)) {
        Some(field) if !cause.contains(&format!("`{field}`")) => format!("`{field}`: {cause}"),
        _ => cause,
    }
}

/// Serde loses the path inside a tagged enum, so find the field whose removal changes the error.
fn culprit<T: DeserializeOwned>(json: &str) -> Option<String> {
    let fields: Map<String, Value> = serde_json::from_str(json).ok()?;
    let error_in = |fields: &Map<String, Value>| T::deserialize(fields).err().map(|error| error.to_string());
    let error = error_in(&fields).filter(|error| !error.starts_with("missing field"))?;
    fields.keys().filter(|name| *name != "type").take(SUSPECTS).find_map(|name| {
        let mut rest = fields.clone();
        rest.remove(name);
        (error_in(&rest).as_ref() != Some(&error)).then(|| name.clone())
    })
}

fn without_position(error: &serde_json::Error) -> String {
    let text = error.to_string();
    match text.rsplit_once(" at line ") {
        Some((cause, _)) if error.is_data() && error.line() > 0 => cause.to_owned(),
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
    enum Action {
        Move { cell: u8, round: Option<u32> },
    }

    #[test]
    fn the_field_at_fault_is_named_inside_a_tagged_enum() {
        for (json, field) in [
            (r#"{"type":"move","cell":"a"}"#, "`cell`"),
            (r#"{"type":"move","cell":1,"round":-1}"#, "`round`"),
            (r#"{"type":"move","cell":1,"cel":1}"#, "`cel`"),
            (r#"{"type":"move"}"#, "`cell`"),
            (r#"{"cell":1}"#, "`type`"),
            (r#"{"type":"mvoe"}"#, "`mvoe`"),
        ] {
            let error = parse_naming_field::<Action>(json).unwrap_err();
            assert!(error.contains(field), "{json} gave {error}");
        }
    }

    #[test]
    fn the_last_field_of_the_widest_action_is_named() {
        let mut edit = serde_json::to_value(crate::sweepstake::Action::Edit(Default::default())).unwrap();
        edit["title"] = serde_json::json!(1);
        let error = parse_naming_field::<crate::sweepstake::Action>(&edit.to_string()).unwrap_err();
        assert!(error.contains("`title`"), "{error}");
    }
}
