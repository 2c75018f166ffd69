//! The worth of a position under any house rules.
//!
//! Each board gets the chance that it will count for each player. The `tied` rule shapes those
//! chances, the `win` rule says how they add up, and the rest is what the turn is worth.

use ninefold_rules::{
    BoardState, ByPlayer, Game, MoveRule, Player, Position, Square, Squares, Tiebreak, TiedRule,
    WinRule,
};

use super::small_board;

/// The estimate where the mover can win at once.
const ALL_BUT_WON: f32 = 0.999;
/// How much of a board the mover has, who can take it now but must mind where that sends.
const WITHIN_REACH: f32 = 0.6;

/// X's expected points in an unfinished game.
#[inline]
pub(super) fn points_for_x(position: &Position) -> f32 {
    let points = match features(position) {
        None => ALL_BUT_WON,
        Some(features) => {
            let terms = features.iter().zip(weights(position));
            let log_odds: f32 = terms.map(|(feature, weight)| feature * weight).sum();
            1.0 / (1.0 + (-log_odds.clamp(-6.0, 6.0)).exp())
        }
    };
    if position.turn() == Player::X { points } else { 1.0 - points }
}

/// The chance of a draw between equals.
pub(super) fn drawishness(position: &Position) -> f32 {
    let rules = position.rules();
    let outlook = Outlook::of(position);
    let no_line = (1.0 - 1.5 * (outlook.lines(Player::X) + outlook.lines(Player::O))).max(0.15);
    let level_count = match rules.tied() {
        TiedRule::Majority | TiedRule::Claim => 0.0,
        _ => 0.2,
    };
    match (rules.win(), rules.tiebreak()) {
        (WinRule::First, _) => 0.0,
        (WinRule::Boards | WinRule::Lines, _) => level_count,
        (WinRule::Line | WinRule::Five, Tiebreak::Boards) => no_line * level_count,
        (WinRule::Five, Tiebreak::Draw) => no_line * level_count * 2.0,
        (WinRule::Line, Tiebreak::Draw) => no_line,
    }
}

const FEATURES: usize = 8;

/// What each of the [`features`] adds to the mover's log-odds.
#[inline]
fn weights(position: &Position) -> [f32; FEATURES] {
    let rules = position.rules();
    match (rules.win(), rules.tiebreak()) {
        (WinRule::Line, Tiebreak::Draw) => [0.9, 1.0, 0.2, 0.0, 0.0, 0.4, 0.5, 0.0],
        (WinRule::Line | WinRule::Five, _) => [0.7, 1.0, 0.3, 0.0, 0.8, 0.4, 0.5, 0.0],
        (WinRule::First, _) => [0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 0.8, 0.0],
        (WinRule::Boards | WinRule::Lines, _) => [0.0, 0.0, 0.0, 1.8, 0.0, 0.4, 0.5, 0.0],
    }
}

/// The mover's advantages, or `None` if the mover can win at once.
#[inline]
fn features(position: &Position) -> Option<[f32; FEATURES]> {
    let (rules, grid) = (position.rules(), position.grid());
    let (us, them) = (position.turn(), !position.turn());
    let free_left = position.free_moves_left();
    let spare = f32::from(free_left[us]).sqrt() - f32::from(free_left[them]).sqrt();
    let sent = rules.move_rule() != MoveRule::Again && !position.awaits_roll();
    let free_choice = f32::from(sent && grid.required().is_none());
    if rules.win() == WinRule::Lines {
        let for_x: f32 = Square::ALL.iter().map(|&it| small_board::lead_in_lines(grid, it)).sum();
        let ready = |board: Square| !grid.winning_cells(us, board).is_empty();
        let reach = f32::from(!position.awaits_roll() && grid.choices().into_iter().any(ready));
        let lead = if us == Player::X { for_x } else { -for_x };
        let spread = (0.3 + grid.playable_cells() as f32 / 20.0).sqrt();
        return Some([0.0, 0.0, reach / spread, lead / spread, 0.0, free_choice, spare, 1.0]);
    }

    let mut outlook = Outlook::of(position);
    let undecided = !(grid.owned(us) | grid.owned(them));
    let ready = |&board: &Square| !grid.winning_cells(us, board).is_empty();
    let takable: Squares =
        (position.playable_boards() & undecided).into_iter().filter(ready).collect();
    if !takable.is_empty() {
        if wins_by_taking(position, takable) {
            return None;
        }
        if rules.move_rule() == MoveRule::Again {
            takable.into_iter().for_each(|board| outlook.lean(board, us, 1.0));
        } else if let Some(board) = outlook.least_sure(takable & grid.choices(), us) {
            outlook.lean(board, us, WITHIN_REACH);
        }
    }
    let (ours, theirs) = (outlook.lines(us), outlook.lines(them));
    let lead = outlook.boards(us) - outlook.boards(them);
    let sure_lead = lead / (0.3 + 0.5 * (grid.open() & undecided).len() as f32).sqrt();
    let no_line = 1.0 / (1.0 + 3.0 * (ours + theirs));
    let line_ratio = ((ours + 0.08) / (theirs + 0.08)).ln();
    Some([line_ratio, ours - theirs, lead, sure_lead, sure_lead * no_line, free_choice, spare, 1.0])
}

