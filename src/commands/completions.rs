//! `ninefold completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

/// Print a script with which a shell completes these commands
///
/// For example: ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold
#[derive(clap::Args)]
pub(crate) struct Args {
    shell: Shell,
}

pub(crate) fn run(Args { shell }: Args) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::Cli::command(), "ninefold", &mut script);
    say!("{}", String::from_utf8_lossy(&script).trim_end())
}
