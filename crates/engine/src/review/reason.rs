//! Why one move is worse than another, as sentences and the lines that show it.
//!
//! The search only chooses the lines. What they bring is read off the rules, and whatever lies
//! beyond the next move is called likely unless it is proven.

use ninefold_rules::{Game, Move, Player, Ply, Position, Square, Squares, WinRule};
use ninefold_words::{Sentence, sentence};

use super::compare::{Difference, Walk, difference};
use super::gain::{
    Gain, is_contested, is_safe, lines_through, live_lines, meets, sends, threats, winning_move,
};

/// Why a move is worse than the best one, and where to see it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What to say. They name no move, nor the best move's board, cell or send.
    pub sentences: Vec<Sentence>,
    /// The move, and the expected play until the two lines differ.
    pub played: Vec<Ply<Move>>,
    /// The best move, and as many moves after it as are known, up to the same number.
    pub better: Vec<Ply<Move>>,
    /// Whether the difference is something good in `better`, and not something bad in `played`.
    pub is_missed: bool,
    /// The boards in which it shows, at the end of that line.
    pub boards: Squares,
}

/// A move that is worse than another.
pub(super) struct Case {
    pub(super) played: Walk,
    pub(super) better: Walk,
    /// Within how many moves of the player's own the better move is proven to win.
    pub(super) had_win: Option<u32>,
    /// Within how many moves of their own the opponent is proven to win after the played one.
    pub(super) faces_loss: Option<u32>,
}

/// Whether `played` misses a win in one, or loses at once where `better` does not.
pub(super) fn turns_on_a_win_in_one(position: &Position, played: Move, better: Move) -> bool {
    let them = !position.turn();
    let brings = |mv, player| Gain::Game.seen(position, mv, player).is_some();
    // What the dice may yet allow is a risk, which the points measure.
    let allows = |next: Position| next.turn() == them && winning_move(&next).is_some();
    let loses = |mv| brings(mv, them) || allows(position.after(mv));
    (brings(better, !them) && !brings(played, !them)) || (loses(played) && !loses(better))
}

impl Case {
    /// The plainest fault that the move has, and then what is proven.
    pub(super) fn explain(&self) -> Explanation {
        let (position, played) = self.played.steps[0];
        let (me, them) = (position.turn(), !position.turn());
        let proof = match (self.faces_loss, self.had_win) {
            (Some(moves @ 1..), _) => Some((them, sentence!("reason-faces-loss", them, moves))),
            (_, Some(moves)) => Some((me, sentence!("reason-had-win", me, moves))),
            _ => None,
        };
        let Some(found) = difference(&self.played, &self.better) else {
            let (mut sentences, is_missed) = self.at_a_glance();
            sentences.extend(proof.map(|it| it.1));
            let [played_line, better] = [&self.played, &self.better].map(|it| it.plies(1));
            let mv = if is_missed { better[0].mv } else { played };
            let boards = mv.board.into();
            return Explanation { sentences, played: played_line, better, is_missed, boards };
        };
        let (moves, is_missed) = (found.walk.steps.len(), found.player == me);
        let mut sentences = self.tell(&found);
        match (found.gain, proof) {
            (Gain::Game, Some((winner, proof))) if moves > 2 && winner == found.player => {
                sentences = vec![proof];
            }
            (Gain::Game, _) if moves <= 2 => {}
            (_, proof) => sentences.extend(proof.map(|it| it.1)),
        }
        let [played, better] =
            if is_missed { [&self.played, &found.walk] } else { [&found.walk, &self.better] };
        let [played, better] = [played, better].map(|it| it.plies(moves));
        Explanation { sentences, played, better, is_missed, boards: found.boards }
    }

