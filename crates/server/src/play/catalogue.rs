//! The choices for a new game.

use axum::Json;
use ninefold_rules::{BadRules, Game, Position, RuleSet};

use super::table::describe;
use crate::api::play::{Catalogue, Level, Preset, RuleOption, RuleValue, RulesForm, RulesRequest};
use crate::error::{Error, Result};
use crate::http::Body;

const LEVEL_TITLES: [&str; 8] =
    ["First steps", "Beginner", "Casual", "Steady", "Sharp", "Strong", "Expert", "Full strength"];

pub(super) async fn catalogue() -> Json<Catalogue> {
    let presets = RuleSet::PRESETS.map(|preset| Preset {
        rules: preset.name.to_owned(),
        title: preset.title.to_owned(),
        sentence: preset.summary.to_owned(),
    });
    let levels = ninefold_engine::Level::all().zip(LEVEL_TITLES);
    let levels = levels.map(|(level, title)| Level { level: level.number(), title: title.into() });
    Json(Catalogue { presets: presets.into(), levels: levels.collect() })
}

pub(super) async fn form(Body(request): Body<RulesRequest>) -> Result<Json<RulesForm>> {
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
    Ok(Json(RulesForm { rules: describe(&Position::start(rules)), options: options.into() }))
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
