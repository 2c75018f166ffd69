//! A network's file: a line that names its rules and shape, then every tensor by rows.

use ninefold_rules::{BadRules, RuleSet, excerpt};

use super::weights::{CODE, ENCODER, FIRST, LANES, SECOND, Shape, Weights};

/// Starts a file with no more of a header: the main network, in [`Precision::Exact`].
const BARE_MAGIC: &[u8] = b"9FOLDNN1";
const MAGIC: &str = "9FOLDNN2";
/// The whole number that stands for a weight of one in [`Precision::Compact`].
const COMPACT_ONE: f32 = 4096.0;

/// How a file holds its weights. Both are little-endian.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// As `f32`, for training.
    Exact,
    /// As `i16`, which is finer than play needs.
    Compact,
}

impl Precision {
    fn name(self) -> &'static str {
        match self {
            Self::Exact => "f32",
            Self::Compact => "i16",
        }
    }

    fn bytes(self) -> usize {
        match self {
            Self::Exact => 4,
            Self::Compact => 2,
        }
    }
}

/// Why bytes are not a network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum BadWeights {
    #[error("it is not a Ninefold network of this version")]
    Magic,
    #[error("its rules cannot be read: {0}")]
    Rules(#[from] BadRules),
    #[error("its shape is `{found}`, and this version plays `{expected}`")]
    Shape { found: String, expected: String },
    #[error("it has {found} bytes, and a network has {expected}")]
    Size { found: usize, expected: usize },
    #[error("one of its weights is not a finite number")]
    NotFinite,
}

impl Weights {
    /// Reads a file of either version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let (rules, precision, body) = match bytes.strip_prefix(BARE_MAGIC) {
            Some(body) => (RuleSet::STANDARD, Precision::Exact, body),
            None => read_header(bytes)?,
        };
        let mut weights = Self::zero(rules);
        let size = precision.bytes() * weights.tensors.iter().map(Vec::len).sum::<usize>();
        if body.len() != size {
            let expected = bytes.len() - body.len() + size;
            return Err(BadWeights::Size { found: bytes.len(), expected });
        }
        let numbers = body.chunks_exact(precision.bytes());
        for (weight, number) in weights.tensors.iter_mut().flatten().zip(numbers) {
            *weight = match *number {
                [a, b, c, d] => f32::from_le_bytes([a, b, c, d]),
                _ => f32::from(i16::from_le_bytes([number[0], number[1]])) / COMPACT_ONE,
            };
            if !weight.is_finite() {
                return Err(BadWeights::NotFinite);
            }
        }
        Ok(weights)
    }

    /// The file that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self, precision: Precision) -> Vec<u8> {
        let (rules, shape) = (self.rules(), shape_text(self.shape()));
        let mut bytes = format!("{MAGIC} {rules} {shape} {}\n", precision.name()).into_bytes();
        for weight in self.tensors.iter().flatten() {
            match precision {
                Precision::Exact => bytes.extend(weight.to_le_bytes()),
                Precision::Compact => {
                    bytes.extend(((weight * COMPACT_ONE).round() as i16).to_le_bytes());
                }
            }
        }
        bytes
    }
}

fn shape_text(Shape { features, tallies, heads }: Shape) -> String {
    format!("{features}-{ENCODER}-{CODE}-{LANES}+{tallies}-{heads}x{FIRST}-{SECOND}")
}

/// The rules and precision that a file names, and the rest of it.
fn read_header(bytes: &[u8]) -> Result<(RuleSet, Precision, &[u8]), BadWeights> {
    let end = bytes.iter().take(200).position(|&byte| byte == b'\n').ok_or(BadWeights::Magic)?;
    let header = String::from_utf8_lossy(&bytes[..end]);
    let [MAGIC, rules, shape, precision] = header.split(' ').collect::<Vec<_>>()[..] else {
        return Err(BadWeights::Magic);
    };
    let rules = rules.parse()?;
    let expected = shape_text(Shape::of(rules));
    if shape != expected {
        return Err(BadWeights::Shape { found: excerpt(shape), expected });
    }
    let mut known = [Precision::Exact, Precision::Compact].into_iter();
    let precision = known.find(|it| it.name() == precision).ok_or(BadWeights::Magic)?;
    Ok((rules, precision, &bytes[end + 1..]))
}