    fn tell(&self, Difference { gain: kind, player, walk, .. }: &Difference) -> Vec<Sentence> {
        let (position, better) = self.better.steps[0];
        let (me, them) = (position.turn(), !position.turn());
        let index = walk.steps.len() - 1;
        let ((at, mv), gain) = (walk.steps[index], kind.key());
        let board = mv.board;
        let is_reply = index == 1 && at.turn() == them;
        let mut sentences = vec![match index {
            0 if *player == me => sentence!("reason-misses", gain, me, them),
            _ if *player == me => sentence!("reason-misses-later", gain, me, them),
            0 => {
                // A free choice comes from the board that the move sends to.
                let board = mv.cell.filter(|_| *kind == Gain::FreeChoice).unwrap_or(board);
                sentence!("reason-gives", gain, me, them, board)
            }
            _ if !is_reply => sentence!("reason-leads", gain, me, them, board),
            _ if at.has_dice() => sentence!("reason-risks", gain, them, board),
            _ if at.required() == Some(board) => sentence!("reason-sends", gain, me, them, board),
            _ => sentence!("reason-allows", gain, me, them, board),
        }];
        let frees = |mv| Gain::FreeChoice.seen(&position, mv, them).is_some();
        if *player == them && is_reply && frees(walk.steps[0].1) && !frees(better) {
            sentences.insert(0, sentence!("reason-anywhere", them));
        }
        sentences.extend((*kind == Gain::Squeeze).then(|| safe_means(&position)));
        sentences
    }

    /// Where the lines run alike, what can be counted after the two moves themselves. Also gives
    /// whether that is a merit of the better move.
    fn at_a_glance(&self) -> (Vec<Sentence>, bool) {
        let ((at, played), (_, better)) = (self.played.steps[0], self.better.steps[0]);
        let (me, them, board) = (at.turn(), !at.turn(), played.board);
        let is_draw = |mv| at.after(mv).outcome().is_some_and(|it| it.winner.is_none());
        if is_draw(played) && !is_draw(better) {
            return (vec![sentence!("reason-draws")], false);
        }
        // The played move's count, if the better move's is higher.
        let fewer = |count: fn(&Position, Move, Player) -> usize, player| {
            let own = count(&at, played, player);
            (own < count(&at, better, player)).then_some(own)
        };
        if let Some(count) = fewer(winning_cells, me) {
            return (vec![sentence!("reason-threats", me, count)], true);
        }
        if let [Some(count), Some(least)] = [played, better].map(|mv| safe_replies(&at, mv))
            && count >= least + 2
        {
            return (vec![sentence!("reason-safe-moves", them, count), safe_means(&at)], true);
        }
        let sentence = fewer(board_lines, me)
            .map(|count| sentence!("reason-board-lines", me, board, count))
            .or_else(|| Some(sentence!("reason-builds", me, count = fewer(open_lines, me)?)))
            .or_else(|| Some(sentence!("reason-spoils", them, count = fewer(open_lines, them)?)))
            .or_else(|| {
                let count = fewer(board_lines, them)?;
                Some(sentence!("reason-board-lines", me = them, board, count))
            });
        let [sent, other] = [played, better].map(|mv| at.after(mv).required());
        let unclear = || match sent.filter(|_| sent != other) {
            Some(board) => sentence!("reason-only-sends", them, board),
            None => sentence!("reason-unclear"),
        };
        (vec![sentence.unwrap_or_else(unclear)], false)
    }
}

fn safe_means(position: &Position) -> Sentence {
    let counts_lines = position.rules().win() == WinRule::Lines;
    sentence!("reason-safe-means", gain = if counts_lines { "small-line" } else { "board" })
}

/// The cells in which `player` could make three in a row after `mv`.
fn winning_cells(at: &Position, mv: Move, player: Player) -> usize {
    let after = at.after(mv);
    Square::ALL.into_iter().map(|board| threats(&after, player, board).len()).sum()
}

fn safe_replies(at: &Position, mv: Move) -> Option<usize> {
    let after = at.after(mv);
    sends(&after).then(|| after.moves().filter(|&reply| is_safe(&after, reply)).count())
}

/// The lines through the board of `mv` that `player` can still win the game with.
fn board_lines(at: &Position, mv: Move, player: Player) -> usize {
    live_lines(at, player).filter(|line| line.contains(mv.board)).count()
}

/// The lines through the cell of `mv` that count, and that hold no mark of `player`'s opponent.
fn open_lines(at: &Position, mv: Move, player: Player) -> usize {
    let cell = mv.cell.filter(|_| is_contested(at, mv.board));
    let is_open = |line: &Squares| !meets(*line, at.grid().marks(!player, mv.board));
    cell.into_iter().flat_map(lines_through).filter(is_open).count()
}
