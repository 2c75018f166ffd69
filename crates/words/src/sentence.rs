//! Something to say, before it has words.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use crate::Language;

/// A message of the catalogue with its arguments. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sentence {
    /// The message's name in `locales/`.
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub code: Cow<'static, str>,
    /// The values of its variables.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<BTreeMap<String, Value>>", optional))]
    pub args: BTreeMap<Cow<'static, str>, Value>,
}

/// Makes a [`Sentence`]: `sentence!("list-or", first, last = 3)`. A bare name passes that variable.
#[macro_export]
macro_rules! sentence {
    ($code:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Sentence::new($code)
            $(.with(stringify!($name), $crate::sentence!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

impl Sentence {
    /// The message `code`, with no arguments yet. Prefer [`sentence!`], which the linter checks.
    pub const fn new(code: &'static str) -> Self {
        Self { code: Cow::Borrowed(code), args: BTreeMap::new() }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.args.insert(name.into(), value.into());
        self
    }

    /// Text from outside the catalogue, which is the same in every language.
    pub fn verbatim(text: impl ToString) -> Self {
        sentence!("verbatim", text = text.to_string())
    }

    /// This sentence, and then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        sentence!("two-sentences", first = self, next)
    }

    /// Its English, for a field of type `&'static str`. That is kept for good, so the arguments
    /// must come from a small set.
    pub fn into_static(self) -> &'static str {
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, english)) = kept.iter().find(|(it, _)| *it == self) {
            return english;
        }
        let english = self.to_string().leak();
        kept.push((self, english));
        english
    }

    /// The sentence that [`into_static`](Self::into_static) made `english` from, if it did.
    pub fn from_static(english: &'static str) -> Self {
        let kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let found = kept.iter().find(|(_, it)| std::ptr::eq(*it, english));
        found.map_or_else(|| Self::verbatim(english), |(sentence, _)| sentence.clone())
    }
}

static KEPT: Mutex<Vec<(Sentence, &'static str)>> = Mutex::new(Vec::new());

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::ENGLISH.say(self))
    }
}

/// A fact, such as an error, that has a sentence in the catalogue.
pub trait Worded {
    /// What to say of it.
    fn sentence(&self) -> Sentence;
}

/// Implements `Display` for [`Worded`] types, as their sentence in English.
#[macro_export]
macro_rules! display_in_english {
    ($($type:ty),+ $(,)?) => {$(
        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&$crate::Worded::sentence(self), f)
            }
        }
    )+};
}

/// Makes errors of [`Worded`] types, which [display in English](display_in_english).
#[macro_export]
macro_rules! error_in_english {
    ($($type:ty),+ $(,)?) => {$(
        $crate::display_in_english!($type);
        impl ::std::error::Error for $type {}
    )+};
}

/// An argument of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Argument"))]
pub enum Value {
    /// A count or a place, which can choose a plural or a variant.
    Number(i64),
    /// A name, a move or a keyword. It is never translated.
    Text(String),
    /// Several values, joined as the language joins a list with "and".
    List(Vec<Value>),
    /// Another sentence, such as a cause.
    Sentence(Sentence),
}

macro_rules! from_numbers {
    ($($type:ty),+) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                i64::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number)
            }
        }
    )+};
}
from_numbers!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Sentence> for Value {
    fn from(sentence: Sentence) -> Self {
        Self::Sentence(sentence)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// So that what is `Copy` or borrowed, as in a `match` on a reference, can be passed as it is.
impl<T: Clone + Into<Value>> From<&T> for Value {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}
