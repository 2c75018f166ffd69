//! Rust and the page put every message into the same words. It needs Node.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::process::{Command, Stdio};

use ninefold_words::{Language, Sentence, Value, sentence};
use serde_json::{Value as Json, json};

const SCRIPT: &str = r#"
const { lang, messages, sentences } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
globalThis.window = globalThis;
globalThis.location = { search: `?lang=${lang}` };
globalThis.document = { documentElement: { dataset: {} }, querySelector: () => null };
globalThis.fetch = async () => ({ json: () => messages });
import("../../web/lib/words.js").then(async ({ loadWords, say }) => {
  await loadWords();
  console.log(JSON.stringify(sentences.map(say)));
});"#;

/// For each variable: the variants that it chooses among, and `#` if it must be a number.
type Variables = BTreeMap<String, BTreeSet<String>>;

fn gather(pattern: &Json, messages: &Json, found: &mut Variables) {
    let mut note = |variable: &Json, keys: Vec<String>| {
        if let Some(name) = variable["arg"].as_str() {
            found.entry(name.to_owned()).or_default().extend(keys);
        }
    };
    let keys = || pattern["cases"].as_object().into_iter().flat_map(|it| it.keys().cloned());
    note(pattern, Vec::new());
    note(&pattern["number"], vec!["#".into()]);
    note(&pattern["select"], keys().collect());
    let quoted = pattern["message"].as_str().map(|code| &messages[code]);
    let parts = pattern.as_array().into_iter().flatten();
    let members = pattern.as_object().into_iter().flat_map(|it| it.values());
    parts.chain(members).chain(quoted).for_each(|it| gather(it, messages, found));
}

fn samples(keys: &BTreeSet<String>) -> Vec<Value> {
    let numbers = [0, 1, 2, 23].map(Value::Number);
    if keys.is_empty() {
        return vec![vec!["a", "b", "c"].into(), sentence!("verbatim", text = 7).into()];
    }
    let named = keys.iter().filter(|it| !["#", "one"].contains(&it.as_str()) && !it.contains('.'));
    let named = named.map(|key| key.parse().map_or_else(|_| key.as_str().into(), Value::Number));
    let fits = |it: &Value| !keys.contains("#") || matches!(it, Value::Number(..1000));
    named.filter(fits).chain(numbers).collect()
}

/// The message `code` with every combination of the values that choose its variants.
fn sentences(code: &str, messages: &Json) -> Vec<Sentence> {
    let mut variables = Variables::new();
    gather(&messages[code], messages, &mut variables);
    let mut all = vec![Sentence { code: code.to_owned().into(), args: BTreeMap::new() }];
    for (name, keys) in variables {
        let values = samples(&keys);
        // Past a few hundred, each takes the next value instead of every one.
        let copies = if all.len() < 200 { values.len() } else { 1 };
        let copied = all.iter().flat_map(|it| std::iter::repeat_n(it.clone(), copies));
        let with = |(mut it, value): (Sentence, &Value)| {
            it.args.insert(name.clone().into(), value.clone());
            it
        };
        all = copied.zip(values.iter().cycle()).map(with).collect();
    }
    all
}

#[test]
fn rust_and_the_page_word_every_message_alike() {
    let language = Language::ENGLISH;
    let messages: Json = serde_json::from_str(language.for_page()).unwrap();
    let codes = messages.as_object().unwrap().keys();
    let codes = codes.filter(|code| !code.starts_with('-') && !code.contains('.'));
    let sentences: Vec<_> = codes.flat_map(|code| sentences(code, &messages)).collect();

    let mut node = Command::new("node");
    let node = node.args(["-e", SCRIPT]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut node = node.spawn().expect("Node is installed");
    let asked = json!({ "lang": language.tag(), "messages": messages, "sentences": sentences });
    node.stdin.take().unwrap().write_all(asked.to_string().as_bytes()).unwrap();
    let said: Vec<String> =
        serde_json::from_slice(&node.wait_with_output().unwrap().stdout).unwrap();

    assert_eq!(said.len(), sentences.len());
    assert!(said.len() > 1000);
    for (sentence, on_the_page) in sentences.iter().zip(said) {
        assert_eq!(language.say(sentence), on_the_page, "{sentence:?}");
    }
}
