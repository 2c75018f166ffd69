//! Why one move is worse than another, in plain words.
//!
//! The search only chooses what to speak of. Every statement is read off the rules, by playing the
//! moves that it names, so it is true however wrong the search may be.

use ninefold_rules::{
    BoardEvent, BoardState, Game, GameResult, Move, Next, Player, Position, Roll, Square, Squares,
    WinRule,
};

/// A reader follows a line of this many moves.
const LONGEST_LINE: usize = 5;

/// A move that is worse than another.
pub(super) struct Case<'a> {
    pub(super) position: Position,
    pub(super) played: Move,
    pub(super) better: Move,
    /// The play that is expected after `played`.
    pub(super) expected: &'a [Move],
    /// Within how many moves of the player's own `better` is proven to win.
    pub(super) had_win: Option<u32>,
    /// Within how many moves of their own the opponent is proven to win after `played`.
    pub(super) faces_loss: Option<u32>,
}

impl Case<'_> {
    /// The plainest fault that the move has, and then what is proven.
    pub(super) fn explain(&self) -> String {
        let (me, them) = (self.me(), !self.me());
        if let Some(reason) =
            self.misses_win().or_else(|| self.ends_game()).or_else(|| self.allows_win())
        {
            return reason;
        }
        let faults = [
            Self::hands_over_board,
            Self::costs_prize,
            Self::gives_free_choice,
            Self::spends_free_move,
            Self::walks_into_trap,
            Self::leads_to_prize,
            Self::misses_block,
            Self::allows_block,
            Self::allows_pair,
            Self::misses_pair,
        ];
        let fault = faults.iter().find_map(|fault| fault(self)).unwrap_or_else(|| self.differs());
        match (self.had_win, self.faces_loss) {
            (_, Some(moves)) => format!("{fault} {them} can now force a win in {moves}."),
            (Some(moves), _) => format!("{fault} {me} had a forced win in {moves}."),
            (None, None) => fault,
        }
    }

    /// Whether the move misses a win in one, or loses at once where the better move does not.
    pub(super) fn turns_on_a_win_in_one(&self) -> bool {
        let loses = |mv| {
            let next = self.position.after(mv);
            match next.outcome() {
                Some(end) => end.winner == Some(!self.me()),
                // What the dice may yet allow is a risk, which the points measure.
                None if next.awaits_roll() => false,
                None => self.answers(mv).any(|(next, reply)| wins_game(&next, reply)),
            }
        };
        self.misses_win().is_some() || (loses(self.played) && !loses(self.better))
    }

    fn me(&self) -> Player {
        self.position.turn()
    }

    fn after(&self) -> Position {
        self.position.after(self.played)
    }

    /// The opponent's expected answer, if it is theirs to give.
    fn reply(&self) -> Option<Move> {
        self.expected.first().copied().filter(|_| self.after().turn() != self.me())
    }

    /// The opponent's answers after `mv`: with dice, all that some roll allows.
    fn answers(&self, mv: Move) -> impl Iterator<Item = (Position, Move)> {
        let mut next = self.position.after(mv);
        if let (true, Some(free_choice)) = (next.awaits_roll(), Roll::from_sum(2)) {
            next.roll_unchecked(free_choice);
        }
        let is_theirs = next.turn() != self.me();
        let answers: Vec<_> = next.moves().filter(|_| is_theirs).map(|it| (next, it)).collect();
        answers.into_iter()
    }

    /// Says how the move lets the opponent answer with `reply`, which does `deed`.
    fn lets(&self, reply: Move, deed: &str) -> String {
        let them = !self.me();
        match self.position.effect(self.played).next {
            Next::Board(board) if board == reply.board => {
                let deed =
                    deed.replace(&format!(" in {}", the(board)), "").replace(&the(board), "it");
                format!(
                    "This sends {them} to {}, where {them} can {deed} with {reply}.",
                    the(board)
                )
            }
            Next::Board(_) => format!("{them} can now spend a free move to {deed} with {reply}."),
            Next::Roll => format!("With the right roll, {them} can now {deed} with {reply}."),
            _ => format!("{them} may now play anywhere, and can {deed} with {reply}."),
        }
    }

    fn misses_win(&self) -> Option<String> {
        let can_win = self.position.moves().any(|mv| wins_game(&self.position, mv));
        (can_win && !wins_game(&self.position, self.played))
            .then(|| format!("{} could have won the game at once.", self.me()))
    }

    fn ends_game(&self) -> Option<String> {
        Some(format!("This ends the game. {}", self.after().outcome()?))
    }

    fn allows_win(&self) -> Option<String> {
        let wins = |mv| self.answers(mv).filter(|(next, reply)| wins_game(next, *reply));
        let (_, reply) =
            wins(self.played).min_by_key(|(next, reply)| next.costs_free_move(*reply))?;
        // The dice may offer the same win whatever is played.
        let is_unavoidable = self.position.has_dice() && wins(self.better).any(|it| it.1 == reply);
        (!is_unavoidable).then(|| self.lets(reply, "win the game"))
    }

    fn hands_over_board(&self) -> Option<String> {
        let (them, board) = (!self.me(), the(self.played.board));
        (self.position.effect(self.played).event == Some(BoardEvent::Awarded(them))).then(|| {
            format!("This fills {board}, which goes to {them} for having more marks in it.")
        })
    }

    fn costs_prize(&self) -> Option<String> {
        let faults = self.misses_prize().into_iter().chain(self.allows_prize());
        faults.reduce(|missed, allowed| format!("{missed} {allowed}"))
    }

    fn allows_prize(&self) -> Option<String> {
        let is_new = |reply: Move| {
            !self
                .answers(self.better)
                .any(|(next, it)| it.board == reply.board && prize(&next, it).is_some())
        };
        let is_expected = |reply| self.position.has_dice() || self.reply() == Some(reply);
        let (next, reply, prize) = self.answers(self.played).find_map(|(next, reply)| {
            let prize = prize(&next, reply).filter(|_| is_expected(reply) && is_new(reply))?;
            Some((next, reply, prize))
        })?;
        let lets = self.lets(reply, &prize.deed(reply.board));
        if pairs_boards(&next.after(reply), next.turn(), reply.board) {
            return Some(format!("{lets} That would give {} two boards in a line.", next.turn()));
        }
        Some(lets)
    }

    fn misses_prize(&self) -> Option<String> {
        let missed = prize(&self.position, self.better)?;
        let deed = missed.deed(self.better.board);
        prize(&self.position, self.played)
            .is_none()
            .then(|| format!("{} misses the chance to {deed}.", self.me()))
    }

    fn gives_free_choice(&self) -> Option<String> {
        let next = |mv| self.position.effect(mv).next;
        let (them, board) = (!self.me(), the(self.played.cell?));
        matches!((next(self.played), next(self.better)), (Next::Anywhere, Next::Board(_))).then(
            || {
                format!(
                    "This sends {them} to {board}, which is closed, so {them} may play anywhere."
                )
            },
        )
    }

    fn spends_free_move(&self) -> Option<String> {
        let costs = |mv| self.position.costs_free_move(mv);
        (costs(self.played) && !costs(self.better))
            .then(|| format!("This spends a free move that {} could have kept.", self.me()))
    }

    /// After the reply, there is no move that does not give something away.
    fn walks_into_trap(&self) -> Option<String> {
        let (me, them, reply) = (self.me(), !self.me(), self.reply()?);
        let trap = self.after().after(reply);
        let board = trap.required().filter(|_| trap.free_moves_left()[me] == 0)?;
        let gifts: Option<Vec<_>> = trap.moves().map(|mv| gift(&trap.after(mv))).collect();
        let gifts = gifts?;
        let kinds: Vec<_> = GIFTS.into_iter().filter(|kind| gifts.contains(kind)).collect();
        Some(format!(
            "{them} can answer {reply} and send {me} to {}, where every move lets {them} {}.",
            the(board),
            kinds.join(" or ")
        ))
    }

    fn leads_to_prize(&self) -> Option<String> {
        let (them, mut position) = (!self.me(), self.after());
        for (index, &mv) in self.expected.iter().enumerate().take(LONGEST_LINE) {
            match prize(&position, mv) {
                // An exchange is no loss that a sentence can show.
                Some(_) if position.turn() != them || index == 0 => return None,
                Some(prize) => {
                    let line: Vec<_> = self.expected[..index].iter().map(Move::to_string).collect();
                    let deed = prize.deed(mv.board);
                    return Some(format!("After {}, {them} can {deed} with {mv}.", line.join(" ")));
                }
                None => position.play_unchecked(mv),
            }
        }
        None
    }

    fn misses_block(&self) -> Option<String> {
        let (them, board) = (!self.me(), self.better.board);
        let still_open = threats(&self.after(), them, board).contains(self.better.cell?);
        (blocks(&self.position, self.better) && still_open && !blocks(&self.position, self.played))
            .then(|| format!("This leaves {them}'s two in a row in {} unblocked.", the(board)))
    }

    fn allows_block(&self) -> Option<String> {
        let reply = self.reply().filter(|&reply| blocks(&self.after(), reply))?;
        Some(self.lets(reply, &format!("block {}'s two in a row", self.me())))
    }

    fn allows_pair(&self) -> Option<String> {
        let reply = self.reply().filter(|&reply| makes_pair(&self.after(), reply))?;
        Some(self.lets(reply, "make two in a row"))
    }

    fn misses_pair(&self) -> Option<String> {
        let board = the(self.better.board);
        let is_idle = !makes_pair(&self.position, self.played)
            && prize(&self.position, self.played).is_none();
        (makes_pair(&self.position, self.better) && is_idle)
            .then(|| format!("{} misses the chance to make two in a row in {board}.", self.me()))
    }

    /// With no fault to show, says how the two moves differ, and leaves the better one to be found.
    fn differs(&self) -> String {
        let them = !self.me();
        let [played, better] = [self.played, self.better].map(|mv| self.position.effect(mv));
        match (played.next, better.next) {
            (Next::Board(here), Next::Board(there)) if here != there => {
                format!("This sends {them} to {}; a better move sends {them} elsewhere.", the(here))
            }
            _ if self.played.board != self.better.board => {
                format!("This plays in {}; a better move is in another.", the(self.played.board))
            }
            _ => format!("A better move is in another cell of {}.", the(self.played.board)),
        }
    }
}

