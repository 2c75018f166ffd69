//! `ninefold count`.

/// Not available
#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> anyhow::Result<()> {
    anyhow::bail!("`count` is not available in this build")
}