/// Whether the mover wins the game by taking one of `boards`, or all if each earns another move.
#[inline]
fn wins_by_taking(position: &Position, boards: Squares) -> bool {
    let (rules, us) = (position.rules(), position.turn());
    let held = position.line_boards(us);
    let (line, taken) = match rules.move_rule() {
        MoveRule::Again => ((held | boards).has_line(), boards.len()),
        _ => (!(held.completions() & boards).is_empty(), 1),
    };
    let five = position.grid().owned(us).len() + taken >= 5;
    match rules.win() {
        WinRule::Line => line,
        WinRule::First => true,
        WinRule::Boards => five,
        WinRule::Five => line || five,
        WinRule::Lines => false,
    }
}

/// For each board, the chance that a player will own it, and that both will share it.
struct Outlook {
    owns: ByPlayer<[f32; 9]>,
    shared: [f32; 9],
}

impl Outlook {
    #[inline]
    fn of(position: &Position) -> Self {
        let (grid, tied) = (position.grid(), position.rules().tied());
        let mut outlook = Self { owns: ByPlayer::default(), shared: [0.0; 9] };
        for board in Square::ALL {
            let at = board.index();
            match position.board(board) {
                BoardState::Owned(owner) => outlook.owns[owner][at] = 1.0,
                BoardState::Claimable => outlook.owns[position.turn()][at] = 1.0,
                BoardState::Shared => outlook.shared[at] = 1.0,
                BoardState::Tied => {}
                BoardState::Undecided => {
                    let odds = small_board::odds(grid, board);
                    let tie = odds.tie[Player::X] + odds.tie[Player::O];
                    outlook.shared[at] = if tied == TiedRule::Both { tie } else { 0.0 };
                    for player in Player::ALL {
                        let from_tie = match tied {
                            TiedRule::Neither | TiedRule::Both => 0.0,
                            TiedRule::Majority => odds.tie[player],
                            TiedRule::Clear => 0.3 * tie,
                            TiedRule::Claim => 0.5 * tie,
                        };
                        outlook.owns[player][at] = odds.win[player] + from_tie;
                    }
                }
            }
        }
        outlook
    }

    /// Moves `board` this `part` of the way to being `player`'s.
    #[inline]
    fn lean(&mut self, board: Square, player: Player, part: f32) {
        let at = board.index();
        self.owns[player][at] += part * (1.0 - self.owns[player][at]);
        self.owns[!player][at] *= 1.0 - part;
        self.shared[at] *= 1.0 - part;
    }

    /// The one of `boards` that `player` gains most by taking now.
    #[inline]
    fn least_sure(&self, boards: Squares, player: Player) -> Option<Square> {
        let hold = |board: &Square| self.owns[player][board.index()];
        boards.into_iter().min_by(|a, b| hold(a).total_cmp(&hold(b)))
    }

    /// The expected number of `player`'s boards.
    #[inline]
    fn boards(&self, player: Player) -> f32 {
        self.owns[player].iter().sum()
    }

    /// The expected number of `player`'s lines of boards.
    #[inline]
    fn lines(&self, player: Player) -> f32 {
        let [a, b, c, d, e, f, g, h, i] =
            std::array::from_fn(|at| self.owns[player][at] + self.shared[at]);
        e * (a * i + b * h + c * g + d * f) + a * (b * c + d * g) + i * (c * f + g * h)
    }
}
