//! Rules, moves, positions and outcomes in plain words, for every interface to share.

use std::fmt;

use crate::{
    BoardEvent, BoardState, ByPlayer, Effect, Ending, Game, Move, Next, Outcome, Player, Position,
    RuleSet, Square, Tiebreak, TiedRule, WinRule,
};

impl RuleSet {
    /// The preset's title, or "House rules".
    pub fn title(self) -> &'static str {
        self.preset().map_or("House rules", |preset| preset.title)
    }

    /// All the rules in force, a sentence each.
    pub fn describe(self) -> Vec<&'static str> {
        self.sentences(true)
    }

    /// The rules that differ from the standard game, a sentence each.
    pub fn differences(self) -> Vec<&'static str> {
        self.sentences(false)
    }

    fn sentences(self, with_standard: bool) -> Vec<&'static str> {
        let [won, tied, win, tiebreak, free, moves] = self.settings();
        let settings = [
            Some(moves),
            (self.free_moves() > 0).then_some(free),
            Some(won),
            Some(tied),
            Some(win),
            (self.win() != WinRule::Boards).then_some(tiebreak),
        ];
        let told = settings.into_iter().flatten();
        let told = told.filter(|(option, value)| with_standard || *value != option.values[0]);
        let limit = self.tied() == TiedRule::Clear;
        let limit = limit.then_some("After 400 moves the game ends as if no move were left.");
        told.map(|(_, value)| value.meaning).chain(limit).collect()
    }

    /// Whether the number of boards that each player owns can decide the game.
    pub fn counts_boards(self) -> bool {
        matches!(self.win(), WinRule::Boards | WinRule::Five) || self.tiebreak() == Tiebreak::Boards
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.at_move_limit {
            write!(f, "The limit of {} moves is reached. ", RuleSet::MOVE_LIMIT)?;
        }
        let (boards, lines) = (self.boards[Player::X], self.small_lines[Player::X]);
        let Some(winner) = self.winner else {
            f.write_str("A draw: ")?;
            return match self.ending {
                Ending::LineForBoth => write!(f, "both players have a line of boards."),
                Ending::BoardCount => write!(f, "level on boards, {boards} each."),
                Ending::LineCount => write!(f, "level on lines, {lines} each."),
                Ending::LineCountThenBoards => write!(f, "level on lines and on boards."),
                _ if self.at_move_limit => write!(f, "nobody has won."),
                _ => write!(f, "no move is left, and nobody has won."),
            };
        };
        let score = |counts: ByPlayer<usize>| format!("{} to {}", counts[winner], counts[!winner]);
        write!(f, "{winner} wins ")?;
        match self.ending {
            Ending::FirstBoard => write!(f, "by taking the first board."),
            Ending::FiveBoards => write!(f, "with five boards."),
            Ending::BoardCount => write!(f, "on boards, {}.", score(self.boards)),
            Ending::LineCount => write!(f, "on lines, {}.", score(self.small_lines)),
            Ending::LineCountThenBoards => {
                write!(f, "on boards, {}, with lines level at {lines}.", score(self.boards))
            }
            _ => write!(f, "with three boards in a line."),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { player, mv: Move { board, cell }, .. } = *self;
        let verb = if self.costs_free_move { "spends a free move on" } else { "plays" };
        match cell {
            Some(cell) => write!(f, "{player} {verb} the {} cell of ", cell.name())?,
            None => write!(f, "{player} claims ")?,
        }
        write!(f, "the {} board", board.name())?;
        match self.event {
            Some(BoardEvent::Won(_)) => write!(f, " and wins it."),
            Some(BoardEvent::Tied) => write!(f, ", which is tied."),
            Some(BoardEvent::Shared) => write!(f, ", which is tied and counts for both."),
            Some(BoardEvent::Awarded(owner)) => write!(f, ", which goes to {owner} by majority."),
            Some(BoardEvent::Wiped) => write!(f, ", which is tied and wiped."),
            Some(BoardEvent::Claimed(_)) | None => write!(f, "."),
        }?;
        match self.next {
            Next::Board(board) => write!(f, " {} is sent to the {} board.", !player, board.name()),
            Next::Anywhere => write!(f, " {} may play anywhere.", !player),
            Next::Again => write!(f, " {player} moves again."),
            Next::Roll | Next::End => Ok(()),
        }
    }
}

pub(super) fn status(position: &Position) -> String {
    if let Some(outcome) = position.outcome() {
        return outcome.to_string();
    }
    let player = position.turn();
    let task = match position.required() {
        Some(board) => format!("play in board {board} ({})", board.name()),
        None if position.awaits_roll() => "roll the dice".to_owned(),
        None if position.playable_boards().is_empty() => "claim a tied board".to_owned(),
        None if position.claimable_boards().is_empty() => "play in any open board".to_owned(),
        None => "play in any open board, or claim a tied one".to_owned(),
    };
    match position.rolled() {
        Some(roll) => format!("{player} rolled {roll} and is to {task}."),
        None => format!("{player} to {task}."),
    }
}

/// The 81 cells, and beside them the big board: owners, `#` for tied and `=` for shared boards.
pub(super) fn diagram(position: &Position) -> String {
    let cell = |board, cell| position.mark(board, cell).map_or(".".into(), |it| it.to_string());
    let state = |board: Square| match position.board(board) {
        BoardState::Undecided => ".".to_owned(),
        BoardState::Owned(owner) => owner.to_string(),
        BoardState::Tied | BoardState::Claimable => "#".to_owned(),
        BoardState::Shared => "=".to_owned(),
    };
    let rows = Square::ALL.as_chunks::<3>().0;
    let mut lines = Vec::new();
    for boards in rows {
        for cells in rows {
            let parts = boards.map(|board| cells.map(|it| cell(board, it)).join(" "));
            lines.push(format!(" {}", parts.join(" | ")));
        }
        lines.push("-------+-------+-------".to_owned());
    }
    lines.pop();
    for (line, boards) in lines[4..].iter_mut().zip(rows) {
        *line += &format!("      {}", boards.map(state).join(" "));
    }
    lines.join("\n")
}
