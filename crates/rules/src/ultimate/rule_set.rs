//! House rules as values, and their text.

use std::fmt;
use std::str::FromStr;

use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use crate::{Preset, RuleOption, RuleValue, excerpt};

/// What becomes of a won board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WonRule {
    /// Nobody plays there again.
    Closed,
    /// It stays open until it is full.
    Stay,
}

/// What becomes of a board that fills without a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TiedRule {
    /// It counts for neither player.
    Neither,
    /// It counts for both in lines, and for neither in counts of boards.
    Both,
    /// It goes to the player with more marks in it.
    Majority,
    /// It is wiped, unless it is the last undecided board.
    Clear,
    /// Either player may spend a move to claim it.
    Claim,
}

/// How the game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WinRule {
    /// Three boards in a line.
    Line,
    /// The first board.
    First,
    /// More boards.
    Boards,
    /// More three-in-a-rows inside the small boards.
    Lines,
    /// Three boards in a line, or any five.
    Five,
}

/// What happens with no move left and no winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tiebreak {
    /// A draw.
    Draw,
    /// Whoever owns more boards wins.
    Boards,
}

/// What decides the board to play in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveRule {
    /// The cell just marked.
    Sent,
    /// Nothing, and taking a board earns another move.
    Again,
    /// Two dice.
    Dice,
}

/// A combination of house rules that can be played. It is made from text, and writes one
/// canonical text: a preset's name if it is one, else the options that differ from the standard.
///
/// ```
/// # use ninefold_rules::RuleSet;
/// let rules: RuleSet = "free=2, Original".parse()?;
/// assert_eq!(rules.to_string(), "won=stay,free=2");
/// assert_eq!("tiebreak=boards".parse(), Ok(RuleSet::CODINGAME));
/// # Ok::<(), ninefold_rules::BadRules>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    won: WonRule,
    tied: TiedRule,
    win: WinRule,
    tiebreak: Tiebreak,
    free: u8,
    moves: MoveRule,
}

/// Why a rule set was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it")]
pub enum BadRules {
    UnknownPreset(String),
    UnknownOption(String),
    UnknownValue {
        option: RuleOption,
        value: String,
    },
    /// `first` and `second` are written `key=value`.
    Conflict {
        first: String,
        second: String,
        reason: &'static str,
    },
}

impl Worded for BadRules {
    fn sentence(&self) -> Sentence {
        match self {
            Self::UnknownPreset(found) => {
                let names = RuleSet::PRESETS.map(|preset| preset.name).join(", ");
                sentence!("bad-rules-preset", found, names)
            }
            Self::UnknownOption(found) => {
                let names = RuleSet::OPTIONS.map(|option| option.key).join(", ");
                sentence!("bad-rules-option", found, names)
            }
            Self::UnknownValue { option, value } => {
                let names: Vec<_> = option.values.iter().map(|value| value.name).collect();
                sentence!("bad-rules-value", option = option.key, value, names = names.join(", "))
            }
            Self::Conflict { first, second, reason } => {
                let reason = Sentence::from_static(reason);
                sentence!("bad-rules-conflict", first, second, reason)
            }
        }
    }
}
error_in_english!(BadRules);

impl RuleSet {
    /// The standard game.
    pub const STANDARD: Self = Self {
        won: WonRule::Closed,
        tied: TiedRule::Neither,
        win: WinRule::Line,
        tiebreak: Tiebreak::Draw,
        free: 0,
        moves: MoveRule::Sent,
    };
    /// The standard game, but with no line the player with more boards wins.
    pub const CODINGAME: Self = Self { tiebreak: Tiebreak::Boards, ..Self::STANDARD };
    /// The first published rules, in which won boards stay open.
    pub const ORIGINAL: Self = Self { won: WonRule::Stay, ..Self::STANDARD };
    /// Where tied boards are wiped, a game ends after this many moves as if none were left.
    pub const MOVE_LIMIT: u16 = 400;

    /// The `won` option.
    #[inline]
    pub fn won(self) -> WonRule {
        self.won
    }

    /// The `tied` option.
    #[inline]
    pub fn tied(self) -> TiedRule {
        self.tied
    }

    /// The `win` option.
    #[inline]
    pub fn win(self) -> WinRule {
        self.win
    }

    /// The `tiebreak` option.
    #[inline]
    pub fn tiebreak(self) -> Tiebreak {
        self.tiebreak
    }

    /// The `free` option: how often each player may ignore the send.
    #[inline]
    pub fn free_moves(self) -> u8 {
        self.free
    }

    /// The `move` option.
    #[inline]
    pub fn move_rule(self) -> MoveRule {
        self.moves
    }

