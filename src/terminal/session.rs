//! A sitting: the players, their game with undo and redo, and the score over rematches.

use ninefold_engine::Level;
use ninefold_rules::{
    ByPlayer, Effect, Game, GameResult, IllegalMove, Move, Player, Position, Record, Roll,
    Termination, WinRule,
};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Who plays X or O.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Side {
    pub(crate) name: Option<String>,
    /// The computer's level; `None` is a person.
    pub(crate) level: Option<Level>,
}

impl Side {
    /// What to call them, if there is more to say than X or O.
    pub(super) fn label(&self) -> Option<String> {
        self.level.map(|level| format!("Level {level}")).or_else(|| self.name.clone())
    }
}

pub(crate) struct Session {
    record: Record<Position>,
    /// The game as it was before each undo.
    undone: Vec<Record<Position>>,
    sides: ByPlayer<Side>,
    earlier_wins: ByPlayer<u32>,
    /// The computer's seed for this game.
    seed: u64,
    rng: Xoshiro256PlusPlus,
}

impl Session {
    pub(crate) fn new(record: Record<Position>, sides: ByPlayer<Side>, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let earlier_wins = ByPlayer::default();
        let mut session = Self { record, undone: Vec::new(), sides, earlier_wins, seed, rng };
        session.roll();
        session
    }

    pub(super) fn record(&self) -> &Record<Position> {
        &self.record
    }

    pub(super) fn position(&self) -> Position {
        self.record.end()
    }

    pub(super) fn side(&self, player: Player) -> &Side {
        &self.sides[player]
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    pub(super) fn is_over(&self) -> bool {
        self.record.result().is_some()
    }

    /// The computer's level, when it is to move.
    pub(super) fn level_to_move(&self) -> Option<Level> {
        self.sides[self.position().turn()].level.filter(|_| !self.is_over())
    }

    pub(super) fn person_to_move(&self) -> bool {
        !self.is_over() && self.level_to_move().is_none()
    }

    pub(super) fn is_between_people(&self) -> bool {
        Player::ALL.iter().all(|&player| self.sides[player].level.is_none())
    }

    /// Games won in this sitting, the present one included.
    pub(super) fn wins(&self) -> ByPlayer<u32> {
        let won = |player: Player| self.record.result() == Some(GameResult::Win(player.into()));
        ByPlayer::from_fn(|player| self.earlier_wins[player] + u32::from(won(player)))
    }

    /// What these rules keep count of, each with its name and the counts of X and O.
    pub(super) fn tallies(&self) -> Vec<(&'static str, [usize; 2])> {
        let position = self.position();
        let rules = position.rules();
        let free_moves = ByPlayer::from_fn(|player| position.free_moves_left()[player].into());
        let all = [
            (rules.win() == WinRule::Lines, "Lines", position.line_counts()),
            (rules.counts_boards(), "Boards", position.board_counts()),
            (rules.free_moves() > 0, "Free moves", free_moves),
        ];
        let kept = all.into_iter().filter(|&(matters, ..)| matters);
        kept.map(|(_, name, counts)| (name, Player::ALL.map(|player| counts[player]))).collect()
    }

    /// The last move, with the position that it was played in.
    pub(super) fn last_move(&self) -> Option<(Position, Effect)> {
        let (before, ply) = self.record.positions().zip(self.record.moves()).last()?;
        Some((before, before.effect(ply.mv)))
    }

    /// The game as it is saved, with the players' names.
    pub(super) fn named_record(&self) -> Record<Position> {
        let mut record = self.record.clone();
        for player in Player::ALL {
            if let Some(label) = self.sides[player].label() {
                record.set_tag(&player.to_string(), &label);
            }
        }
        record
    }

    /// Whether the player to move could play `mv`; a resigned game allows nothing.
    pub(super) fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.is_over() { Err(IllegalMove::GameOver) } else { self.position().check(mv) }
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<Effect, IllegalMove> {
        self.check(mv)?;
        let effect = self.position().effect(mv);
        self.record.push(mv)?;
        self.undone.clear();
        self.roll();
        Ok(effect)
    }

    /// Takes back a resignation, or a person's last move and all that the computer played after it.
    pub(super) fn undo(&mut self) -> bool {
        let mut earlier = self.record.clone();
        if self.is_over() && self.position().result().is_none() {
            earlier.reopen();
        } else {
            loop {
                if earlier.pop().is_none() {
                    return false;
                } else if self.sides[earlier.end().turn()].level.is_none() {
                    break;
                }
            }
        }
        self.undone.push(std::mem::replace(&mut self.record, earlier));
        self.roll();
        true
    }

    pub(super) fn redo(&mut self) -> bool {
        self.undone.pop().map(|record| self.record = record).is_some()
    }

    /// Who would resign: the player to move, or the person who plays the computer.
    pub(super) fn resigner(&self) -> Option<Player> {
        let turn = self.position().turn();
        [turn, !turn].into_iter().find(|&it| self.sides[it].level.is_none() && !self.is_over())
    }

    pub(super) fn resign(&mut self) -> bool {
        let Some(loser) = self.resigner() else { return false };
        self.record.finish(GameResult::Win((!loser).into()), Termination::Resignation);
        self.undone.clear();
        true
    }

    /// The same game again, with the sides swapped.
    pub(super) fn rematch(&mut self) {
        let (wins, sides) = (self.wins(), &self.sides);
        self.sides = ByPlayer::from_fn(|player| sides[!player].clone());
        self.earlier_wins = ByPlayer::from_fn(|player| wins[!player]);
        self.replace(Record::new(self.record.start()));
    }

    /// A new game. The score runs on while the players are the same.
    pub(super) fn restart(&mut self, start: Position, levels: ByPlayer<Option<Level>>) {
        let same = Player::ALL.iter().all(|&player| self.sides[player].level == levels[player]);
        self.earlier_wins = if same { self.wins() } else { ByPlayer::default() };
        for player in Player::ALL {
            self.sides[player].level = levels[player];
        }
        self.replace(Record::new(start));
    }

    /// Carries on from a record. Whoever was the computer still is.
    pub(super) fn open(&mut self, record: Record<Position>) {
        for player in Player::ALL {
            if let Some(name) = record.player(player.into()) {
                self.sides[player].name = Some(name.to_owned());
            }
        }
        self.earlier_wins = ByPlayer::default();
        self.replace(record);
    }

    fn replace(&mut self, record: Record<Position>) {
        self.record = record;
        self.undone.clear();
        self.seed = self.rng.next_u64();
        self.roll();
    }

    fn roll(&mut self) {
        if !self.is_over() {
            self.record.roll_with(|| Roll::random(&mut self.rng));
        }
    }
}
