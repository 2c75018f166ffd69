use ninefold_rules::RuleSet;

use crate::model::Options;

fn canonical(text: &str) -> String {
    text.parse::<RuleSet>().map_or_else(|error| error.to_string(), |rules| rules.to_string())
}

#[test]
fn exactly_the_allowed_combinations_are_read_and_they_survive_their_text() {
    for options in Options::all() {
        let rules = options.text().parse::<RuleSet>();
        assert_eq!(rules.is_ok(), options.is_allowed(), "{options:?}");
        if let Ok(rules) = rules {
            assert_eq!(rules.to_string().parse(), Ok(rules));
            let settings = rules.settings().map(|(it, value)| format!("{}={}", it.key, value.name));
            assert_eq!(settings.join(","), options.text());
            assert_eq!(rules.differences().is_empty(), rules == RuleSet::STANDARD);
        }
    }
}

#[test]
fn presets_set_only_what_they_list_and_later_items_win() {
    for preset in RuleSet::PRESETS {
        assert_eq!(canonical(preset.options), preset.name);
    }
    assert_eq!(canonical("free=2,original"), "won=stay,free=2");
    assert_eq!(canonical(" Clear , TIEBREAK = draw "), "tied=clear");
    assert_eq!(canonical("codingame,standard"), "standard");
    assert_eq!(canonical("standard,win=lines"), "most-lines");
    assert_eq!(canonical("won=stay,win=lines,codingame"), "win=lines,tiebreak=boards");
    assert_eq!(canonical("most-lines,win=line"), "standard");
}

#[test]
fn refusals_name_the_options() {
    for (text, start) in [
        ("tied=claim", "`tied=claim` does not go with `move=sent`"),
        ("dice,free=1", "`free=1` does not go with `move=dice`"),
        ("won=closed,most-lines", "`win=lines` does not go with `won=closed`"),
        ("most-lines,majority", "`win=lines` does not go with `tied=majority`"),
        ("both,first-board", "`tied=both` does not go with `win=first`"),
        ("free=10", "`free` cannot be `10`; its values are 0, 1,"),
        ("lost=stay", "there is no option `lost`"),
        ("chess", "there is no preset `chess`"),
    ] {
        assert!(canonical(text).starts_with(start), "{}", canonical(text));
    }
}
