//! A grid under a rule set: the legal moves, and what playing one does.

use ninefold_words::Sentence;

use super::outcome::Verdict;
use super::{foreign, position_text, words};
use crate::{
    BadPosition, BoardEvent, ByPlayer, Game, GameResult, Grid, IllegalMove, Move, MoveRule,
    Notation, Player, Roll, RuleSet, Seat, Square, Squares, TiedRule, WonRule, game,
};

/// All that decides how a game of Ultimate Tic-Tac-Toe goes on. Moves are made through [`Game`].
///
/// ```
/// # use ninefold_rules::{Game, Position, RuleSet, Square};
/// let mut position = Position::start(RuleSet::STANDARD);
/// position.try_play("53".parse()?)?;
/// assert_eq!(position.required(), Some(Square::TopRight));
/// let refusal = position.try_play("55".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "O was sent to board 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) grid: Grid,
    pub(super) rules: RuleSet,
    pub(super) free_left: ByPlayer<u8>,
    pub(super) roll: Option<Roll>,
    /// Counted only where boards are wiped, so that elsewhere transpositions are equal.
    pub(super) played: u16,
    /// Follows from the other fields.
    pub(super) verdict: Option<Verdict>,
}

/// Who a small board counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardState {
    /// It is still being fought over.
    Undecided,
    /// It belongs to this player. Under `won=stay` it may still be open.
    Owned(Player),
    /// It is full and counts for neither player.
    Tied,
    /// It is full and counts in the lines of both players.
    Shared,
    /// It is full, and goes to whoever claims it.
    Claimable,
}

