//! The network's shape, its weights as they are trained, and their file format.

use super::pattern::FEATURES;

/// The width of the pattern encoder's hidden layer.
pub const ENCODER: usize = 96;
/// The size of an encoded pattern.
pub const CODE: usize = 32;
/// The width of the accumulator. Neighbouring lanes are multiplied in pairs.
pub const LANES: usize = 128;
/// The width of a head's first layer.
pub const FIRST: usize = 32;
/// The width of a head's second layer.
pub const SECOND: usize = 32;
/// A head's outputs: the logit of the expected score, and how drawish the position is.
pub const OUTPUTS: usize = 2;
/// A board adds a row to the accumulator from slot 0 to 8, and another from 9 to 17 if required.
pub const SLOTS: usize = 18;
/// The stages of the game, each with a head of its own.
pub const STAGES: usize = 6;
/// One head for each stage under each of the two tiebreaks.
pub const HEADS: usize = 2 * STAGES;
/// A row's lanes are held within plus or minus this, to fit a byte.
pub const ROW_LIMIT: f32 = 127.0 / 128.0;
/// A head's first weights are held within plus or minus this, so that sums of four fit 16 bits.
pub const FIRST_LIMIT: f32 = 2.0;

/// The head for a position with `cells` playable cells.
#[inline]
pub fn head_index(boards_break_ties: bool, cells: u8) -> usize {
    let stage = usize::from(70u8.saturating_sub(cells) / 9).min(STAGES - 1);
    usize::from(boards_break_ties) * STAGES + stage
}

/// One matrix of weights, with a row for each input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tensor {
    /// From a pattern's features to the encoder's hidden layer.
    Features,
    /// From there to the pattern's code.
    Code,
    /// From a code to the row that it adds in this slot.
    Slot(usize),
    /// What the accumulator starts from.
    Bias,
    /// The row added when the choice of board is free.
    Free,
    /// The weights of a head's first, second or output layer: head, then layer.
    Layer(usize, usize),
    /// That layer's biases.
    LayerBias(usize, usize),
}

impl Tensor {
    /// Every tensor, in the order of the file.
    pub fn all() -> impl Iterator<Item = Self> {
        let layers = (0..HEADS).flat_map(|head| (0..3).map(move |layer| (head, layer)));
        [Self::Features, Self::Code, Self::Bias, Self::Free]
            .into_iter()
            .chain((0..SLOTS).map(Self::Slot))
            .chain(layers.flat_map(|(h, l)| [Self::Layer(h, l), Self::LayerBias(h, l)]))
    }

    /// Its rows and columns.
    pub fn shape(self) -> (usize, usize) {
        const WIDTHS: [usize; 4] = [LANES / 2, FIRST, SECOND, OUTPUTS];
        match self {
            Self::Features => (FEATURES, ENCODER),
            Self::Code => (ENCODER, CODE),
            Self::Slot(_) => (CODE, LANES),
            Self::Bias | Self::Free => (1, LANES),
            Self::Layer(_, layer) => (WIDTHS[layer], WIDTHS[layer + 1]),
            Self::LayerBias(_, layer) => (1, WIDTHS[layer + 1]),
        }
    }

    fn index(self) -> usize {
        match self {
            Self::Features => 0,
            Self::Code => 1,
            Self::Bias => 2,
            Self::Free => 3,
            Self::Slot(slot) => 4 + slot,
            Self::Layer(head, layer) => 4 + SLOTS + 2 * (3 * head + layer),
            Self::LayerBias(head, layer) => Self::Layer(head, layer).index() + 1,
        }
    }

    fn len(self) -> usize {
        self.shape().0 * self.shape().1
    }
}

/// Why bytes are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadWeights {
    /// The file starts with something else.
    #[error("it is not a Ninefold network of this version")]
    Magic,
    /// The file is cut short, or of another shape.
    #[error("it has {found} bytes, and a network has {expected}")]
    Size {
        /// The file's size.
        found: usize,
        /// The right size.
        expected: usize,
    },
    /// A weight is infinite or not a number.
    #[error("one of its weights is not a finite number")]
    NotFinite,
}

const MAGIC: &[u8] = b"9FOLDNN1";

/// A number for every weight of the network.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(Vec<Vec<f32>>);

impl Weights {
    /// All zero.
    pub fn zero() -> Self {
        Self(Tensor::all().map(|tensor| vec![0.0; tensor.len()]).collect())
    }

    /// The size of a file.
    pub fn file_size() -> usize {
        MAGIC.len() + 4 * Tensor::all().map(Tensor::len).sum::<usize>()
    }

    /// Reads a file: eight bytes of magic, then every tensor by rows, as little-endian `f32`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let body = bytes.strip_prefix(MAGIC).ok_or(BadWeights::Magic)?;
        if bytes.len() != Self::file_size() {
            return Err(BadWeights::Size { found: bytes.len(), expected: Self::file_size() });
        }
        let mut weights = Self::zero();
        for (weight, bytes) in weights.0.iter_mut().flatten().zip(body.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
            if !weight.is_finite() {
                return Err(BadWeights::NotFinite);
            }
        }
        Ok(weights)
    }

    /// The file that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = self.0.iter().flatten().flat_map(|weight| weight.to_le_bytes());
        MAGIC.iter().copied().chain(body).collect()
    }
}

impl std::ops::Index<Tensor> for Weights {
    type Output = [f32];

    fn index(&self, tensor: Tensor) -> &[f32] {
        &self.0[tensor.index()]
    }
}

impl std::ops::IndexMut<Tensor> for Weights {
    fn index_mut(&mut self, tensor: Tensor) -> &mut [f32] {
        &mut self.0[tensor.index()]
    }
}
