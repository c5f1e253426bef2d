//! The playground of all of gamesolve's games. `cargo xtask playground` runs this.

fn main() -> std::process::ExitCode {
    playground::run(gamesolve::all_games())
}
