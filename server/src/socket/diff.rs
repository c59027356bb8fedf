//! The JSON Patch (RFC 6902) from one JSON text to another.
//!
//! It compares the texts themselves and takes apart only what differs. A library's diff needs both as whole trees,
//! and it rewrites every later item of a list when one is inserted.

use std::fmt::Write;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::json;

/// Each level is one more pass over what differs, so whatever lies deeper is replaced whole.
const DEEPEST: usize = 8;

type Fields<'a> = IndexMap<String, &'a RawValue>;

/// The operations, separated by commas and without the brackets around them. None if they would be no shorter than `new`.
pub(super) fn diff(old: &str, new: &str) -> Option<String> {
    let mut patch = Patch::default();
    (old == new || patch.descend(old, new, 0).is_some()).then_some(())?;
    patch.ops.pop();
    Some(patch.ops).filter(|ops| ops.len() < new.len())
}

#[derive(Default)]
struct Patch {
    /// Each is followed by a comma.
    ops: String,
    /// The JSON Pointer to the value that is being compared.
    path: String,
}

fn both<'a, T: Deserialize<'a>>(old: &'a str, new: &'a str) -> Option<(T, T)> {
    json::stored(old).zip(json::stored(new))
}

impl Patch {
    /// None, having added nothing, unless both are objects or both are lists.
    fn descend(&mut self, old: &str, new: &str, depth: usize) -> Option<()> {
        match (old.as_bytes().first()?, new.as_bytes().first()?) {
            _ if depth == DEEPEST => None,
            (b'{', b'{') => both(old, new).map(|(old, new)| self.objects(&old, &new, depth)),
            (b'[', b'[') => both::<Vec<_>>(old, new).map(|(old, new)| self.lists(&old, &new, depth)),
            _ => None,
        }
    }

    fn objects(&mut self, old: &Fields, new: &Fields, depth: usize) {
        let step = |name: &str| name.replace('~', "~0").replace('/', "~1");
        for name in old.keys().filter(|name| !new.contains_key(*name)) {
            self.at(step(name), |patch| patch.push("remove", None));
        }
        for (name, value) in new {
            match old.get(name) {
                None => self.at(step(name), |patch| patch.push("add", Some(value))),
                Some(was) if was.get() != value.get() => self.at(step(name), |patch| patch.change(was, value, depth)),
                Some(_) => {}
            }
        }
    }

    /// Keeps the items at the end that are the same, and compares the others place by place.
    fn lists(&mut self, old: &[&RawValue], new: &[&RawValue], depth: usize) {
        let kept = old.iter().rev().zip(new.iter().rev()).take_while(|(was, item)| was.get() == item.get()).count();
        let (old, new) = (&old[..old.len() - kept], &new[..new.len() - kept]);
        for (place, item) in new.iter().enumerate() {
            match old.get(place) {
                None => self.at(place, |patch| patch.push("add", Some(item))),
                Some(was) if was.get() != item.get() => self.at(place, |patch| patch.change(was, item, depth)),
                Some(_) => {}
            }
        }
        (new.len()..old.len()).rev().for_each(|place| self.at(place, |patch| patch.push("remove", None)));
    }

    /// Changes a value's parts, or replaces it if that is shorter.
    fn change(&mut self, old: &RawValue, new: &RawValue, depth: usize) {
        let start = self.ops.len();
        let replacing = r#"{"op":"replace","path":"","value":},"#.len() + self.path.len() + new.get().len();
        if self.descend(old.get(), new.get(), depth + 1).is_none() || self.ops.len() - start > replacing {
            self.ops.truncate(start);
            self.push("replace", Some(new));
        }
    }

    fn at(&mut self, step: impl std::fmt::Display, compare: impl FnOnce(&mut Self)) {
        let parent = self.path.len();
        let _ = write!(self.path, "/{step}");
        compare(self);
        self.path.truncate(parent);
    }

    fn push(&mut self, op: &str, value: Option<&RawValue>) {
        let (label, value) = value.map_or(("", ""), |value| (r#","value":"#, value.get()));
        let _ = write!(self.ops, r#"{{"op":"{op}","path":{}{label}{value}}},"#, json::text(&self.path));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    fn ops(old: &Value, new: &Value) -> Value {
        let padded = |value: &Value| json!({"it": value, "padding": " ".repeat(100_000)}).to_string();
        serde_json::from_str(&format!("[{}]", diff(&padded(old), &padded(new)).unwrap())).unwrap()
    }

    #[test]
    fn an_item_that_comes_or_goes_in_the_middle_of_a_list_is_one_operation() {
        let item = |number: u8| json!({"number": number, "text": "long enough not to be worth sending again"});
        let (short, long) = (json!([1, 3, 4].map(item)), json!([1, 2, 3, 4].map(item)));
        assert_eq!(ops(&short, &long), json!([{"op": "add", "path": "/it/1", "value": item(2)}]));
        assert_eq!(ops(&long, &short), json!([{"op": "remove", "path": "/it/1"}]));
    }

    #[test]
    fn there_is_no_patch_where_the_whole_is_shorter() {
        assert_eq!(diff(r#"{"a":1}"#, r#"{"a":2}"#), None);
        assert_eq!(diff("null", "[]"), None);
    }

    fn values() -> impl Strategy<Value = Value> {
        let long = |number: u8| json!(number.to_string().repeat(80));
        prop_oneof![Just(Value::Null), (0..3_u8).prop_map(long)].prop_recursive(10, 40, 5, |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
                prop::collection::vec(("[a~/\"é]?1?", inner), 0..5).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_patch_turns_any_value_into_any_other(old in values(), new in values()) {
            let patch: json_patch::Patch = serde_json::from_value(ops(&old, &new)).unwrap();
            let mut document = json!({"it": old});
            json_patch::patch(&mut document, &patch).unwrap();
            prop_assert_eq!(&document["it"], &new);
        }
    }
}