impl Position {
    /// The marks and owners. Only where the rules [fit it](RuleSet::fits_grid) can it play on.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Player {
        self.grid.turn
    }

    /// The board that the last move or the dice named, while the game goes on.
    /// A player with a free move left may still play elsewhere.
    #[inline]
    pub fn required(&self) -> Option<Square> {
        self.grid.required.filter(|_| self.verdict.is_none())
    }

    /// The boards in which a mark is legal now, counting those that cost a free move.
    #[inline]
    pub fn playable_boards(&self) -> Squares {
        if self.verdict.is_some() || self.awaits_roll() {
            Squares::NONE
        } else if self.free_left[self.turn()] > 0 {
            self.grid.open
        } else {
            self.grid.choices()
        }
    }

    /// The boards that the player to move may claim.
    #[inline]
    pub fn claimable_boards(&self) -> Squares {
        let claims = self.rules.tied() == TiedRule::Claim && self.verdict.is_none();
        if claims { self.tied_boards() } else { Squares::NONE }
    }

    /// The full boards that nobody owns.
    #[inline]
    pub fn tied_boards(&self) -> Squares {
        !(self.grid.open | self.owned_boards())
    }

    /// The boards that count in `player`'s lines: their own, and shared ones.
    #[inline]
    pub fn line_boards(&self, player: Player) -> Squares {
        match self.rules.tied() {
            TiedRule::Both => self.grid.owned(player) | self.tied_boards(),
            _ => self.grid.owned(player),
        }
    }

    /// Whose mark is in a cell.
    pub fn mark(&self, board: Square, cell: Square) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.grid.marks(player, board).contains(cell))
    }

    /// Who owns `board`.
    pub fn owner(&self, board: Square) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.grid.owned(player).contains(board))
    }

    /// Who `board` counts for.
    pub fn board(&self, board: Square) -> BoardState {
        match (self.owner(board), self.rules.tied()) {
            (Some(owner), _) => BoardState::Owned(owner),
            _ if self.grid.open.contains(board) => BoardState::Undecided,
            (None, TiedRule::Both) => BoardState::Shared,
            (None, TiedRule::Claim) => BoardState::Claimable,
            (None, _) => BoardState::Tied,
        }
    }

    /// How many boards each player owns.
    #[inline]
    pub fn board_counts(&self) -> ByPlayer<usize> {
        ByPlayer::from_fn(|player| self.grid.owned(player).len())
    }

    /// How many three-in-a-rows each player has inside the small boards.
    pub fn line_counts(&self) -> ByPlayer<usize> {
        ByPlayer::from_fn(|player| self.grid.marks[player].iter().flat_map(|it| it.lines()).count())
    }

    /// How often each player may still ignore the send.
    #[inline]
    pub fn free_moves_left(&self) -> ByPlayer<u8> {
        self.free_left
    }

    /// The moves left before the [limit](RuleSet::MOVE_LIMIT), under rules that have one.
    pub fn moves_to_limit(&self) -> Option<u16> {
        (self.rules.tied() == TiedRule::Clear).then(|| RuleSet::MOVE_LIMIT - self.played)
    }

    /// Whether the legal move `mv` ignores the send, and so costs a free move.
    #[inline]
    pub fn costs_free_move(&self, mv: Move) -> bool {
        self.grid.required.is_some_and(|required| required != mv.board)
    }

    #[inline]
    fn owned_boards(&self) -> Squares {
        self.grid.owned(Player::X) | self.grid.owned(Player::O)
    }

    /// Plays a legal move, and says what became of its board.
    #[inline]
    pub(super) fn apply(&mut self, mv: Move) -> Option<BoardEvent> {
        let mover = self.turn();
        self.free_left[mover] -= u8::from(self.costs_free_move(mv));
        self.played += u16::from(self.rules.tied() == TiedRule::Clear);
        self.roll = None;
        let event = match mv.cell {
            Some(cell) => self.mark_and_judge(mv.board, cell),
            None => {
                self.grid.award(mv.board, mover);
                Some(BoardEvent::Claimed(mover))
            }
        };
        match (self.rules.move_rule(), mv.cell) {
            (MoveRule::Sent, Some(cell)) => self.grid.send(cell),
            _ => self.grid.required = None,
        }
        let taken = event.and_then(BoardEvent::owner) == Some(mover);
        if !(taken && self.rules.move_rule() == MoveRule::Again) {
            self.grid.turn = !mover;
        }
        if event.is_some() || self.is_exhausted() {
            self.verdict = self.judge();
        }
        event
    }

    #[inline]
    fn mark_and_judge(&mut self, board: Square, cell: Square) -> Option<BoardEvent> {
        let undecided = !self.owned_boards().contains(board);
        let won = self.grid.mark(board, cell) && undecided;
        let full = self.grid.is_full(board);
        if full || (won && self.rules.won() == WonRule::Closed) {
            self.grid.close(board);
        }
        if won {
            self.grid.award(board, self.turn());
            return Some(BoardEvent::Won(self.turn()));
        }
        (full && undecided).then(|| self.settle_tie(board))
    }

    /// Applies the `tied` rule to a board that has just closed without a line.
    fn settle_tie(&mut self, board: Square) -> BoardEvent {
        match self.rules.tied() {
            TiedRule::Both => BoardEvent::Shared,
            TiedRule::Majority => {
                let owner = self.majority(board);
                self.grid.award(board, owner);
                BoardEvent::Awarded(owner)
            }
            TiedRule::Clear if !(self.grid.open & !self.owned_boards()).is_empty() => {
                self.grid.wipe(board);
                self.grid.open = self.grid.open.with(board);
                BoardEvent::Wiped
            }
            TiedRule::Neither | TiedRule::Clear | TiedRule::Claim => BoardEvent::Tied,
        }
    }

    /// The player with more marks in a full board.
    pub(super) fn majority(&self, board: Square) -> Player {
        if self.grid.marks(Player::X, board).len() > 4 { Player::X } else { Player::O }
    }

    fn check_board(&self, board: Square) -> Result<(), IllegalMove> {
        if self.playable_boards().contains(board) {
            return Ok(());
        }
        let player = self.turn();
        Err(match (self.grid.required.filter(|_| self.free_left[player] == 0), self.owner(board)) {
            (Some(required), _) if self.has_dice() => {
                IllegalMove::WrongBoardForRoll { player, required }
            }
            (Some(required), _) if self.rules.free_moves() > 0 => {
                IllegalMove::NoFreeMove { player, required }
            }
            (Some(required), _) => IllegalMove::WrongBoard { player, required },
            (None, Some(owner)) if !self.grid.is_full(board) => {
                IllegalMove::BoardWon { board, owner }
            }
            (None, _) => IllegalMove::BoardFull { board },
        })
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start(RuleSet::STANDARD)
    }
}

