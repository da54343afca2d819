use std::fmt;

// TRANSITION: this file goes when no caller is left.

/// What goes before item `at` in a list of `count`: nothing, a comma or "and".
pub(crate) fn joiner(at: usize, count: usize) -> &'static str {
    match at {
        0 => "",
        _ if at + 1 == count => " and ",
        _ => ", ",
    }
}

/// Such as "1, 2 and 3".
pub fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.iter().enumerate().flat_map(|(at, item)| [joiner(at, items.len()), item]).collect()
}
