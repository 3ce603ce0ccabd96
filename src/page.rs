//! What the web page does for the game. The other side is `assets/web/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = surefootHost)]
extern "C" {
    /// Names and values in turn.
    pub fn parameters() -> Vec<String>;
    pub fn address() -> String;
    #[wasm_bindgen(js_name = siteFiles)]
    pub fn site_files() -> Vec<String>;
    #[wasm_bindgen(js_name = siteFile)]
    pub fn site_file(path: &str) -> Option<Vec<u8>>;

    /// It is among the site's files once it has come, and the game is woken.
    #[wasm_bindgen(js_name = fetchSiteFile)]
    pub fn fetch_site_file(path: &str);

    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys() -> Vec<String>;
    pub fn stored(key: &str) -> Option<String>;
    /// `None` removes. False the first time that the browser refuses.
    pub fn store(key: &str, text: Option<&str>) -> bool;

    #[wasm_bindgen(js_name = storeQuietly)]
    pub fn store_quietly(key: &str, text: &str);

    #[wasm_bindgen(js_name = vaultAppend)]
    pub fn vault_append(key: &str, text: &str);
    /// `None` removes.
    #[wasm_bindgen(js_name = vaultWrite)]
    pub fn vault_write(key: &str, text: Option<&str>);
    #[wasm_bindgen(js_name = vaultRead)]
    pub fn vault_read(places: Vec<String>);
    #[wasm_bindgen(js_name = vaultAnswer)]
    pub fn vault_answer() -> Option<String>;
    /// True once, after the browser's first refusal.
    #[wasm_bindgen(js_name = vaultRefused)]
    pub fn vault_refused() -> bool;
    /// Keys and texts in turn.
    #[wasm_bindgen(js_name = vaultSaves)]
    pub fn vault_saves() -> Vec<String>;
    #[wasm_bindgen(js_name = vaultClaim)]
    pub fn vault_claim(key: Option<&str>) -> bool;

    /// Takes a function from a question to its answer. True where this copy of the game is only there for that.
    #[wasm_bindgen(js_name = answerWith)]
    pub fn answer_with(think: JsValue) -> bool;
    #[wasm_bindgen(js_name = askThinker)]
    pub fn ask_thinker(question: &str);
    #[wasm_bindgen(js_name = thinkerAnswer)]
    pub fn thinker_answer() -> Option<String>;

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
    #[wasm_bindgen(js_name = hasTouch)]
    pub fn has_touch() -> bool;
    /// The background, text and accent colours, and whether the player chose them.
    #[wasm_bindgen(js_name = useColors)]
    pub fn use_colors(colors: Vec<String>, chosen: bool);
    #[wasm_bindgen(js_name = claimKeys)]
    pub fn claim_keys(keys: Vec<String>, in_sheet: bool);
    /// The zoom from a touchpad's pinch since the last call, and the point that it is about.
    #[wasm_bindgen(js_name = takePinch)]
    pub fn take_pinch() -> Option<Vec<f32>>;

    pub fn copy(text: &str);
    pub fn download(name: &str, bytes: &[u8]);
    pub fn vibrate();
    pub fn ask(question: &str) -> Option<String>;
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<OpenedFile>;
}

#[wasm_bindgen]
extern "C" {
    pub type OpenedFile;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &OpenedFile) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn size(this: &OpenedFile) -> f64;
    /// Empty where the file is larger than any of its kind may be.
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &OpenedFile) -> Vec<u8>;
}

/// The paths among `all` that lie in `folder`.
pub fn within(folder: &str, mut all: Vec<String>) -> Vec<String> {
    all.retain(|path| path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/')));
    all
}
