//! One job: a question about one position, in a file of its own, and its answer in another.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ninefold_engine::Stop;
use ninefold_rules::{GameKind, with_game};

use crate::ProofError;
use crate::certificate::position_lines;
use crate::check::Goal;
use crate::folder::{digest, write_whole};
use crate::games::Provable;

const TITLE: &str = "ninefold job 1";
/// No job, and no line of a result, has more bytes.
const LONGEST: u64 = 1 << 16;

/// Whether the player to move reaches the goal. The finding depends on nothing else but the
/// program's version.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Job<G> {
    pub(crate) goal: Goal,
    pub(crate) position: G,
    /// The nodes after which it splits its position instead.
    pub(crate) effort: u64,
}

/// What a job finds. `S` stands for the strategy: its bytes, or their digest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding<M, S = Vec<u8>> {
    Proven(S),
    Refuted,
    /// Too large for one job. These are all the moves that may reach the goal, the best first,
    /// each with a guess at the nodes that it needs. Without a guess that is zero.
    Split(Vec<(M, f64)>),
}

/// A result file, but for the strategy.
#[derive(Clone, Debug)]
pub(crate) struct Answer<M> {
    pub(crate) finding: Finding<M, u128>,
    pub(crate) nodes: u64,
    pub(crate) time: Duration,
}

impl<G: Provable> Job<G> {
    /// Its file's text, which also opens its result.
    pub(crate) fn text(&self) -> String {
        let Self { goal, position, effort } = self;
        format!("{TITLE}\n{}goal {}\neffort {effort}\n", position_lines(position), goal.name())
    }

    fn from_text(text: &str) -> Option<Self> {
        let rules = field(text, "rules")?.parse().ok()?;
        let position = G::from_text(rules, field(text, "position")?).ok()?;
        let goal = Goal::from_name(field(text, "goal")?)?;
        let is_open = position.result().is_none() && !position.wins_at_once();
        let is_for_two = position.players() == 2 && !position.has_dice();
        let job = Self { goal, position, effort: field(text, "effort")?.parse().ok()? };
        (is_open && is_for_two && position.seat() == goal.seat).then_some(job)
    }

    /// Answers it, and writes the `result` file.
    pub(crate) fn run(&self, result: &Path, stop: &Stop) -> Result<(), ProofError> {
        let (start, mut nodes) = (Instant::now(), 0);
        let finding = G::attempt(self, &mut nodes, stop);
        if stop.is_stopped() {
            return Err(ProofError::Stopped);
        }
        let mut text =
            format!("{}nodes {nodes}\nms {}\n", self.text(), start.elapsed().as_millis());
        let mut strategy = Vec::new();
        match finding {
            Finding::Proven(bytes) => {
                let _ = write!(text, "proven {} {}", bytes.len(), digest(&bytes));
                strategy = bytes;
            }
            Finding::Refuted => text += "refuted",
            Finding::Split(moves) => {
                text += "split";
                text.extend(moves.iter().map(|(mv, guess)| format!(" {mv}={guess:.0}")));
            }
        }
        write_whole(result, |file| {
            writeln!(file, "{text}").and_then(|()| file.write_all(&strategy))
        })
    }

    /// Reads a `result` file up to its strategy. One that is cut short, or is not this job's,
    /// counts as missing.
    pub(crate) fn read(&self, result: &Path) -> Result<Option<Opened<G::Move>>, ProofError> {
        let read = || -> io::Result<_> {
            let file = File::open(result)?;
            let (length, mut file) = (file.metadata()?.len(), BufReader::new(file));
            let mut head = Vec::new();
            for _ in 0..self.text().lines().count() + 3 {
                file.by_ref().take(LONGEST).read_until(b'\n', &mut head)?;
            }
            let rest = length.saturating_sub(head.len() as u64);
            Ok(self.answer(&String::from_utf8_lossy(&head), rest).map(|answer| (answer, file)))
        };
        match read() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map_err(ProofError::at(result)),
        }
    }

    /// The strategy in a `result` file.
    pub(crate) fn strategy(&self, result: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if let Some((answer, mut file)) = self.read(result).map_err(io::Error::other)? {
            file.read_to_end(&mut bytes)?;
            if answer.finding == Finding::Proven(digest(&bytes)) {
                return Ok(bytes);
            }
        }
        Err(io::Error::other(format!("{} is damaged; delete it and run again", result.display())))
    }

    fn answer(&self, head: &str, rest: u64) -> Option<Answer<G::Move>> {
        let text = head.strip_prefix(&self.text())?.strip_suffix('\n')?;
        let mut words = text.lines().nth(2)?.split(' ');
        let candidate = |word: &str| {
            let (mv, guess) = word.split_once('=')?;
            let mv = mv.parse().ok().filter(|&mv| self.position.check(mv).is_ok())?;
            Some((mv, guess.parse().ok()?))
        };
        let finding = match words.next()? {
            "proven" if words.next()?.parse() == Ok(rest) => {
                Finding::Proven(words.next()?.parse().ok()?)
            }
            "refuted" => Finding::Refuted,
            "split" => Finding::Split(words.map(candidate).collect::<Option<_>>()?),
            _ => return None,
        };
        let time = Duration::from_millis(field(text, "ms")?.parse().ok()?);
        Some(Answer { finding, nodes: field(text, "nodes")?.parse().ok()?, time })
    }
}

/// An answer, and its file from the strategy on.
pub(crate) type Opened<M> = (Answer<M>, BufReader<File>);

/// The rest of the line that starts with `name`.
fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
}

/// Answers the job in a file, and gives the path of the result, which it writes beside it.
pub fn run_job(file: &Path, stop: &Stop) -> Result<PathBuf, ProofError> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|file| file.take(LONGEST).read_to_end(&mut bytes));
    read.map_err(ProofError::at(file))?;
    let text = String::from_utf8_lossy(&bytes);
    let unreadable = || ProofError::Unreadable(file.to_owned(), "job");
    let game = field(&text, "game").filter(|_| text.lines().next() == Some(TITLE));
    let game: GameKind = game.and_then(|name| name.parse().ok()).ok_or_else(unreadable)?;
    let result = file.with_extension("result");
    with_game!(game, G => Job::<G>::from_text(&text).ok_or_else(unreadable)?.run(&result, stop))?;
    Ok(result)
}
