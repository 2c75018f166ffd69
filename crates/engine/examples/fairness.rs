//! Writes the figures of the "Who wins?" page: each preset's games of the engine against itself.
//!
//!     cargo run --release -p ninefold-engine --example fairness -- GAMES NODES FILE

use std::error::Error;

use ninefold_engine::{Engine, Options, Stop};
use ninefold_rules::{Game, Position, RuleSet};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, games, nodes, file] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the games of each preset, the nodes for a move, and the file".into());
    };
    let mut engine = Engine::new(Options { hash_mb: 4, ..Options::default() })?;
    let mut lines = Vec::new();
    // The result of `original` is proven.
    for preset in RuleSet::PRESETS.into_iter().filter(|preset| preset.name != "original") {
        let (start, mut tally) = (Position::start(preset.name.parse()?), [0; 3]);
        for seed in 0..games.parse()? {
            let result = engine.play_itself(&start, nodes.parse()?, seed, &Stop::new())?;
            tally[result.and_then(|it| it.winner()).map_or(2, |seat| seat.index())] += 1;
        }
        let ([x, o, draws], name) = (tally, preset.name);
        lines.push(format!(r#"    "{name}": {{ "x": {x}, "o": {o}, "draws": {draws} }}"#));
        eprintln!("{name} {tally:?}");
    }
    let command = "cargo run --release -p ninefold-engine --example fairness --";
    let text = format!(
        "{{\n  \"command\": \"{command} {games} {nodes} web/who-wins/figures.json\",\n  \
         \"nodes\": {nodes},\n  \"presets\": {{\n{}\n  }}\n}}\n",
        lines.join(",\n")
    );
    Ok(std::fs::write(file, text)?)
}
