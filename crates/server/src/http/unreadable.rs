//! Why a query or a body cannot be read, naming the part at fault and none of our types.

use std::fmt::Display;

use ninefold_rules::excerpt;
use ninefold_words::{Value, sentence};
use serde_path_to_error::Error as At;

use crate::error::Error;

/// How a deserializer's words for what it expected begin, and the catalogue's keyword.
const EXPECTED: [(&str, &str); 13] = [
    ("u8", "u8"),
    ("u16", "u16"),
    ("u32", "u32"),
    ("u", "count"),
    ("internally tagged", "object"),
    ("i", "integer"),
    ("f", "number"),
    ("struct", "object"),
    ("variant", "name"),
    ("a sequence", "list"),
    ("a tuple", "list"),
    ("an array", "list"),
    ("a boolean", "flag"),
];

pub(super) fn query(error: At<impl Display>) -> Error {
    let part = excerpt(&error.path().to_string());
    let cause = error.inner().to_string();
    Error::Invalid(if cause.starts_with("invalid digit") || cause.starts_with("cannot parse int") {
        sentence!("server-query-not-whole", part)
    } else if cause.starts_with("number too") {
        sentence!("server-query-out-of-range", part)
    } else {
        sentence!("server-bad-query", cause = explain(&part, &cause))
    })
}

pub(super) fn json(error: At<serde_json::Error>) -> Error {
    let cause = error.inner();
    if !cause.is_data() {
        return not_json(cause);
    }
    let words = cause.to_string();
    let words = words.rsplit_once(" at line ").map_or(words.as_str(), |(words, _)| words);
    let cause = explain(&excerpt(&error.path().to_string()), words);
    Error::Invalid(sentence!("server-bad-body", cause))
}

pub(super) fn not_json(cause: &serde_json::Error) -> Error {
    Error::Invalid(sentence!("server-not-json", line = cause.line(), column = cause.column()))
}

/// Our sentence for a value of the wrong kind, or else the deserializer's own words.
fn explain(part: &str, cause: &str) -> Value {
    let expected = cause.rsplit_once(", expected ").filter(|_| cause.starts_with("invalid "));
    let Some((_, expected)) = expected else { return cause.into() };
    let ours = EXPECTED.iter().find(|(theirs, _)| expected.starts_with(theirs));
    let kind = ours.map_or(expected, |(_, ours)| ours);
    if part == "." {
        sentence!("server-expected", kind).into()
    } else {
        sentence!("server-part-must-be", part, kind).into()
    }
}
