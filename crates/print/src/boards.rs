//! Blank boards.

use std::str::FromStr;

use ninefold_rules::{Game, Player, Position, RuleSet, excerpt};
use ninefold_words::{Sentence, sentence};

use crate::BadChoice;
use crate::diagram::{Extras, diagram};
use crate::document::{Document, Press, blank};

/// How many boards share a page: 1, 2, 6 or 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerPage(usize);

impl Default for PerPage {
    fn default() -> Self {
        Self(6)
    }
}

impl FromStr for PerPage {
    type Err = BadChoice;

    fn from_str(text: &str) -> Result<Self, BadChoice> {
        let count = text.trim().parse().ok().filter(|count| [1, 2, 6, 12].contains(count));
        count.map(Self).ok_or_else(|| BadChoice::PerPage(excerpt(text)))
    }
}

/// A page of blank boards, with what `rules` need: each board's roll, or boxes for free moves.
pub fn blank_boards(rules: RuleSet, per_page: PerPage) -> Document {
    Press::default().blank_boards(rules, per_page)
}

impl Press {
    /// See [`blank_boards`].
    pub fn blank_boards(self, rules: RuleSet, PerPage(count): PerPage) -> Document {
        let caption = format!("<figcaption class=\"row\">{}</figcaption>", name_lines(rules));
        let figure = format!("<div><figure>{}{caption}</figure></div>\n", self.blank_board(rules));
        let figures = figure.repeat(count);
        let body = format!("<div class=\"figures games of-{count}\">\n{figures}</div>");
        self.document(&sentence!("sheet-boards-title")).page(&body, &self.rules_note(rules))
    }

    pub(crate) fn blank_board(self, rules: RuleSet) -> String {
        let label = self.text(&sentence!("sheet-blank-board"));
        diagram(&Position::start(rules), Extras::default(), &label)
    }

    /// Names the game and its rules, for the foot of a page.
    pub(crate) fn rules_note(self, rules: RuleSet) -> String {
        let name = rules.preset().map_or(Sentence::verbatim(rules), |it| it.title_sentence());
        self.text(&sentence!("sheet-rules-note", name))
    }
}

/// A line for each player's name, with a box to tick for each free move.
pub(crate) fn name_lines(rules: RuleSet) -> String {
    let boxes = "<i></i>".repeat(rules.free_moves().into());
    Player::ALL.map(|player| blank(&format!("<b>{player}</b>{boxes}"))).concat()
}
