//! Lists as a sentence gives them.

/// `a, b and c`.
pub(crate) fn listed(phrases: &[String]) -> String {
    match phrases {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => phrases.concat(),
    }
}

/// At most `most` of the items, and how many more there are: "Ada, Bob and 3 more". None if there are no items.
pub(crate) fn first_few(most: usize, mut items: impl Iterator<Item = String>) -> Option<String> {
    let mut phrases: Vec<_> = items.by_ref().take(most).collect();
    phrases.extend(Some(items.count()).filter(|more| *more > 0).map(|more| format!("{more} more")));
    (!phrases.is_empty()).then(|| listed(&phrases))
}

/// The [`first_few`] of a list, as many as suit an alert.
pub(crate) fn some_of(items: impl Iterator<Item = String>) -> Option<String> {
    first_few(25, items)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_cut_short_and_counted() {
        let listed = |count| some_of((1..=count).map(|number: u32| number.to_string()));
        assert_eq!([0, 1, 3].map(listed), [None, Some("1".to_owned()), Some("1, 2 and 3".to_owned())]);
        assert!(listed(200).unwrap().ends_with("24, 25 and 175 more"));
    }
}
