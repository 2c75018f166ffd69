//! The options and presets. Their English is that of `locales/en/rules.ftl`, and a test holds the
//! two together.

use ninefold_words::{Sentence, Value, sentence};

use crate::RuleSet;

/// A named rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preset {
    /// Its name in rule set text.
    pub name: &'static str,
    /// Its name as a heading.
    pub title: &'static str,
    /// The options that it sets, as rule set text.
    pub options: &'static str,
    /// What is special about it, in one sentence.
    pub summary: &'static str,
}

/// One of the things that house rules can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleOption {
    /// Its name in rule set text, before the `=`.
    pub key: &'static str,
    /// Its name as a heading.
    pub title: &'static str,
    /// The values that it takes, the default first.
    pub values: &'static [RuleValue],
}

/// One value of a [`RuleOption`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleValue {
    /// Its name in rule set text, after the `=`.
    pub name: &'static str,
    /// A few words for a menu.
    pub label: &'static str,
    /// The rule in plain words.
    pub meaning: &'static str,
}

const fn value(name: &'static str, label: &'static str, meaning: &'static str) -> RuleValue {
    RuleValue { name, label, meaning }
}

macro_rules! free_moves {
    ($count:literal, $times:literal) => {
        value($count, $count, concat!("Each player may ignore the send ", $times, "."))
    };
}

const fn preset(
    name: &'static str,
    title: &'static str,
    options: &'static str,
    summary: &'static str,
) -> Preset {
    Preset { name, title, options, summary }
}

impl RuleSet {
    /// Every option, in the order of canonical text.
    #[rustfmt::skip]
    pub const OPTIONS: [RuleOption; 6] = [
        RuleOption { key: "won", title: "A won board", values: &[
            value("closed", "Closes", "A won board is closed."),
            value("stay", "Stays open", "A won board stays open until it is full, and its first winner keeps it."),
        ] },
        RuleOption { key: "tied", title: "A tied board", values: &[
            value("neither", "Counts for neither", "A tied board counts for neither player."),
            value("both", "Counts for both", "A tied board counts for both players in a line of boards."),
            value("majority", "Goes to the majority", "A tied board goes to the player with more marks in it."),
            value("clear", "Is wiped", "A tied board is wiped and played again, unless it is the last undecided one."),
            value("claim", "Can be claimed", "A tied board can be claimed instead of marking a cell, and the claimer moves again."),
        ] },
        RuleOption { key: "win", title: "To win", values: &[
            value("line", "Three boards in a line", "Three boards in a line win the game."),
            value("first", "The first board", "The first player to own a small board wins the game."),
            value("boards", "Most boards", "Whoever owns more boards wins; lines of boards do not count."),
            value("lines", "Most small lines", "Every cell is played, and whoever has more three-in-a-rows in the small boards wins."),
            value("five", "A line or five boards", "Three boards in a line win the game, and so do any five boards."),
        ] },
        RuleOption { key: "tiebreak", title: "With no winner", values: &[
            value("draw", "A draw", "With no move left and no winner, the game is drawn."),
            value("boards", "Most boards wins", "With no move left and no winner, whoever owns more boards wins."),
        ] },
        RuleOption { key: "free", title: "Free moves", values: &[
            value("0", "None", "Nobody may ignore the send."),
            free_moves!("1", "once"),
            free_moves!("2", "twice"),
            free_moves!("3", "three times"),
            free_moves!("4", "four times"),
            free_moves!("5", "five times"),
            free_moves!("6", "six times"),
            free_moves!("7", "seven times"),
            free_moves!("8", "eight times"),
            free_moves!("9", "nine times"),
        ] },
        RuleOption { key: "move", title: "Where to play", values: &[
            value("sent", "Where you are sent", "The cell you mark sends your opponent to the matching board; if that is closed, they play anywhere."),
            value("again", "Anywhere, and go again", "Play in any open board; if your move makes a board yours, move again."),
            value("dice", "Where the dice say", "Two dice pick the board: 3 to 11 name boards 1 to 9, and 2, 12 or a closed board gives a free choice."),
        ] },
    ];

    /// Every preset, the standard game first.
    #[rustfmt::skip]
    pub const PRESETS: [Preset; 12] = [
        preset("standard", "Standard", "", "Your cell picks your opponent's board, and three won boards in a line win."),
        preset("codingame", "CodinGame", "tiebreak=boards", "If nobody gets a line, the player with more boards wins."),
        preset("original", "Original", "won=stay", "Won boards stay open, so you can be sent to waste a move in one."),
        preset("both", "Ties count for both", "tied=both", "A tied board counts in both players' lines."),
        preset("majority", "Majority", "tied=majority", "A tied board goes to whoever has more marks in it."),
        preset("clear", "Wipe ties", "tied=clear,tiebreak=boards", "A tied board is wiped and played again."),
        preset("first-board", "First board", "win=first", "A quick game: the first small board wins it all."),
        preset("most-boards", "Most boards", "win=boards", "Forget the big line, and win more boards than your opponent."),
        preset("most-lines", "Most lines", "win=lines", "Fill every cell, and score each three-in-a-row in the small boards."),
        preset("free-moves", "Free moves", "free=2", "Twice in a game, each player may ignore the send."),
        preset("go-again", "Go again", "move=again,tied=claim", "Play anywhere, move again when you take a board, and claim tied ones."),
        preset("dice", "Dice", "move=dice,win=five", "Two dice pick your board, and a line or any five boards win."),
    ];
}

impl RuleOption {
    /// Its [`title`](Self::title), for any language.
    pub fn title_sentence(&self) -> Sentence {
        sentence!("option-title", option = self.key)
    }

    /// The [`label`](RuleValue::label) of one of its values, for any language.
    pub fn label_sentence(&self, value: &RuleValue) -> Sentence {
        sentence!("option-label", option = self.key, value = value.argument())
    }

    /// The [`meaning`](RuleValue::meaning) of one of its values, for any language.
    pub fn meaning_sentence(&self, value: &RuleValue) -> Sentence {
        sentence!("option-meaning", option = self.key, value = value.argument())
    }
}

impl RuleValue {
    fn argument(&self) -> Value {
        self.name.parse::<u8>().map_or_else(|_| self.name.into(), Value::from)
    }
}

impl Preset {
    /// Its [`title`](Self::title), for any language.
    pub fn title_sentence(&self) -> Sentence {
        sentence!("preset-title", preset = self.name)
    }

    /// Its [`summary`](Self::summary), for any language.
    pub fn summary_sentence(&self) -> Sentence {
        sentence!("preset-summary", preset = self.name)
    }

    /// The rule set that it names.
    pub fn rules(&self) -> RuleSet {
        self.options.parse().expect("every preset is a valid rule set")
    }
}
