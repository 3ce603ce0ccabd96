//! The site's `assets` folder, which the page has fetched before the game starts.

use std::io;

use crate::platform::web::page;

pub fn locate(path: &str) -> String {
    format!("assets/{path}")
}

pub fn read(path: &str) -> io::Result<Vec<u8>> {
    Ok(page::site_file(path).ok_or(io::ErrorKind::NotFound)?)
}

pub fn list(folder: &str) -> Vec<String> {
    page::within(folder, page::site_files())
}

pub fn read_within(folder: &str, file: &str) -> io::Result<Vec<u8>> {
    read(&format!("{folder}/{file}"))
}