/// What is worth winning inside a small board, under the rules in force.
#[derive(Clone, Copy, PartialEq)]
enum Prize {
    Board,
    Claim,
    Line,
}

impl Prize {
    fn deed(self, board: Square) -> String {
        match self {
            Self::Board => format!("win {}", the(board)),
            Self::Claim => format!("claim {}", the(board)),
            Self::Line => format!("complete a line in {}", the(board)),
        }
    }
}

/// What `mv` wins for its player.
fn prize(position: &Position, mv: Move) -> Option<Prize> {
    let mover = position.turn();
    if position.rules().win() == WinRule::Lines {
        let is_more = position.after(mv).line_counts()[mover] > position.line_counts()[mover];
        return is_more.then_some(Prize::Line);
    }
    let event = position.effect(mv).event.filter(|event| event.owner() == Some(mover))?;
    Some(if matches!(event, BoardEvent::Claimed(_)) { Prize::Claim } else { Prize::Board })
}

const GIFTS: [&str; 3] = ["win a board", "complete a line", "play anywhere"];

/// Which of the [`GIFTS`] the player to move has been given.
fn gift(position: &Position) -> Option<&'static str> {
    let [board, line, anywhere] = GIFTS;
    let mut unpaid = position.moves().filter(|&mv| !position.costs_free_move(mv));
    match unpaid.find_map(|mv| prize(position, mv)) {
        _ if position.result().is_some() => None,
        Some(Prize::Line) => Some(line),
        Some(_) => Some(board),
        None => position.required().is_none().then_some(anywhere),
    }
}

