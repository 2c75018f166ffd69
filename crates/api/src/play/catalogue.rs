//! The choices for a new game.

use ninefold_rules::{BadRules, Game, Position, RuleSet};

use super::replay::describe;
use crate::error::{Error, Result};
use crate::wire::play::{Catalogue, Level, Preset, RuleOption, RuleValue, RulesForm, RulesRequest};

const LEVEL_TITLES: [&str; 8] =
    ["First steps", "Beginner", "Casual", "Steady", "Sharp", "Strong", "Expert", "Full strength"];

/// What a new game can be.
pub fn catalogue() -> Catalogue {
    let presets = RuleSet::PRESETS.map(|preset| Preset {
        rules: preset.name.to_owned(),
        title: preset.title.to_owned(),
        sentence: preset.summary.to_owned(),
    });
    let levels = ninefold_engine::Level::all().zip(LEVEL_TITLES);
    let levels = levels.map(|(level, title)| Level { level: level.number(), title: title.into() });
    Catalogue { presets: presets.into(), levels: levels.collect() }
}

/// A rule set, and every change of one option that can be made to it.
pub fn rules_form(request: &RulesRequest) -> Result<RulesForm> {
    let rules: RuleSet = request.rules.parse().map_err(Error::invalid)?;
    let options = rules.settings().map(|(option, chosen)| {
        let values = option.values.iter().map(|value| {
            let changed = format!("{rules},{}={}", option.key, value.name).parse::<RuleSet>();
            RuleValue {
                value: value.name.to_owned(),
                label: value.label.to_owned(),
                sentence: value.meaning.to_owned(),
                chosen: *value == chosen,
                rules: changed.as_ref().ok().map(RuleSet::to_string),
                refusal: changed.err().map(in_menu_words),
            }
        });
        RuleOption { key: option.key.into(), title: option.title.into(), values: values.collect() }
    });
    Ok(RulesForm { rules: describe(&Position::start(rules)), options: options.into() })
}

/// The refusal, with each `key=value` called what the form calls it.
fn in_menu_words(refusal: BadRules) -> String {
    let mut text = format!("{refusal}.");
    for option in RuleSet::OPTIONS {
        for value in option.values {
            // A bare number says nothing.
            let label = if value.label == value.name { option.title } else { value.label };
            text = text.replace(&format!("`{}={}`", option.key, value.name), &format!("“{label}”"));
        }
    }
    text
}
