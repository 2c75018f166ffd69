use ninefold_rules::Square;
use rand::{Rng, SeedableRng};

use super::simd::Instructions;
use super::weights::{BadWeights, HEADS, Tensor, Weights};
use super::{Network, PATTERNS, Pattern};
use crate::job::Random;

/// The shipped weights, and wild ones that drive every layer to its limits.
fn networks() -> [Weights; 2] {
    let mut rng = Random::seed_from_u64(1);
    let mut wild = Weights::zero();
    Tensor::all().for_each(|tensor| wild[tensor].fill_with(|| rng.random_range(-3.0..3.0)));
    [Weights::embedded(), wild]
}

#[test]
fn every_instruction_set_gives_the_same_outputs() {
    for weights in networks() {
        let outputs = |instructions: Instructions| -> Vec<_> {
            let network = Network::with_instructions(&weights, instructions);
            let mut rng = Random::seed_from_u64(2);
            let sample = |_| {
                let boards = [(); 9].map(|()| Pattern::from_index(rng.random_range(0..PATTERNS)));
                let required = Square::from_index(rng.random_range(0..10));
                network.outputs(&boards, required, rng.random_range(0..HEADS))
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
fn weights_survive_their_file_and_damage_is_named() {
    let bytes = Weights::embedded().to_bytes();
    assert!(bytes.len() < 4_000_000);
    assert_eq!(Weights::from_bytes(&bytes), Ok(Weights::embedded()));
    assert_eq!(Weights::from_bytes(&bytes[1..]), Err(BadWeights::Magic));
    assert_eq!(
        Weights::from_bytes(&bytes[..99]),
        Err(BadWeights::Size { found: 99, expected: bytes.len() })
    );
    let spoiled = [&bytes[..bytes.len() - 4], &f32::NAN.to_le_bytes()].concat();
    assert_eq!(Weights::from_bytes(&spoiled), Err(BadWeights::NotFinite));
}
