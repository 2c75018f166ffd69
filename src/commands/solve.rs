//! `ninefold solve`.

/// Not available
#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> anyhow::Result<()> {
    anyhow::bail!("`solve` is not available in this build")
}
