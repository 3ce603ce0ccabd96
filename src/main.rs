//! The game and its command line.

// A double click on Windows opens no console. A command joins that of its caller.
#![cfg_attr(feature = "game", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    surefoot::run()
}
