//! `--game` on the commands that serve every game.
