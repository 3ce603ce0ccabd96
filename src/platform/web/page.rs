//! What the web page does for the game. The other side is `assets/web/host.js`.

use std::io;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, js_sys::Promise};

#[wasm_bindgen(js_namespace = surefootHost)]
extern "C" {
    /// Names and values in turn.
    pub fn parameters() -> Vec<String>;
    pub fn address() -> String;
    /// What follows the `#`.
    pub fn fragment() -> String;
    /// From the address, without leaving the page.
    #[wasm_bindgen(js_name = dropParameters)]
    pub fn drop_parameters(names: Vec<String>, drops_fragment: bool);
    /// In all, since the page was loaded.
    #[wasm_bindgen(js_name = secondsHidden)]
    pub fn seconds_hidden() -> f64;
    #[wasm_bindgen(js_name = siteFiles)]
    pub fn site_files() -> Vec<String>;
    #[wasm_bindgen(js_name = siteFile)]
    pub fn site_file(path: &str) -> Option<Vec<u8>>;

    /// Whether it is among the site's files. If not, the page fetches it until it has come, and then wakes the game.
    #[wasm_bindgen(js_name = hasOrFetch)]
    pub fn has_or_fetch(path: &str) -> bool;

    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys() -> Vec<String>;
    pub fn stored(key: &str) -> Option<String>;
    /// `None` removes. False where the browser refuses, and the page holds it meanwhile.
    pub fn store(key: &str, text: Option<&str>) -> bool;

    /// These two give JSON.
    #[wasm_bindgen(js_name = listFiles)]
    pub fn list_files(folder: &str) -> Promise;
    #[wasm_bindgen(js_name = measureFiles)]
    pub fn measure_files(folder: &str) -> Promise;
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(key: &str) -> Promise;
    #[wasm_bindgen(js_name = appendToFile)]
    pub fn append_to_file(key: &str, text: &str) -> Promise;
    /// `None` removes.
    #[wasm_bindgen(js_name = replaceFile)]
    pub fn replace_file(key: &str, text: Option<&str>) -> Promise;
    /// False where another tab holds the lock.
    #[wasm_bindgen(js_name = lockFile)]
    pub fn lock_file(key: &str) -> Promise;
    #[wasm_bindgen(js_name = unlockFile)]
    pub fn unlock_file(key: &str);

    /// Takes a function that runs a solver job. True where this copy of the game is only there for that.
    #[wasm_bindgen(js_name = runJobsWith)]
    pub fn run_jobs_with(run: JsValue) -> bool;
    #[wasm_bindgen(js_name = giveReport)]
    pub fn give_report(ticket: u32, report: &str);
    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(ticket: u32, job: &str);
    #[wasm_bindgen(js_name = cancelJob)]
    pub fn cancel_job(ticket: u32);
    /// A job's ticket, and what it has reported.
    #[wasm_bindgen(js_name = takeReport)]
    pub fn take_report() -> Option<Vec<String>>;

    #[wasm_bindgen(js_name = onWake)]
    pub fn on_wake(wake: JsValue);
    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(ms: Option<f64>);
    pub fn ready();
    pub fn crashed(reason: &str);
    pub fn print(block: &str);

    /// What follows `prefers-` in a media query.
    pub fn prefers(feature: &str) -> bool;
    /// The one being spoken, and any that the player has set for the next visit.
    #[wasm_bindgen(js_name = useLanguage)]
    pub fn use_language(tag: &str, chosen: Option<&str>);
    pub fn speak(count: u32, latest: &str, screen: Vec<String>);
    #[wasm_bindgen(js_name = isMac)]
    pub fn is_mac() -> bool;
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
    /// True once, after the browser has first refused to keep the storage.
    #[wasm_bindgen(js_name = takeStorageRefusal)]
    pub fn take_storage_refusal() -> bool;
    #[wasm_bindgen(js_name = hasTouch)]
    pub fn has_touch() -> bool;
    /// The background, text and accent colours, and whether the player chose them.
    #[wasm_bindgen(js_name = useColors)]
    pub fn use_colors(colors: Vec<String>, chosen: bool);
    #[wasm_bindgen(js_name = claimKeys)]
    pub fn claim_keys(keys: Vec<String>, in_dialog: bool);
    /// The zoom from a touchpad's pinch since the last call, and the point that it is about.
    #[wasm_bindgen(js_name = takePinch)]
    pub fn take_pinch() -> Option<Vec<f32>>;

    pub fn copy(text: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> Option<String>;
    #[wasm_bindgen(js_name = beginDownload)]
    pub fn begin_download(name: &str) -> Download;
    pub fn vibrate();
    /// Moves the page's focus to a hidden text box at this point, which an IME needs, or back to the canvas.
    #[wasm_bindgen(js_name = editText)]
    pub fn edit_text(is_editing: bool, x: f32, y: f32);
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(question: &str);
    /// The oldest text that waits, after its kind: `commit`, or `preedit` for text that is still being composed.
    #[wasm_bindgen(js_name = takeTypedText)]
    pub fn take_typed_text() -> Option<Vec<String>>;
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(is_folder: bool);
    /// The files of a folder that has been picked, without their bytes.
    #[wasm_bindgen(js_name = takeFolder)]
    pub fn take_folder() -> Option<Vec<PageFile>>;
    #[wasm_bindgen(js_name = takeFiles)]
    pub fn take_files() -> Vec<PageFile>;
    /// Some bytes of an opened file from `offset` on, and none at its end.
    #[wasm_bindgen(js_name = readPiece)]
    pub fn read_piece(number: u32, offset: f64) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    pub type PageFile;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &PageFile) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn size(this: &PageFile) -> f64;
    #[wasm_bindgen(method, getter)]
    pub fn number(this: &PageFile) -> u32;
    #[wasm_bindgen(method, getter)]
    pub fn modified(this: &PageFile) -> f64;
    /// `None` where it could not be read, or is larger than any that is read whole.
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &PageFile) -> Option<Vec<u8>>;

    pub type Download;
    #[wasm_bindgen(method)]
    pub fn add(this: &Download, bytes: &[u8]);
    #[wasm_bindgen(method)]
    pub fn finish(this: &Download);
}

/// The page rejects its promises with a message.
pub fn outcome(promise: Promise) -> impl Future<Output = io::Result<JsValue>> {
    let settled = JsFuture::from(promise);
    async { settled.await.map_err(|reason| io::Error::other(reason.as_string().unwrap_or_default())) }
}

/// The paths among `all` that lie in `folder`.
pub fn within(folder: &str, mut all: Vec<String>) -> Vec<String> {
    all.retain(|path| path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/')));
    all
}
