use ninefold_rules::{Game, Player, Position, RuleSet, Square};
use rand::{Rng, SeedableRng};

use super::simd::Instructions;
use super::weights::{Tensor, Weights};
use super::{BadWeights, Embedded, Inputs, Network, PATTERNS, Pattern, Precision};
use crate::job::Random;

/// Weights that drive every layer to its limits.
fn wild(rules: &str) -> Weights {
    let mut rng = Random::seed_from_u64(1);
    let mut wild = Weights::zero(rules.parse().unwrap());
    for tensor in wild.shape().tensors() {
        wild[tensor].fill_with(|| rng.random_range(-3.0..3.0));
    }
    wild
}

#[test]
fn every_instruction_set_gives_the_same_outputs() {
    for weights in [Embedded::MAIN.weights(), wild("free-moves")] {
        let shape = weights.shape();
        let outputs = |instructions: Instructions| -> Vec<_> {
            let network = Network::with_instructions(&weights, instructions);
            let mut rng = Random::seed_from_u64(2);
            let sample = |_| {
                let inputs = Inputs {
                    boards: [(); 9].map(|()| Pattern::from_index(rng.random_range(0..PATTERNS))),
                    required: Square::from_index(rng.random_range(0..10)),
                    tally: (shape.tallies > 0).then(|| rng.random_range(0..shape.tallies as u8)),
                    head: rng.random_range(0..shape.heads as u8),
                };
                (network.score(&inputs), network.drawishness(&inputs).to_bits())
            };
            (0..5000).map(sample).collect()
        };
        let mut sets = Instructions::available();
        let first = outputs(sets.next().unwrap());
        assert!(first.iter().any(|outputs| *outputs != first[0]));
        for set in sets {
            assert!(outputs(set) == first, "{} differs", set.name());
        }
    }
}

#[test]
fn weights_survive_their_file_with_their_rules() {
    let weights = wild("original,free=1");
    assert_eq!(Weights::from_bytes(&weights.to_bytes(Precision::Exact)).as_ref(), Ok(&weights));
    let bytes = weights.to_bytes(Precision::Compact);
    assert!(bytes.starts_with(b"9FOLDNN2 won=stay,free=1 114-96-32-128+17-6x32-32 i16\n"));
    let compact = Weights::from_bytes(&bytes).unwrap();
    let mut pairs = compact[Tensor::Code].iter().zip(&weights[Tensor::Code]);
    assert!(pairs.all(|(rounded, exact)| (rounded - exact).abs() < 0.0002));
}

#[test]
fn a_file_of_the_first_version_is_the_main_network() {
    let numbers = (0..124_696).flat_map(|index| (index as f32).to_le_bytes());
    let bytes: Vec<u8> = b"9FOLDNN1".iter().copied().chain(numbers).collect();
    let weights = Weights::from_bytes(&bytes).unwrap();
    assert_eq!(weights.rules(), RuleSet::STANDARD);
    assert_eq!(weights[Tensor::Slot(0)][0], 12_544.0);
    assert_eq!(weights[Tensor::LayerBias(11, 2)], [124_694.0, 124_695.0]);
}

#[test]
fn damage_to_a_file_is_named() {
    let bytes = Embedded::MAIN.weights().to_bytes(Precision::Exact);
    assert_eq!(Weights::from_bytes(&bytes[1..]), Err(BadWeights::Magic));
    assert_eq!(
        Weights::from_bytes(&bytes[..99]),
        Err(BadWeights::Size { found: 99, expected: bytes.len() })
    );
    let spoiled = [&bytes[..bytes.len() - 4], &f32::NAN.to_le_bytes()].concat();
    assert_eq!(Weights::from_bytes(&spoiled), Err(BadWeights::NotFinite));
    let error = |header: &str| Weights::from_bytes(header.as_bytes()).unwrap_err().to_string();
    assert!(error("9FOLDNN2 chess 1 i16\n").contains("there is no preset `chess`"));
    assert!(error("9FOLDNN2 both 1-2 i16\n").starts_with("its shape is `1-2`"));
}

#[test]
fn a_network_is_told_what_its_rules_turn_on() {
    let inputs = |rules: &str, text: &str| {
        let position = Position::from_text(rules.parse().unwrap(), text).unwrap();
        assert_eq!(position.turn(), Player::X);
        Inputs::of(&position, position.rules())
    };
    let with_first = |board: &str| format!("{board}{} X -", "/.........".repeat(8));
    let alike = |rules: &str, one: &str, other: &str| {
        inputs(rules, &with_first(one)) == inputs(rules, &with_first(other))
    };
    assert!(
        alike("both", "XXX......", "XXXO.....") && !alike("original", "XXX......", "XXXO.....")
    );
    assert!(
        alike("original", "XXXXXX...", "XXXOXO...")
            && !alike("most-lines", "XXXXXX...", "XXXOXO...")
    );
    assert_eq!(inputs("most-lines", &with_first("XXXXXX...")).tally, Some(10));
    assert_eq!(inputs("free=1", &with_first(".........")).tally, Some(4));
}
