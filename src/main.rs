//! The game and its command line.

fn main() -> std::process::ExitCode {
    surefoot::run()
}
