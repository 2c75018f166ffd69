//! The worth of a position under any house rules.
//!
//! Each board gets the chance that it will count for each player. The `tied` rule shapes those
//! chances, the `win` rule says how they add up, and the rest is what the turn is worth.

use ninefold_rules::{
    Game, MoveRule, Player, Position, Square, Squares, Tiebreak, TiedRule, WinRule,
};

use super::prospects::Prospects;
use super::small_board;

/// The estimate where the mover can win at once.
const ALL_BUT_WON: f32 = 0.999;
/// How much of a board the mover has, who can take it now but must mind where that sends.
const WITHIN_REACH: f32 = 0.4;

/// X's expected points in an unfinished game.
#[inline]
pub(super) fn points_for_x(position: &Position) -> f32 {
    let points = match features(position) {
        None => ALL_BUT_WON,
        Some(features) => {
            let terms = features.iter().zip(weights(position));
            let log_odds: f32 = terms.map(|(feature, weight)| feature * weight).sum();
            1.0 / (1.0 + libm::expf(-log_odds.clamp(-6.0, 6.0)))
        }
    };
    if position.turn() == Player::X { points } else { 1.0 - points }
}

/// The chance of a draw between equals.
pub(super) fn drawishness(position: &Position) -> f32 {
    let rules = position.rules();
    let prospects = Prospects::of(position);
    let no_line: f32 = Player::ALL.map(|it| 1.0 - prospects.goal(it, false)).iter().product();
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

const FEATURES: usize = 6;

/// What each of the [`features`] adds to the mover's log-odds.
#[inline]
fn weights(position: &Position) -> [f32; FEATURES] {
    let rules = position.rules();
    match (rules.win(), rules.tiebreak()) {
        (WinRule::Line | WinRule::Five, _) if rules.move_rule() == MoveRule::Dice => {
            [1.0, 0.0, 0.0, 0.0, 0.15, 0.0]
        }
        (WinRule::Line | WinRule::Five, Tiebreak::Draw) => [2.0, 0.0, 0.0, 0.0, 0.55, 0.7],
        (WinRule::Line | WinRule::Five, Tiebreak::Boards) => [2.0, 0.0, 0.0, 1.0, 0.55, 0.7],
        (WinRule::First, _) => [0.0, 2.6, 0.0, 0.0, 0.0, 1.0],
        (WinRule::Boards, _) => [0.0, 0.0, 2.0, 0.0, 0.55, 0.7],
        (WinRule::Lines, _) => [0.0, 0.0, 1.8, 0.0, 0.4, 0.5],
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
        return Some([0.0, reach / spread, lead / spread, 0.0, free_choice, spare]);
    }

    let mut prospects = Prospects::of(position);
    let undecided = !(grid.owned(us) | grid.owned(them));
    let takable = takable(position);
    if !takable.is_empty() {
        if wins_by_taking(position, takable) {
            return None;
        }
        if rules.move_rule() == MoveRule::Again {
            takable.into_iter().for_each(|board| prospects.lean(board, us, 1.0));
        } else if let Some(board) = prospects.least_sure(takable & grid.choices(), us) {
            prospects.lean(board, us, WITHIN_REACH);
        }
    }
    let [ours, theirs] = match rules.win() {
        WinRule::Line | WinRule::Five => {
            [us, them].map(|player| prospects.goal(player, rules.win() == WinRule::Five))
        }
        _ => [0.0; 2],
    };
    let edge = libm::logf((1.005 + ours - theirs) / (1.005 + theirs - ours));
    let lead = prospects.boards(us) - prospects.boards(them);
    let sure_lead = lead / (0.3 + 0.5 * (grid.open() & undecided).len() as f32).sqrt();
    let no_goal = (1.0 - ours) * (1.0 - theirs);
    Some([edge, lead, sure_lead, sure_lead * no_goal, free_choice, spare])
}

/// Whether the mover can win the game before the turn passes.
#[inline]
pub(super) fn wins_at_once(position: &Position) -> bool {
    let takable = takable(position);
    !takable.is_empty() && wins_by_taking(position, takable)
}

/// The boards that the mover can take with this move.
#[inline]
fn takable(position: &Position) -> Squares {
    let (grid, us) = (position.grid(), position.turn());
    let undecided = !(grid.owned(us) | grid.owned(!us));
    let ready = |&board: &Square| !grid.winning_cells(us, board).is_empty();
    (position.playable_boards() & undecided).into_iter().filter(ready).collect()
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
