//! The choices for a new game.

use ninefold_rules::{BadRules, Game, Position, RuleSet};
use ninefold_words::{Sentence, Worded, sentence};

use super::replay::describe;
use crate::error::{Error, Result};
use crate::wire::play::{Catalogue, Level, Preset, RuleOption, RuleValue, RulesForm, RulesRequest};

/// What a new game can be.
pub fn catalogue() -> Catalogue {
    let presets = RuleSet::PRESETS.map(|preset| Preset {
        rules: preset.name.to_owned(),
        title: preset.title.to_owned(),
        title_worded: preset.title_sentence(),
        sentence: preset.summary.to_owned(),
        sentence_worded: preset.summary_sentence(),
    });
    let levels = ninefold_engine::Level::all().map(|it| it.number()).map(|level| {
        let title = sentence!("strength-title", level);
        Level { level, title: title.to_string(), title_worded: title }
    });
    Catalogue { presets: presets.into(), levels: levels.collect() }
}

/// A rule set, and every change of one option that can be made to it.
pub fn rules_form(request: &RulesRequest) -> Result<RulesForm> {
    let rules: RuleSet = request.rules.parse().map_err(Error::invalid)?;
    let options = rules.settings().map(|(option, chosen)| {
        let values = option.values.iter().map(|value| {
            let changed = format!("{rules},{}={}", option.key, value.name).parse::<RuleSet>();
            let refusal = changed.as_ref().err().map(in_menu_words);
            RuleValue {
                value: value.name.to_owned(),
                label: value.label.to_owned(),
                label_worded: option.label_sentence(value),
                sentence: value.meaning.to_owned(),
                sentence_worded: option.meaning_sentence(value),
                chosen: *value == chosen,
                rules: changed.as_ref().ok().map(RuleSet::to_string),
                refusal: refusal.as_ref().map(Sentence::to_string),
                refusal_worded: refusal,
            }
        });
        RuleOption {
            key: option.key.into(),
            title: option.title.into(),
            title_worded: option.title_sentence(),
            values: values.collect(),
        }
    });
    Ok(RulesForm { rules: describe(&Position::start(rules)), options: options.into() })
}

/// The refusal, with each `key=value` called what the form calls it.
fn in_menu_words(refusal: &BadRules) -> Sentence {
    let BadRules::Conflict { first, second, reason } = refusal else { return refusal.sentence() };
    let label = |item: &str| {
        let (key, name) = item.split_once('=')?;
        let option = RuleSet::OPTIONS.into_iter().find(|it| it.key == key)?;
        let value = option.values.iter().find(|it| it.name == name)?;
        // A bare number says nothing.
        Some(if value.label == name {
            option.title_sentence()
        } else {
            option.label_sentence(value)
        })
    };
    let [first, second] = [first, second].map(|it| label(it).expect("a conflict names two values"));
    let reason = Sentence::from_static(reason).with("form", "menu");
    sentence!("option-conflict", first, second, reason)
}
