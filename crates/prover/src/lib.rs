//! Long proofs of any game for two without dice, and the checker of their certificates.
//!
//! A [`Proof`] lives in a folder. It splits its position into jobs, which [`run_job`] answers one
//! by one, in any order and on any machine. Their strategies are joined into a certificate, and
//! only [`check`] says that something is proven.
//!
//! ```
//! use ninefold_engine::{Stop, Verdict};
//! use ninefold_prover::{Proof, check};
//! use ninefold_rules::{Classic, Game, NoRules};
//!
//! let folder = tempfile::tempdir()?;
//! let mut proof = Proof::open(folder.path(), &Classic::start(NoRules), 100_000)?;
//! let certificate = proof.run(1, &Stop::new(), &mut |_| {})?;
//! let checked = check(&mut std::fs::read(certificate)?.as_slice())?;
//! assert_eq!(checked.verdict, Verdict::Draw);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod certificate;
mod check;
mod error;
mod estimate;
mod folder;
mod games;
mod job;
mod plan;
mod proof;

pub use check::{Checked, Flaw, check};
pub use error::ProofError;
pub use estimate::Estimate;
#[doc(hidden)]
pub use games::quiet_moves;
pub use job::run_job;
pub use proof::{Progress, Proof};
