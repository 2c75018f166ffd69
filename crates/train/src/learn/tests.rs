use ninefold_engine::training::weights::{Tensor, Weights};
use ninefold_engine::training::{Embedded, LOGIT, Precision};
use ninefold_rules::RuleSet;

use super::fit::{self, Fit, Lesson};
use super::model::Model;
use super::samples::{self, Sample, sigmoid};
use super::{Plan, Progress, Start, TrainError, folder, games, selfplay, train, train_for};

const MAIN: RuleSet = RuleSet::STANDARD;

fn samples(rules: RuleSet, games: usize) -> Vec<Sample> {
    let network = Embedded::for_rules(rules).unwrap().network();
    let games = selfplay::play(&network, false, games, 300, 1, |_| {});
    assert_eq!(games::decode(rules, &games::encode(&games)).as_ref(), Some(&games));
    let mut samples = Vec::new();
    games.iter().for_each(|game| samples::collect(game, &mut samples).unwrap());
    samples.sort_by_key(|sample| sample.inputs.head);
    samples
}

#[test]
fn the_engine_computes_what_was_trained() {
    for rules in ["standard", "free-moves", "go-again", "most-lines"].map(|it| it.parse().unwrap())
    {
        let embedded = Embedded::for_rules(rules).unwrap();
        let (network, weights) = (embedded.network(), embedded.weights());
        let mut samples = samples(rules, 30);
        for sample in &mut samples {
            sample.set_score(sigmoid(network.score(&sample.inputs) as f32 / LOGIT as f32));
        }
        let difference = fit::mean_error(&weights, &samples).sqrt();
        assert!(difference < 0.03, "{rules}: rounding moves the expected result by {difference}");
    }
}

#[test]
fn a_step_against_the_gradient_of_any_tensor_lowers_the_error() {
    let head = usize::from(samples(MAIN, 6).last().unwrap().inputs.head);
    let layers =
        (0..3).flat_map(|layer| [Tensor::Layer(head, layer), Tensor::LayerBias(head, layer)]);
    let shared = [
        Tensor::Features,
        Tensor::Code,
        Tensor::Slot(4),
        Tensor::Slot(9),
        Tensor::Bias,
        Tensor::Free,
    ];
    assert_gradients(MAIN, layers.chain(shared));
    assert_gradients("most-lines".parse().unwrap(), [Tensor::Features, Tensor::Tallies]);
}

fn assert_gradients(rules: RuleSet, tensors: impl IntoIterator<Item = Tensor>) {
    let (weights, samples) = (fit::random_weights(rules, 1), samples(rules, 6));
    let (mut model, mut gradient) = (Model::new(rules), Weights::zero(rules));
    let error = model.run(&weights, &samples, Some(&mut gradient));
    for tensor in tensors {
        let length = gradient[tensor].iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let mut moved = weights.clone();
        moved[tensor]
            .iter_mut()
            .zip(&gradient[tensor])
            .for_each(|(weight, slope)| *weight -= 0.01 * slope / length);
        // The gradient is that of half the squared error, and a little of the other losses.
        let fall = (error - model.run(&moved, &samples, None)) / f64::from(2.0 * 0.01 * length);
        assert!((0.5..1.1).contains(&fall), "{tensor:?}: {fall}");
    }
}

#[test]
fn a_fit_goes_on_from_its_checkpoint_as_if_it_had_not_stopped() {
    let samples = samples(MAIN, 3);
    let lesson = Lesson { samples: &samples, steps: 2, rate: 0.05, seed: 1 };
    let (mut whole, mut broken) =
        (Fit::new(fit::random_weights(MAIN, 1)), Fit::new(fit::random_weights(MAIN, 1)));
    whole.advance(&lesson, 2, |_| {});
    broken.advance(&lesson, 1, |_| {});
    let folder = tempfile::tempdir().unwrap();
    folder::write_fit(&folder.path().join("fit"), &broken).unwrap();
    let mut resumed = folder::read_fit(&folder.path().join("fit")).unwrap();
    resumed.advance(&lesson, 1, |_| {});
    assert!(resumed == whole);
    assert!(
        fit::mean_error(&whole.weights, &samples)
            < fit::mean_error(&fit::random_weights(MAIN, 1), &samples)
    );
}

#[test]
fn a_run_depends_on_its_seed_alone_and_names_a_damaged_file() {
    let root = tempfile::tempdir().unwrap();
    let plan = |name: &str, generations, threads, seed| Plan {
        folder: root.path().join(name),
        start: Start::Random,
        export: None,
        generations,
        games: 6,
        nodes: 50,
        samples: 1,
        window: 2,
        rate: 0.01,
        threads,
        seed,
    };
    let run = |plan: Plan| std::fs::read(train(&plan, |_, _: Progress| {}).unwrap()).unwrap();
    let first = run(plan("in-parts", 1, 1, 1));
    assert!(run(plan("in-parts", 2, 1, 1)) == run(plan("at-once", 2, 2, 1)));
    assert!(run(plan("other-seed", 1, 1, 2)) != first);

    let games = root.path().join("in-parts/games-002-0000.bin");
    std::fs::write(&games, [1, 9]).unwrap();
    let error = train(&plan("in-parts", 3, 1, 1), |_, _| {}).unwrap_err();
    assert!(matches!(error, TrainError::Damaged { path, .. } if path == games));
}

#[test]
fn a_folder_keeps_to_its_rules_and_one_that_names_none_is_the_main_networks() {
    let folder = tempfile::tempdir().unwrap();
    let plan = |generations| Plan {
        folder: folder.path().into(),
        start: Start::Embedded,
        export: None,
        generations,
        games: 3,
        nodes: 50,
        samples: 1,
        window: 1,
        rate: 0.01,
        threads: 1,
        seed: 1,
    };
    let exact = Embedded::MAIN.weights().to_bytes(Precision::Exact);
    let body = exact.splitn(2, |&byte| byte == b'\n').nth(1).unwrap();
    std::fs::write(folder.path().join("network-001.nnue"), [b"9FOLDNN1", body].concat()).unwrap();
    let error = train_for("both".parse().unwrap(), &plan(2), |_, _| {}).unwrap_err();
    assert!(error.to_string().ends_with("holds a run for the rules `standard`, not `both`"));
    let network = train_for(RuleSet::CODINGAME, &plan(2), |_, _| {}).unwrap();
    assert_eq!(folder::read_weights(&network).unwrap().rules(), MAIN);
}
