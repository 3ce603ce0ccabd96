//! Where a complaint goes: to the terminal, or for a game that was started by a double click, into a box.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Gives a Windows program the console of its caller, if that has one. Redirected streams stay as they are.
pub fn join_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: It takes no pointer, and where there is no such console it does nothing.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Whether anybody would see what is written to standard error.
pub fn is_watched() -> bool {
    cfg_select! {
        windows => !std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null(),
        // The Finder names the app that it starts, and a terminal names itself.
        target_os = "macos" => std::env::var_os("__CFBundleIdentifier").is_none_or(|id| id != "game.surefoot"),
        _ => true,
    }
}

pub fn complain(complaint: impl Display) {
    _ = writeln!(io::stderr(), "{complaint}");
    #[cfg(feature = "game")]
    if !is_watched() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(crate::logic::message::say!("title")).set_description(complaint.to_string()).show();
    }
}
