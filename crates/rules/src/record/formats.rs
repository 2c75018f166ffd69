//! Files that people take for records. Each is named, with the way to a record.

use ninefold_words::sentence;

use super::LOST;
use crate::{BadRecord, RecordError};

/// What `text` is, given that it yielded no move. It was `refused`, after `progress` words that
/// were moves, or else read as an empty game.
pub(super) fn recognise(text: &str, refused: bool, progress: usize) -> Option<BadRecord> {
    let text = text.strip_prefix("json\n").unwrap_or(text);
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let (format, advice) = match text {
        _ if text.starts_with("{\\rtf") => ("rtf", "save"),
        _ if is_json(text) => ("json", "moves"),
        _ if !refused && is_braced_list(text) => ("comment", "moves"),
        _ if !refused && text.starts_with(LOST) && !text.contains(char::is_numeric) => {
            return Some(RecordError::NotText.into());
        }
        _ if !refused => return None,
        _ if text.starts_with("%PDF-") => ("pdf", "paste"),
        _ if text.starts_with('<') && text.ends_with('>') && text.contains("</") => {
            ("html", "save")
        }
        _ if first_word == text && text.contains("://") && progress == 0 => ("address", "open"),
        _ if is_short_position(first_word) && progress == 0 => {
            return Some(BadRecord::Position(sentence!("record-short-position")));
        }
        _ => table(text, progress)?,
    };
    let format = sentence!("record-format", format).into_static();
    let advice = sentence!("record-advice", advice).into_static();
    Some(RecordError::OtherFormat { format, advice }.into())
}

/// Whether it opens with a quoted key, or with a list in a list.
fn is_json(text: &str) -> bool {
    let opening: String = text.chars().filter(|it| !it.is_whitespace()).take(80).collect();
    let key = ['"', '\''].into_iter().any(|quote| {
        let rest = opening.strip_prefix('{').and_then(|it| it.strip_prefix(quote));
        rest.and_then(|it| it.split_once(quote)).is_some_and(|(_, after)| after.starts_with(':'))
    });
    let nested = ["[[", "[{", "[("].iter().any(|it| opening.starts_with(it));
    (key || nested) && text.trim_end_matches([',', ';']).ends_with(['}', ']'])
}

fn is_braced_list(text: &str) -> bool {
    let inside = text.strip_prefix('{').and_then(|it| it.strip_suffix('}'));
    inside.is_some_and(|it| it.contains(char::is_numeric) && !it.contains('}'))
}

/// Whether `word` is groups of marks, with digits for runs of empty cells.
fn is_short_position(word: &str) -> bool {
    word.matches('/').count() > 4
        && word.contains(char::is_numeric)
        && word.chars().all(|it| it.is_ascii_digit() || "xXoO/".contains(it))
}

/// A spreadsheet whose rows are not the moves of one game.
fn table(text: &str, progress: usize) -> Option<(&'static str, &'static str)> {
    let heads = text.lines().take(5).map(|line| {
        let cells = line.split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"']));
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>()
    });
    let mut heads = heads.filter(|cells| !cells.iter().any(|it| it.contains(char::is_numeric)));
    let head = heads.find(|cells| cells.len() > 2).filter(|_| text.contains('\n'))?;
    if head.iter().any(|cell| cell.eq_ignore_ascii_case("moves")) {
        Some(("games", "cell"))
    } else {
        (head.len() > 5 && progress == 0).then_some(("table", "moves"))
    }
}