    /// Whether a [`Grid`](crate::Grid) plays these rules by itself: standard or CodinGame.
    #[inline]
    pub fn fits_grid(self) -> bool {
        self == Self::STANDARD || self == Self::CODINGAME
    }

    /// The preset that is exactly these rules.
    pub fn preset(self) -> Option<Preset> {
        Self::PRESETS.into_iter().find(|preset| preset.rules() == self)
    }

    /// Each of the [`OPTIONS`](Self::OPTIONS) with the value that it has here.
    pub fn settings(self) -> [(RuleOption, RuleValue); 6] {
        let Self { won, tied, win, tiebreak, free, moves } = self;
        let places = [won as u8, tied as u8, win as u8, tiebreak as u8, free, moves as u8];
        std::array::from_fn(|index| {
            let option = Self::OPTIONS[index];
            (option, option.values[usize::from(places[index])])
        })
    }

    /// The inverse of [`settings`](Self::settings): each option's place among its values.
    fn from_places(places: Places) -> Self {
        use {MoveRule as M, TiedRule as T, WinRule as W};
        let [won, tied, win, tiebreak, free, moves] = places;
        let win = [W::Line, W::First, W::Boards, W::Lines, W::Five][win.unwrap_or(0)];
        Self {
            won: [WonRule::Closed, WonRule::Stay][won.unwrap_or(usize::from(win == W::Lines))],
            tied: [T::Neither, T::Both, T::Majority, T::Clear, T::Claim][tied.unwrap_or(0)],
            win,
            tiebreak: [Tiebreak::Draw, Tiebreak::Boards][tiebreak.unwrap_or(0)],
            free: free.unwrap_or(0) as u8,
            moves: [M::Sent, M::Again, M::Dice][moves.unwrap_or(0)],
        }
    }

    fn validate(self) -> Result<Self, BadRules> {
        let [won, tied, win, _, free, moves] = self.settings();
        let (first, second, conflict) = match (self.tied, self.win) {
            (TiedRule::Claim, _) if self.moves != MoveRule::Again => (tied, moves, "claim"),
            _ if self.free > 0 && self.moves != MoveRule::Sent => (free, moves, "free"),
            (_, WinRule::Lines) if self.won == WonRule::Closed => (win, won, "closed"),
            (_, WinRule::Lines) if self.tied != TiedRule::Neither => (win, tied, "tied"),
            (TiedRule::Both, WinRule::First | WinRule::Boards) => (tied, win, "shared"),
            _ => return Ok(self),
        };
        let reason = sentence!("bad-rules-reason", conflict, form = "text").into_static();
        Err(BadRules::Conflict { first: item(first), second: item(second), reason })
    }
}

/// For each option that has been set, the place of its value in the catalogue.
type Places = [Option<usize>; 6];

fn item((option, value): (RuleOption, RuleValue)) -> String {
    format!("{}={}", option.key, value.name)
}

fn apply(places: &mut Places, text: &str) -> Result<(), BadRules> {
    for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let Some((key, value)) = item.split_once('=') else {
            let is = |name: &str| name.eq_ignore_ascii_case(item);
            match RuleSet::PRESETS.iter().find(|preset| is(preset.name) || is(preset.title)) {
                Some(preset) if preset.options.is_empty() => *places = Places::default(),
                Some(preset) => apply(places, preset.options)?,
                None => return Err(BadRules::UnknownPreset(excerpt(item))),
            }
            continue;
        };
        let (key, value) = (key.trim(), value.trim());
        let index = RuleSet::OPTIONS.iter().position(|it| it.key.eq_ignore_ascii_case(key));
        let index = index.ok_or_else(|| BadRules::UnknownOption(excerpt(key)))?;
        let option = RuleSet::OPTIONS[index];
        let place = option.values.iter().position(|it| it.name.eq_ignore_ascii_case(value));
        places[index] =
            Some(place.ok_or_else(|| BadRules::UnknownValue { option, value: excerpt(value) })?);
    }
    Ok(())
}

impl FromStr for RuleSet {
    type Err = BadRules;

    fn from_str(text: &str) -> Result<Self, BadRules> {
        let mut places = Places::default();
        apply(&mut places, text)?;
        Self::from_places(places).validate()
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(preset) = self.preset() {
            return f.pad(preset.name);
        }
        let implied = usize::from(self.win == WinRule::Lines);
        let settings = self.settings().into_iter().skip(implied);
        let changed = settings.filter(|(option, value)| *value != option.values[0]);
        f.pad(&changed.map(item).collect::<Vec<_>>().join(","))
    }
}
