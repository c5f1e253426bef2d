//! The program `gamesolve`: every command, for the games that come with the library.

fn main() -> std::process::ExitCode {
    contestkit::run(gamesolve::all_games())
}
