//! Undoing what forums and chats do to text. Every line keeps its number.

const FENCE: &str = "```";

/// Without a byte-order mark, which pasted text and joined files keep, or a Markdown code fence.
pub(super) fn unwrapped(text: String) -> String {
    let inner = text.trim_start_matches('\u{feff}');
    let (before, start) = inner.split_at(inner.len() - inner.trim_start().len());
    let fenced = start.strip_prefix(FENCE).and_then(|rest| {
        let body = rest[rest.find('\n')?..].trim_end().strip_suffix(FENCE)?;
        Some(format!("{before}{body}"))
    });
    match fenced {
        Some(body) => body,
        None if inner.len() < text.len() => inner.into(),
        None => text,
    }
}

/// With plain spaces and quotes for typeset ones, if it has any. They may be meant, inside a
/// string, so this is only for text that does not parse as it is.
pub(super) fn with_plain_marks(text: &str) -> Option<String> {
    let plain = text
        .replace('\u{a0}', " ")
        .replace(['\u{201c}', '\u{201d}'], "\"");
    (plain != text).then_some(plain)
}
