//! The files of games in a browser: IndexedDB, by way of `assets/web/database.js`.

use std::io;

use wasm_bindgen::JsValue;

use super::Store;
use crate::platform::{
    storage::{Backend, Write},
    web::page::{self, outcome},
};

#[derive(Clone)]
pub struct GameFiles;

pub struct Lock(String);

impl Drop for Lock {
    fn drop(&mut self) {
        page::unlock_file(&self.0);
    }
}

impl GameFiles {
    pub fn new(_: &Store) -> Self {
        Self
    }
}

fn from_json<T: serde::de::DeserializeOwned>(json: JsValue) -> io::Result<T> {
    Ok(serde_json::from_str(&json.as_string().unwrap_or_default())?)
}

impl Backend for GameFiles {
    type Lock = Lock;

    async fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        from_json(outcome(page::list_files(folder)).await?)
    }

    async fn sizes(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        from_json(outcome(page::measure_files(folder)).await?)
    }

    fn read(&self, key: &str) -> impl Future<Output = io::Result<String>> {
        let text = outcome(page::read_file(key));
        async { Ok(text.await?.as_string().unwrap_or_default()) }
    }

    async fn write(&self, write: &Write) -> io::Result<()> {
        let done = match write {
            Write::Append(key, text) => page::append_to_file(key, text),
            Write::Replace(key, text) => page::replace_file(key, Some(text)),
            Write::Remove(key) => page::replace_file(key, None),
            Write::Rename(from, to) => {
                outcome(page::replace_file(to, Some(&self.read(from).await?))).await?;
                page::replace_file(from, None)
            }
        };
        outcome(done).await.map(drop)
    }

    async fn lock(&self, key: &str) -> Option<Lock> {
        let is_taken = outcome(page::lock_file(key)).await.is_ok_and(|is_ours| is_ours.is_falsy());
        (!is_taken).then(|| Lock(key.into()))
    }
}
