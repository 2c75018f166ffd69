//! Game records: tags, and a tree of moves with comments.

mod decode;
mod error;
mod formats;
mod header;
mod lexer;
mod link;
mod movetext;
mod notation;
mod read;
mod signs;
mod spelling;
mod tags;
mod write;

pub use decode::decode;
pub use error::{BadRecord, Reading, RecordError};
pub use notation::Notation;
pub(crate) use notation::Translation;
pub use read::ReadOptions;
pub(crate) use signs::{LOST, plain};
pub use tags::Termination;

use ninefold_words::{Sentence, Worded};

use self::spelling::{Entry, Spelling};
use crate::{BadRoll, Game, GameResult, Roll, excerpt, word_error};

/// The longest record that is read, in bytes.
pub const MAX_RECORD_BYTES: usize = 1 << 20;
/// The deepest that variations may be nested in a record that is read.
pub const MAX_NESTING: usize = 100;

/// A game with its tags, variations and comments. Every move in it is legal.
///
/// The methods without a [`NodeId`] work on the main line.
///
/// ```
/// # use ninefold_rules::{Position, Record};
/// let mut record: Record<Position> = "5-5, 5-3 (51 {also good})".parse()?;
/// record.push("35".parse()?)?;
/// record.set_tag("X", "Ada");
/// assert_eq!(
///     record.to_string(),
///     "[X \"Ada\"]\n[Rules \"standard\"]\n\n1. 55 53 (1... 51 {also good}) 2. 35 *\n"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    start: G,
    tags: Vec<(String, String)>,
    /// The root first. A flat list, so that no depth of tree can overflow the stack.
    nodes: Vec<Node<G::Move>>,
    /// A result that did not come about on the board.
    declared: Option<GameResult>,
    /// Rolls that were taken back, the next to come up last.
    undone_rolls: Vec<Roll>,
}

/// A place in the tree of one [`Record`]: its start, or the position after some move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The start of any record.
    pub const ROOT: Self = Self(0);
}

/// A move with the roll that came before it. Written `53`, or `7:53` with dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ply<M> {
    /// The roll, where there are dice.
    pub roll: Option<Roll>,
    /// The move.
    pub mv: M,
}

#[derive(Clone, Debug)]
struct Node<M> {
    /// The parent and the move from it; `None` for the root.
    from: Option<(NodeId, Ply<M>)>,
    /// The main line first.
    children: Vec<NodeId>,
    /// The roll of a move that has not been played yet.
    pending: Option<Roll>,
    glyph: &'static str,
    comment: String,
}

impl<M> Node<M> {
    fn new(from: Option<(NodeId, Ply<M>)>) -> Self {
        Self { from, children: Vec::new(), pending: None, glyph: "", comment: String::new() }
    }
}

