//! A network's shape, and its weights as they are trained.

use ninefold_rules::RuleSet;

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
/// A row's lanes are held within plus or minus this, to fit a byte.
pub const ROW_LIMIT: f32 = 127.0 / 128.0;
/// A head's first weights are held within plus or minus this, so that sums of four fit 16 bits.
pub const FIRST_LIMIT: f32 = 2.0;

/// The head for a position with `cells` playable cells. Only the main network has heads for both
/// tiebreaks.
#[inline]
pub fn head_index(boards_break_ties: bool, cells: u8) -> usize {
    let stage = usize::from(70u8.saturating_sub(cells) / 9).min(STAGES - 1);
    usize::from(boards_break_ties) * STAGES + stage
}

/// The sizes in which networks differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The yes-or-no facts that describe a pattern.
    pub features: usize,
    /// The rows for a count that the boards do not show, such as the free moves left.
    pub tallies: usize,
    /// The heads.
    pub heads: usize,
}

impl Shape {
    const MAIN: Self = Self { features: 96, tallies: 0, heads: 2 * STAGES };
    const HOUSE: Self = Self { features: 114, tallies: 17, heads: STAGES };

    /// The shape of a network that is trained for `rules`.
    pub fn of(rules: RuleSet) -> Self {
        if rules.fits_grid() { Self::MAIN } else { Self::HOUSE }
    }

    /// Every tensor, in the order of the file.
    pub fn tensors(self) -> impl Iterator<Item = Tensor> {
        let layers = (0..self.heads).flat_map(|head| (0..3).map(move |layer| (head, layer)));
        [Tensor::Features, Tensor::Code, Tensor::Bias, Tensor::Free, Tensor::Tallies]
            .into_iter()
            .chain((0..SLOTS).map(Tensor::Slot))
            .chain(layers.flat_map(|(h, l)| [Tensor::Layer(h, l), Tensor::LayerBias(h, l)]))
    }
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
    /// The row added for each value of the tally.
    Tallies,
    /// The weights of a head's first, second or output layer: head, then layer.
    Layer(usize, usize),
    /// That layer's biases.
    LayerBias(usize, usize),
}

impl Tensor {
    /// Its rows and columns in a network of this shape.
    pub fn size(self, shape: Shape) -> (usize, usize) {
        const WIDTHS: [usize; 4] = [LANES / 2, FIRST, SECOND, OUTPUTS];
        match self {
            Self::Features => (shape.features, ENCODER),
            Self::Code => (ENCODER, CODE),
            Self::Slot(_) => (CODE, LANES),
            Self::Bias | Self::Free => (1, LANES),
            Self::Tallies => (shape.tallies, LANES),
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
            Self::Tallies => 4,
            Self::Slot(slot) => 5 + slot,
            Self::Layer(head, layer) => 5 + SLOTS + 2 * (3 * head + layer),
            Self::LayerBias(head, layer) => Self::Layer(head, layer).index() + 1,
        }
    }
}

/// A number for every weight of a network.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    rules: RuleSet,
    pub(super) tensors: Vec<Vec<f32>>,
}

impl Weights {
    /// All zero, for `rules`. The main network, which also plays CodinGame's, counts as standard.
    pub fn zero(rules: RuleSet) -> Self {
        let shape = Shape::of(rules);
        let sizes = shape.tensors().map(|tensor| tensor.size(shape));
        Self {
            rules: if rules.fits_grid() { RuleSet::STANDARD } else { rules },
            tensors: sizes.map(|(rows, columns)| vec![0.0; rows * columns]).collect(),
        }
    }

    /// The rules that they are trained for.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Their shape.
    pub fn shape(&self) -> Shape {
        Shape::of(self.rules)
    }

    /// A start for training under other `rules`: these weights as far as they go, and then zeros.
    #[must_use]
    pub fn adapted(&self, rules: RuleSet) -> Self {
        let mut adapted = Self::zero(rules);
        for (new, old) in adapted.tensors.iter_mut().zip(&self.tensors) {
            new.iter_mut().zip(old).for_each(|(new, old)| *new = *old);
        }
        adapted
    }
}

impl std::ops::Index<Tensor> for Weights {
    type Output = [f32];

    fn index(&self, tensor: Tensor) -> &[f32] {
        &self.tensors[tensor.index()]
    }
}

impl std::ops::IndexMut<Tensor> for Weights {
    fn index_mut(&mut self, tensor: Tensor) -> &mut [f32] {
        &mut self.tensors[tensor.index()]
    }
}
