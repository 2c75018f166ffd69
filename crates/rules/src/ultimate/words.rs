//! Rules, moves, positions and outcomes in plain words, for every interface to share.

use ninefold_words::{Sentence, Worded, display_in_english, sentence};

use crate::{
    BoardEvent, BoardState, Effect, Ending, Game, Move, Next, Outcome, Player, Position, RuleSet,
    Square, Tiebreak, TiedRule, WinRule,
};

impl RuleSet {
    /// The preset's title, or "House rules".
    pub fn title_sentence(self) -> Sentence {
        self.preset().map_or_else(|| sentence!("preset-none"), |preset| preset.title_sentence())
    }

    /// All the rules in force.
    pub fn sentences(self) -> Vec<Sentence> {
        self.told(true)
    }

    /// The rules that differ from the standard game.
    pub fn different_sentences(self) -> Vec<Sentence> {
        self.told(false)
    }

    /// The [`title_sentence`](Self::title_sentence) in English.
    pub fn title(self) -> &'static str {
        self.title_sentence().into_static()
    }

    /// The [`sentences`](Self::sentences) in English.
    pub fn describe(self) -> Vec<&'static str> {
        self.sentences().into_iter().map(Sentence::into_static).collect()
    }

    /// The [`different_sentences`](Self::different_sentences) in English.
    pub fn differences(self) -> Vec<&'static str> {
        self.different_sentences().into_iter().map(Sentence::into_static).collect()
    }

    fn told(self, with_standard: bool) -> Vec<Sentence> {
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
        let limit = limit.then(|| sentence!("option-move-limit", moves = Self::MOVE_LIMIT));
        told.map(|(option, value)| option.meaning_sentence(&value)).chain(limit).collect()
    }

    /// Whether the number of boards that each player owns can decide the game.
    pub fn counts_boards(self) -> bool {
        matches!(self.win(), WinRule::Boards | WinRule::Five) || self.tiebreak() == Tiebreak::Boards
    }
}

impl Worded for Outcome {
    fn sentence(&self) -> Sentence {
        let (boards, lines) = (self.boards, self.small_lines);
        let said = match self.winner {
            None => match self.ending {
                Ending::LineForBoth => sentence!("outcome-line-for-both"),
                Ending::BoardCount => sentence!("outcome-level-boards", count = boards[Player::X]),
                Ending::LineCount => sentence!("outcome-level-lines", count = lines[Player::X]),
                Ending::LineCountThenBoards => sentence!("outcome-level-both"),
                _ if self.at_move_limit => sentence!("outcome-nobody"),
                _ => sentence!("outcome-no-move"),
            },
            Some(winner) => {
                let (won, lost) = (boards[winner], boards[!winner]);
                match self.ending {
                    Ending::FirstBoard => sentence!("outcome-first-board", winner),
                    Ending::FiveBoards => sentence!("outcome-five-boards", winner),
                    Ending::BoardCount => sentence!("outcome-boards", winner, won, lost),
                    Ending::LineCount => {
                        sentence!(
                            "outcome-lines",
                            winner,
                            won = lines[winner],
                            lost = lines[!winner]
                        )
                    }
                    Ending::LineCountThenBoards => {
                        sentence!("outcome-lines-level", winner, won, lost, lines = lines[winner])
                    }
                    _ => sentence!("outcome-line", winner),
                }
            }
        };
        if self.at_move_limit {
            return sentence!("outcome-move-limit", moves = RuleSet::MOVE_LIMIT).then(said);
        }
        said
    }
}

impl Worded for Effect {
    fn sentence(&self) -> Sentence {
        let Self { player, mv: Move { board, cell }, .. } = *self;
        let event = match self.event {
            Some(BoardEvent::Won(_)) => "won",
            Some(BoardEvent::Tied) => "tied",
            Some(BoardEvent::Shared) => "shared",
            Some(BoardEvent::Awarded(_)) => "awarded",
            Some(BoardEvent::Wiped) => "wiped",
            Some(BoardEvent::Claimed(_)) | None => "none",
        };
        let owner = self.event.and_then(BoardEvent::owner).unwrap_or(player);
        let how = if self.costs_free_move { "free" } else { "sent" };
        let played = match cell {
            Some(cell) => sentence!("effect-mark", player, how, board, cell, event, owner),
            None => sentence!("effect-claim", player, board),
        };
        match self.next {
            Next::Board(board) => played.then(sentence!("effect-sent", player = !player, board)),
            Next::Anywhere => played.then(sentence!("effect-anywhere", player = !player)),
            Next::Again => played.then(sentence!("effect-again", player)),
            Next::Roll | Next::End => played,
        }
    }
}

display_in_english!(Outcome, Effect);

pub(super) fn status(position: &Position) -> Sentence {
    if let Some(outcome) = position.outcome() {
        return outcome.sentence();
    }
    let player = position.turn();
    match (position.required(), position.rolled()) {
        (Some(board), Some(roll)) => sentence!("status-rolled-board", player, roll, board),
        (Some(board), None) => sentence!("status-board", player, board),
        (None, Some(roll)) => sentence!("status-rolled-any", player, roll),
        _ if position.awaits_roll() => sentence!("status-roll", player),
        _ if position.playable_boards().is_empty() => sentence!("status-claim", player),
        _ if position.claimable_boards().is_empty() => sentence!("status-any", player),
        _ => sentence!("status-any-or-claim", player),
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
