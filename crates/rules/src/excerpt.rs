//! Quoting people's text in messages.

/// `text` made fit to quote in a one-line message: short, and with no control characters.
///
/// ```
/// assert_eq!(ninefold_rules::excerpt("a\u{1b}[2J"), "a\\u{1b}[2J");
/// ```
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut excerpt = String::new();
    for (count, letter) in text.chars().enumerate() {
        if count == LONGEST {
            excerpt.push('…');
            break;
        } else if letter.is_control() {
            excerpt.extend(letter.escape_default());
        } else {
            excerpt.push(letter);
        }
    }
    excerpt
}