const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl<G: Game> Record<G> {
    /// A record with no moves yet.
    pub fn new(start: G) -> Self {
        let nodes = vec![Node::new(None)];
        Self { start, tags: Vec::new(), nodes, declared: None, undone_rolls: Vec::new() }
    }

    /// The position that it starts from.
    pub fn start(&self) -> G {
        self.start
    }

    /// The position at the end of the main line, with the roll that waits there.
    pub fn end(&self) -> G {
        self.position(self.last())
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Ply<G::Move>> {
        self.main_line().filter_map(|node| self.ply(node))
    }

    /// The position before each move of the main line, with its roll, and then the end.
    pub fn positions(&self) -> impl Iterator<Item = G> {
        self.main_line().scan(self.start, |position, node| {
            if let Some(ply) = self.ply(node) {
                position.play_unchecked(ply.mv);
            }
            *position = rolled(*position, self.next_roll(node));
            Some(*position)
        })
    }

    /// Adds a move to the main line. A result that was declared is forgotten.
    pub fn push(&mut self, mv: G::Move) -> Result<NodeId, G::IllegalMove> {
        self.add(self.last(), mv)
    }

    /// Takes back the last move, with the variations on it and a result that was declared.
    /// Its roll stays on the table, and later rolls come up again in
    /// [`roll_with`](Self::roll_with).
    pub fn pop(&mut self) -> Option<Ply<G::Move>> {
        let last = self.last();
        let (parent, ply) = self.nodes[last.0].from?;
        self.undone_rolls.extend(self.nodes[last.0].pending);
        self.nodes[parent.0].children.clear();
        self.nodes[parent.0].pending = ply.roll;
        self.reopen();
        Some(ply)
    }

    /// Sets the dice for the next move of the main line.
    pub fn roll(&mut self, roll: Roll) -> Result<(), BadRoll> {
        self.roll_at(self.last(), roll)?;
        self.undone_rolls.pop();
        Ok(())
    }

    /// If the main line awaits a roll, makes it: the one that was taken back, or a `fresh` one.
    pub fn roll_with(&mut self, fresh: impl FnOnce() -> Roll) {
        if self.end().awaits_roll() {
            let last = self.last();
            self.nodes[last.0].pending = Some(self.undone_rolls.pop().unwrap_or_else(fresh));
        }
    }

    /// The root, and then the node after each move of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(NodeId::ROOT), |&node| self.children(node).first().copied())
    }

    /// The node at the end of the main line.
    pub fn last(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// The node before `node`.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].from.map(|(parent, _)| parent)
    }

    /// The nodes after `node`: the one that continues its line, then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// The move that leads to `node`.
    pub fn ply(&self, node: NodeId) -> Option<Ply<G::Move>> {
        self.nodes[node.0].from.map(|(_, ply)| ply)
    }

    /// The position at `node`, with the roll that follows there. It is replayed from the start.
    pub fn position(&self, node: NodeId) -> G {
        rolled(self.before_roll(node), self.next_roll(node))
    }

    fn before_roll(&self, node: NodeId) -> G {
        let path = std::iter::successors(Some(node), |&node| self.parent(node));
        let plies: Vec<_> = path.filter_map(|node| self.ply(node)).collect();
        plies.iter().rfold(self.start, |position, ply| ply.played_on(position))
    }

    /// Plays `mv` at `node`. It continues the line if nothing does yet, and is a variation if
    /// something does. A move that is there already is found, not added again.
    pub fn add(&mut self, node: NodeId, mv: G::Move) -> Result<NodeId, G::IllegalMove> {
        let position = self.position(node);
        position.check(mv)?;
        let ply = Ply { roll: position.rolled(), mv };
        if node == self.last() {
            self.reopen();
        }
        let known = self.children(node).iter().copied().find(|&it| self.ply(it) == Some(ply));
        Ok(known.unwrap_or_else(|| self.attach(node, ply)))
    }

    /// Adds a line of its own at `node`, as a variation in a text does: even where its first move
    /// is there already, and with its own rolls. Each word is like `53`, `7:53` or `7:`. Returns
    /// the node after each move; a word that is refused leaves the moves before it in place.
    pub fn add_line<'a>(
        &mut self,
        node: NodeId,
        words: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<NodeId>, RecordError> {
        Ok(self.add_line_worded(node, words)?)
    }

    /// As [`add_line`](Self::add_line), with an error for any language.
    pub fn add_line_worded<'a>(
        &mut self,
        mut node: NodeId,
        words: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<NodeId>, BadRecord> {
        let (mut position, mut line) = (self.before_roll(node), Vec::new());
        for word in words {
            let number = line.len() + 1;
            let refuse = |reason| BadRecord::Move { line: 1, number, text: excerpt(word), reason };
            let mut entry = Spelling::OURS.read::<G>(word).map_err(refuse)?;
            // A move that gives no roll is played with the one that is there.
            entry.roll = entry.roll.or(position.rolled()).or(self.next_roll(node));
            if let Some(next) = self.take_entry(node, &mut position, &entry).map_err(refuse)? {
                line.push(next);
                node = next;
            }
        }
        Ok(line)
    }

    /// Makes `entry` at `node`, where `position` stands. Gives the node after its move, if it has one.
    fn take_entry(
        &mut self,
        node: NodeId,
        position: &mut G,
        entry: &Entry<'_, G::Move>,
    ) -> Result<Option<NodeId>, Sentence> {
        if let Some(roll) = entry.roll.filter(|&roll| position.rolled() != Some(roll)) {
            position.try_roll(roll).map_err(|error| error.sentence())?;
            self.nodes[node.0].pending = Some(roll);
        }
        let Some(mv) = entry.mv else { return Ok(None) };
        let ply = Ply { roll: position.rolled(), mv };
        position.try_play(mv).map_err(|error| word_error(&error))?;
        let next = self.attach(node, ply);
        self.set_glyph(next, entry.glyph);
        Ok(Some(next))
    }

    /// Sets the dice for the next move at `node`.
    pub fn roll_at(&mut self, node: NodeId, roll: Roll) -> Result<(), BadRoll> {
        self.position(node).try_roll(roll)?;
        self.nodes[node.0].pending = Some(roll);
        Ok(())
    }

    /// The comment after the move to `node`, or before the first move for the root.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.nodes[node.0].comment
    }

    /// Replaces the comment at `node`.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.nodes[node.0].comment = comment.trim().replace("\r\n", "\n").replace('\r', "\n");
    }

    /// The judgement of the move to `node`: `!`, `?`, `!!`, `??`, `!?`, `?!` or nothing.
    pub fn glyph(&self, node: NodeId) -> &'static str {
        self.nodes[node.0].glyph
    }

    /// Replaces the [`glyph`](Self::glyph) at `node`. Any other text removes it.
    pub fn set_glyph(&mut self, node: NodeId, glyph: &str) {
        self.nodes[node.0].glyph = GLYPHS.into_iter().find(|&it| it == glyph).unwrap_or_default();
    }

    fn next_roll(&self, node: NodeId) -> Option<Roll> {
        match self.children(node).first() {
            Some(&child) => self.ply(child)?.roll,
            None => self.nodes[node.0].pending,
        }
    }

    fn attach(&mut self, parent: NodeId, ply: Ply<G::Move>) -> NodeId {
        let node = NodeId(self.nodes.len());
        self.nodes.push(Node::new(Some((parent, ply))));
        self.nodes[parent.0].children.push(node);
        node
    }
}

impl<M: Copy> Ply<M> {
    /// `position` after this roll and move, which must be legal there.
    pub fn played_on<G: Game<Move = M>>(self, position: G) -> G {
        rolled(position, self.roll).after(self.mv)
    }
}

fn rolled<G: Game>(mut position: G, roll: Option<Roll>) -> G {
    if let Some(roll) = roll {
        position.roll_unchecked(roll);
    }
    position
}
