//! `ninefold perft`.

use anyhow::Result;
use ninefold_rules::{Game, random_descent, with_game};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::input::{BadFlag, GameFlag, StartFlags};

/// The most sequences that a count may have to go through: hours of work at the least.
const MOST_SEQUENCES: f64 = 1e13;

/// Count the sequences of moves of a given length
#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many moves in each sequence
    #[arg(value_parser = clap::value_parser!(u32).range(..=1000))]
    depth: u32,
    #[command(flatten)]
    game: GameFlag,
    #[command(flatten)]
    start: StartFlags,
    /// First print the count that follows each legal move
    #[arg(long)]
    divide: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    with_game!(args.game.game, G => count(&args, args.start.position::<G>()?))
}

fn count<G: Game>(args: &Args, position: G) -> Result<()> {
    let depth = args.depth;
    anyhow::ensure!(!position.has_dice(), "perft cannot count games with dice (`move=dice`)");
    let work = estimate_work(position, depth);
    if work > MOST_SEQUENCES {
        let problem = format!("depth {depth} means about {work:.0e} sequences");
        return Err(BadFlag(format!("{problem}; the limit is {MOST_SEQUENCES:.0e}")).into());
    }
    if !args.divide || depth == 0 {
        return say!("{}", position.perft(depth));
    }
    let mut total = 0;
    for mv in position.moves() {
        let count = position.after(mv).perft(depth - 1);
        say!("{mv} {count}")?;
        total += count;
    }
    say!("{total}")
}

/// Roughly how many sequences there are of up to `depth` moves.
fn estimate_work<G: Game>(position: G, depth: u32) -> f64 {
    const SAMPLES: u32 = 200;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let sample = |_| -> f64 {
        random_descent(position, &mut rng).take(depth as usize).map(|(_, weight)| weight).sum()
    };
    (0..SAMPLES).map(sample).sum::<f64>() / f64::from(SAMPLES)
}
