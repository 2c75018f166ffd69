//! The languages, and putting a sentence into one.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;

use crate::{Sentence, Value, compile, sentence};

#[derive(Embed)]
#[folder = "../../locales"]
struct Locales;

const TAGS: [&str; 2] = ["en", PSEUDO];
/// English with an accent on every letter, in which text from outside the catalogue stands out.
const PSEUDO: &str = "en-XA";

/// A language that the catalogue has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// The language of the command line, and of whoever asks for no other.
    pub const ENGLISH: Self = Self(0);

    /// The language with this tag, such as `en`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        TAGS.iter().position(|it| it.eq_ignore_ascii_case(tag)).map(Self)
    }

    /// Its tag.
    pub fn tag(self) -> &'static str {
        TAGS[self.0]
    }

    /// Puts `sentence` into words. A code that the catalogue lacks stands for itself.
    pub fn say(self, sentence: &Sentence) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(&sentence.code).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "the catalogue lacks {}", sentence.code);
        let Some(pattern) = pattern else { return sentence.code.to_string() };
        let args: FluentArgs =
            sentence.args.iter().map(|(name, value)| (&**name, self.argument(value))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", sentence.code);
        text
    }

    /// All its messages as JSON, in the form that `web/lib/words.js` reads.
    pub fn for_page(self) -> &'static str {
        static JSON: [OnceLock<String>; TAGS.len()] = [const { OnceLock::new() }; TAGS.len()];
        JSON[self.0].get_or_init(|| {
            let resources: Vec<_> = resources().collect();
            compile::messages(&resources, self.transform()).to_string()
        })
    }

    fn argument(self, value: &Value) -> FluentValue<'_> {
        match value {
            Value::Number(number) => number.into(),
            Value::Text(text) => text.into(),
            Value::Sentence(sentence) => self.say(sentence).into(),
            Value::List(items) => match items.as_slice() {
                [] => "".into(),
                [only] => self.argument(only),
                [first, last] => self.say(&sentence!("list-and", first, last)).into(),
                [first, rest @ ..] => {
                    self.say(&sentence!("list-more", first, rest = rest.to_vec())).into()
                }
            },
        }
    }

    fn transform(self) -> Option<fn(&str) -> Cow<'_, str>> {
        (self.tag() == PSEUDO).then_some(accent)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; TAGS.len()] =
            [const { OnceLock::new() }; TAGS.len()];
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.set_transform(self.transform());
            bundle.add_builtins().expect("a new bundle has no functions");
            resources().for_each(|resource| bundle.add_resource_overriding(resource));
            bundle
        })
    }
}

fn resources() -> impl Iterator<Item = FluentResource> {
    let files = Locales::iter().filter(|path| path.starts_with("en/"));
    files.filter_map(|path| Locales::get(&path)).map(|file| {
        let source = String::from_utf8_lossy(&file.data).into_owned();
        FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable)
    })
}

fn accent(text: &str) -> Cow<'_, str> {
    const ACCENTED: &str = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";
    let letters = || ('a'..='z').chain('A'..='Z').zip(ACCENTED.chars());
    let mut in_tag = false;
    let accented = text.chars().map(|it| {
        in_tag = it == '<' || (in_tag && it != '>');
        letters().find(|pair| pair.0 == it && !in_tag).map_or(it, |pair| pair.1)
    });
    accented.collect()
}
