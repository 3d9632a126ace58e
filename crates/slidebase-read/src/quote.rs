const LONGEST_QUOTE: usize = 60;

/// A user's text for a message: in quotes, shortened, and with control characters escaped.
#[doc(hidden)]
pub fn quote(text: &str) -> String {
    let text = text.trim_matches([' ', '\n']);
    let shown: String = text.chars().take(LONGEST_QUOTE).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    format!("{shown:?}{ellipsis}")
}