fn wins_game(position: &Position, mv: Move) -> bool {
    position.after(mv).result() == Some(GameResult::Win(position.seat()))
}

/// The cells that would give `player` three in a row, in a board where that still counts.
fn threats(position: &Position, player: Player, board: Square) -> Squares {
    let counts =
        position.rules().win() == WinRule::Lines || position.board(board) == BoardState::Undecided;
    if counts { position.grid().winning_cells(player, board) } else { Squares::NONE }
}

fn blocks(position: &Position, mv: Move) -> bool {
    mv.cell.is_some_and(|cell| threats(position, !position.turn(), mv.board).contains(cell))
}

/// Whether the mark stands in a line that its player could then complete.
fn makes_pair(position: &Position, mv: Move) -> bool {
    let Some(cell) = mv.cell else { return false };
    let (mover, after) = (position.turn(), position.after(mv));
    let is_pair = |line: Squares| (line & after.grid().marks(mover, mv.board)).len() == 2;
    let open = threats(&after, mover, mv.board);
    Squares::LINES
        .into_iter()
        .any(|line| line.contains(cell) && is_pair(line) && !(line & open).is_empty())
}

/// Whether `board` is one of two that `player` owns in a line which could still win the game.
fn pairs_boards(position: &Position, player: Player, board: Square) -> bool {
    let is_pair = |line: Squares| {
        let mut missing = (line & !position.grid().owned(player)).into_iter();
        let third = missing.next().filter(|_| missing.next().is_none());
        line.contains(board) && third.is_some_and(|it| position.board(it) == BoardState::Undecided)
    };
    matches!(position.rules().win(), WinRule::Line | WinRule::Five)
        && Squares::LINES.into_iter().any(is_pair)
}

fn the(board: Square) -> String {
    format!("the {} board", board.name())
}
