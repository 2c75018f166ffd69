//! Which characters can be seen, and which spellings are the same name.

use std::sync::LazyLock;

use regex_syntax::hir::{Class, ClassUnicode, HirKind};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// All that has no shape of its own. The last three are symbols that are drawn as a blank.
static BLANK: LazyLock<Signs> = LazyLock::new(|| {
    Signs::new(
        r"[\p{Default_Ignorable_Code_Point} \p{White_Space} \p{Control} \p{Noncharacter_Code_Point}
           [\p{Format}--\p{Prepended_Concatenation_Mark}] \u{2800} \u{fffc} \u{1d159}]",
    )
});
/// The blanks that names are spelt with, in some scripts and in emoji.
static SPELLING: LazyLock<Signs> =
    LazyLock::new(|| Signs::new(r"[\p{White_Space} \p{Join_Control} \p{Variation_Selector}]"));

/// With tag characters after it, this is the flag of Scotland or of Wales.
const FLAG: char = '\u{1f3f4}';
const TAGS: std::ops::RangeInclusive<char> = '\u{e0020}'..='\u{e007f}';

/// A set of characters, by their Unicode properties.
struct Signs(ClassUnicode);

impl Signs {
    fn new(class: &str) -> Self {
        match regex_syntax::parse(&format!("(?x){class}")).map(|it| it.into_kind()) {
            Ok(HirKind::Class(Class::Unicode(signs))) => Self(signs),
            other => unreachable!("{other:?} is no class"),
        }
    }

    fn has(&self, sign: char) -> bool {
        let ranges = self.0.ranges();
        let first = ranges.get(ranges.partition_point(|range| range.end() < sign));
        first.is_some_and(|range| range.start() <= sign)
    }
}

/// `text` in its composed form, with nothing in it that hides or reorders text.
pub(crate) fn visible(text: &str) -> String {
    let mut in_flag = false;
    let is_kept = |&sign: &char| {
        in_flag = sign == FLAG || (in_flag && TAGS.contains(&sign));
        in_flag || !BLANK.has(sign) || SPELLING.has(sign)
    };
    text.chars().filter(is_kept).nfc().collect()
}

/// The form in which names that differ only in case, width, spacing or unseen characters are equal.
///
/// Accounts are stored under it, so a change needs a migration of `players.alias`.
pub(crate) fn fold(name: &str) -> String {
    // By way of the capitals, which `ı` and `i`, `ß` and `ss`, `ς` and `σ` share.
    let capitals = name.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    let small = capitals.flat_map(char::to_lowercase).filter(|&sign| !BLANK.has(sign));
    let mut letter = ' ';
    // The dot of `İ` and the Greek accent also come and go with the case.
    let is_kept = |&sign: &char| {
        letter = if is_combining_mark(sign) { letter } else { sign };
        !matches!((letter, sign), ('i', '\u{307}') | ('α'..='ω', '\u{301}'))
    };
    small.nfd().filter(is_kept).nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_in_any_case() {
        for spellings in [
            &["Yıldız", "YILDIZ", "yildiz"][..],
            &["İpek", "ipek", "IPEK"],
            &["Weiß", "WEISS", "WEIẞ"],
            &["Νίκος", "ΝΙΚΟΣ", "νίκοσ"],
            &["Zoë Li", "ZOE\u{308}LI", "Ｚｏë\u{3000}Ｌｉ", "Zoe\u{200b}\u{308} Li"],
        ] {
            assert!(spellings.iter().all(|it| fold(it) == fold(spellings[0])), "{spellings:?}");
        }
        assert_ne!(fold("Zoë"), fold("Zoe"));
        assert_ne!(fold("Ż"), fold("Z"));
        for sign in '\0'..'\u{3000}' {
            let folded = fold(&sign.to_string());
            assert_eq!(fold(&sign.to_uppercase().to_string()), folded, "{sign:?}");
            assert_eq!(fold(&sign.to_lowercase().to_string()), folded, "{sign:?}");
        }
    }

    #[test]
    fn what_cannot_be_seen_makes_no_new_name() {
        for hidden in "\0\u{ad}\u{17b4}\u{202e}\u{2800}\u{3164}\u{fff9}\u{1d173}\u{e0041}".chars() {
            assert_eq!(visible(&format!("A{hidden}da")), "Ada", "{hidden:?}");
            assert_eq!(fold(&hidden.to_string()), "", "{hidden:?}");
        }
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for spelt in ["علی\u{200c}رضا", "👩\u{200d}🏫", "❤\u{fe0f}", "葛\u{e0100}", scotland]
        {
            assert_eq!(visible(spelt), spelt);
            assert!(fold(spelt).len() < spelt.len(), "{spelt}");
        }
    }
}
