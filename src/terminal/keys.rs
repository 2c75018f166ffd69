//! What keys mean. The blocks go by place on the keyboard, not by letter.

use ninefold_rules::{Player, Square};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// Something that a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// A key of this player's block.
    Block(Player, Square),
    /// An arrow: rows down and columns right.
    Step(isize, isize),
    Accept,
    Cancel,
    FreeMove,
    Undo,
    Redo,
    Hint,
    Resign,
    NewGame,
    Rematch,
    Save,
    Open,
    Help,
    Quit,
}

/// A terminal reports letters, so finding a key's place takes the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Keyboard {
    Qwerty,
    Qwertz,
    Azerty,
    Dvorak,
    Colemak,
}

const NUMBER_PAD: &str = "789456123";

impl Keyboard {
    /// The three rows of letter keys, ten to a row.
    fn rows(self) -> &'static str {
        match self {
            Self::Qwerty => "qwertyuiopasdfghjkl;zxcvbnm,./",
            Self::Qwertz => "qwertzuiopasdfghjklöyxcvbnm,.-",
            Self::Azerty => "azertyuiopqsdfghjklmwxcvbn,;:!",
            Self::Dvorak => "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
            Self::Colemak => "qwfpgjluy;arstdhneiozxcvbkm,./",
        }
    }

    /// The letter that `to` has where this layout has `letter`.
    fn convert(self, letter: char, to: Self) -> Option<char> {
        self.rows().chars().zip(to.rows().chars()).find(|it| it.0 == letter).map(|it| it.1)
    }

    /// What is printed on the key that QWERTY calls `letter`.
    pub(super) fn cap(self, letter: char) -> char {
        Self::Qwerty.convert(letter, self).unwrap_or(letter).to_ascii_uppercase()
    }

    pub(super) fn action(self, key: KeyEvent) -> Option<Action> {
        Some(match key.code {
            KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                match letter {
                    'c' | 'q' | 'd' => Action::Quit,
                    'z' | 'h' => Action::Undo,
                    'y' => Action::Redo,
                    's' => Action::Save,
                    'o' => Action::Open,
                    'j' => Action::Accept,
                    _ => return None,
                }
            }
            KeyCode::Char('?') | KeyCode::F(1) => Action::Help,
            KeyCode::Char(' ') | KeyCode::Enter => Action::Accept,
            KeyCode::Char('0') => Action::FreeMove,
            KeyCode::Char(digit @ '1'..='9') => Action::Block(Player::O, place(NUMBER_PAD, digit)?),
            KeyCode::Char(letter) => {
                match self.convert(letter.to_ascii_lowercase(), Self::Qwerty)? {
                    'f' => Action::FreeMove,
                    'h' => Action::Hint,
                    'g' => Action::Resign,
                    'n' => Action::NewGame,
                    'r' => Action::Rematch,
                    letter => Player::ALL.into_iter().find_map(|player| {
                        Some(Action::Block(player, place(block(player), letter)?))
                    })?,
                }
            }
            KeyCode::Up | KeyCode::BackTab => Action::Step(-1, 0),
            KeyCode::Down | KeyCode::Tab => Action::Step(1, 0),
            KeyCode::Left => Action::Step(0, -1),
            KeyCode::Right => Action::Step(0, 1),
            KeyCode::Esc => Action::Cancel,
            KeyCode::Backspace if key.modifiers.contains(KeyModifiers::SHIFT) => Action::Redo,
            KeyCode::Backspace => Action::Undo,
            _ => return None,
        })
    }
}

/// A player's nine keys in reading order, as QWERTY calls them.
pub(super) fn block(player: Player) -> &'static str {
    match player {
        Player::X => "qweasdzxc",
        Player::O => "uiojklm,.",
    }
}

fn place(block: &str, letter: char) -> Option<Square> {
    Square::from_index(block.find(letter)?)
}
