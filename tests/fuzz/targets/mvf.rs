#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| surefoot::fuzz::run("mvf", bytes));
