//! The program `gamesolve`: every command, for the games that come with the library and for rules files.

fn main() -> std::process::ExitCode {
    contestkit::run_with_files(gamesolve::all_games(), &rulesfile::FILES)
}
