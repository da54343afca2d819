//! Text without the tags of HTML or XML.

/// Tags that end a row, and tags that end a cell.
const ROW_ENDS: &[&str] = &["br", "/tr", "/p", "/li", "/div", "/row", "/h1", "/h2", "/h3", "/pre"];
const CELL_ENDS: &[&str] = &["/td", "/th"];
/// A tag with this many attributes holds data in them.
const MANY_ATTRIBUTES: usize = 6;

/// A line without its tags, in which `\n` parts the rows and a tab the cells. Any other tag leaves
/// `between` in its place.
pub fn without_tags(line: &str, between: &str) -> String {
    let (mut kept, mut rest) = (String::new(), line);
    while let Some(at) = rest.find('<') {
        kept.push_str(&rest[..at]);
        rest = &rest[at + 1..];
        let Some((tag, after)) = split_tag(rest) else {
            kept.push('<');
            continue;
        };
        let (name, attributes) = tag.split_once(' ').unwrap_or((tag.trim_end_matches('/'), ""));
        kept.push_str(match name {
            _ if super::is_one_of(name, ROW_ENDS) => "\n",
            _ if super::is_one_of(name, CELL_ENDS) => "\t",
            _ if attributes.matches('=').count() >= MANY_ATTRIBUTES => attributes,
            _ => between,
        });
        rest = after;
    }
    (kept + rest).replace("&nbsp;", " ")
}

/// The tag that follows a `<`, and what follows the tag.
fn split_tag(text: &str) -> Option<(&str, &str)> {
    let opens = text.starts_with(|it: char| it.is_ascii_alphabetic() || "/?!".contains(it));
    let (tag, after) = text.split_at(opens.then(|| text.find(['<', '>']))??);
    Some((tag, after.strip_prefix('>')?))
}
