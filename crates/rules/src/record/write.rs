//! A record as text.

use std::fmt;

use super::{NodeId, Ply, Record};
use crate::{Game, GameKind, GameResult, Seat};

const LINE_WIDTH: usize = 80;

impl<M: fmt::Display> fmt::Display for Ply<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.roll {
            Some(roll) => f.pad(&format!("{roll}:{}", self.mv)),
            None => self.mv.fmt(f),
        }
    }
}

impl<G: Game> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |name: &str, value: &str| writeln!(f, "[{name} \"{}\"]", escape(value, '"'));
        if G::NAME != GameKind::default().name() {
            tag("Game", G::NAME)?;
        }
        self.tags().try_for_each(|(name, value)| tag(name, value))?;
        let rules = self.start.rules();
        if !rules.to_string().is_empty() {
            tag("Rules", &rules.to_string())?;
        }
        if self.start != G::start(rules) {
            tag("Position", &self.start.to_string())?;
        }
        let result = self.result();
        if result.is_some() {
            tag("Result", GameResult::text::<G>(result))?;
        }
        let mut page = self.tree_text();
        page.word(GameResult::text::<G>(result));
        writeln!(f, "\n{}", page.text)
    }
}

/// What is left to write. A stack of these stands in for recursion.
enum Task<G> {
    /// All that follows a place.
    After(Place<G>),
    /// One move from a place, in brackets with all that follows it.
    Variation(Place<G>, NodeId),
    Close,
}

#[derive(Clone, Copy)]
struct Place<G> {
    node: NodeId,
    position: G,
    /// The number written before moves; it grows each time the first seat's turn comes round.
    round: usize,
    opens_round: bool,
}

impl<G: Game> Record<G> {
    /// The main line alone, as in `55 53 35`, with a roll that waits at the end.
    pub fn move_list(&self) -> String {
        let pending = self.nodes[self.last().0].pending.map(|roll| format!("{roll}:"));
        self.moves().map(|ply| ply.to_string()).chain(pending).collect::<Vec<_>>().join(" ")
    }

    fn tree_text(&self) -> Page {
        let mut page = Page::default();
        page.comment(self.comment(NodeId::ROOT));
        page.interrupted = true;
        let opens_round = self.start.seat() == Seat::FIRST;
        let root = Place { node: NodeId::ROOT, position: self.start, round: 1, opens_round };
        let mut tasks = vec![Task::After(root)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::After(place) => match self.children(place.node) {
                    [] => {
                        if let Some(roll) = self.nodes[place.node.0].pending {
                            page.numbered(&place, &format!("{roll}:"));
                        }
                    }
                    [main, others @ ..] => {
                        tasks.push(Task::After(self.write_move(&mut page, place, *main)));
                        tasks.extend(others.iter().rev().map(|&it| Task::Variation(place, it)));
                    }
                },
                Task::Variation(place, node) => {
                    (page.opening, page.interrupted) = (true, true);
                    tasks.push(Task::Close);
                    tasks.push(Task::After(self.write_move(&mut page, place, node)));
                }
                Task::Close => {
                    page.text.push(')');
                    page.interrupted = true;
                }
            }
        }
        page
    }

    fn write_move(&self, page: &mut Page, from: Place<G>, node: NodeId) -> Place<G> {
        let Some(ply) = self.ply(node) else { return from };
        page.numbered(&from, &format!("{ply}{}", self.glyph(node)));
        page.comment(self.comment(node));
        let position = ply.played_on(from.position);
        let opens_round = position.seat() == Seat::FIRST && from.position.seat() != Seat::FIRST;
        Place { node, position, round: from.round + usize::from(opens_round), opens_round }
    }
}

/// Words filled into lines.
#[derive(Default)]
struct Page {
    text: String,
    line_start: usize,
    /// The next word opens a variation.
    opening: bool,
    /// The next move does not directly follow the one before it, so it gets a number.
    interrupted: bool,
}

impl Page {
    fn word(&mut self, word: &str) {
        let width = self.text.len() - self.line_start;
        if width > 0 && width + word.len() + 2 > LINE_WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if width > 0 {
            self.text.push(' ');
        }
        if std::mem::take(&mut self.opening) {
            self.text.push('(');
        }
        self.text.push_str(word);
    }

    fn numbered<G>(&mut self, place: &Place<G>, word: &str) {
        match (place.opens_round, std::mem::take(&mut self.interrupted)) {
            (true, _) => self.word(&format!("{}. {word}", place.round)),
            (false, true) => self.word(&format!("{}... {word}", place.round)),
            (false, false) => self.word(word),
        }
    }

    fn comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            self.word(&format!("{{{}}}", escape(comment, '}')));
            self.interrupted = true;
        }
    }
}

fn escape(text: &str, closer: char) -> String {
    text.replace('\\', "\\\\").replace(closer, &format!("\\{closer}"))
}