impl Game for Position {
    type Move = Move;
    type Rules = RuleSet;
    type IllegalMove = IllegalMove;
    type BadPosition = BadPosition;

    const NAME: &'static str = "ultimate";
    const TITLE: &'static str = "Ultimate Tic-Tac-Toe";
    const MOVES: usize = 90;
    const NOTATIONS: &'static [Notation] = foreign::NOTATIONS;

    fn start(rules: RuleSet) -> Self {
        let free_left = ByPlayer::from_fn(|_| rules.free_moves());
        Self { grid: Grid::START, rules, free_left, roll: None, played: 0, verdict: None }
    }

    fn from_text(rules: RuleSet, text: &str) -> Result<Self, BadPosition> {
        position_text::read(rules, text)
    }

    #[inline]
    fn rules(&self) -> RuleSet {
        self.rules
    }

    #[inline]
    fn seat(&self) -> Seat {
        self.turn().into()
    }

    #[inline]
    fn result(&self) -> Option<GameResult> {
        let winner = self.verdict?.winner;
        Some(winner.map_or(GameResult::Draw, |winner| GameResult::Win(winner.into())))
    }

    /// The marks by board and then by cell, followed by the claims.
    #[inline]
    fn moves(&self) -> impl Iterator<Item = Move> {
        let marks = self.playable_boards().into_iter().flat_map(|board| {
            self.grid.empty(board).into_iter().map(move |cell| Move::new(board, cell))
        });
        marks.chain(self.claimable_boards().into_iter().map(Move::claim))
    }

    fn check(&self, Move { board, cell }: Move) -> Result<(), IllegalMove> {
        match cell {
            _ if self.verdict.is_some() => Err(IllegalMove::GameOver),
            _ if self.awaits_roll() => Err(IllegalMove::NotRolled),
            Some(cell) => {
                self.check_board(board)?;
                let owner = self.mark(board, cell);
                owner.map_or(Ok(()), |owner| Err(IllegalMove::CellTaken { board, cell, owner }))
            }
            None if self.rules.tied() != TiedRule::Claim => Err(IllegalMove::NoClaims),
            None if self.claimable_boards().contains(board) => Ok(()),
            None => Err(IllegalMove::NotClaimable { board }),
        }
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        self.apply(mv);
    }

    #[inline]
    fn move_index(mv: Move) -> usize {
        mv.cell.map_or(81 + mv.board.index(), |cell| mv.board.index() * 9 + cell.index())
    }

    #[inline]
    fn has_dice(&self) -> bool {
        self.rules.move_rule() == MoveRule::Dice
    }

    #[inline]
    fn rolled(&self) -> Option<Roll> {
        self.roll
    }

    #[inline]
    fn roll_unchecked(&mut self, roll: Roll) {
        self.roll = Some(roll);
        self.grid.required = roll.board().filter(|&board| self.grid.open.contains(board));
    }

    fn has_room_to_win(&self, seat: Seat) -> bool {
        Player::ALL.get(seat.index()).is_some_and(|&player| self.reaches_win(player))
    }

    fn diagram(&self) -> String {
        words::diagram(self)
    }

    fn status_sentence(&self) -> Sentence {
        words::status(self)
    }

    #[inline]
    fn count_moves(&self) -> usize {
        let marks = self.playable_boards().into_iter().map(|board| self.grid.empty(board).len());
        marks.sum::<usize>() + self.claimable_boards().len()
    }

    fn perft(&self, depth: u32) -> u64 {
        if self.rules.fits_grid() && self.verdict.is_none() {
            self.grid.perft(depth)
        } else {
            game::perft(self, depth)
        }
    }
}
