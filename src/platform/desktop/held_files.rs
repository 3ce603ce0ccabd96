//! Windows refuses a file while another program, such as a virus scanner or another window, holds it for a moment.

use std::{io, thread, time::Duration};

/// The waits between tries. They add up to about half a second.
const WAITS_MS: [u64; 8] = [2, 4, 8, 16, 32, 64, 128, 256];
/// Windows' "access denied", "sharing violation" and "lock violation".
const HELD: [i32; 3] = [5, 32, 33];

/// Does `work`, and on Windows does it again for a while if its file is held.
pub(super) fn retry_while_held<T>(work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(if cfg!(windows) { &WAITS_MS } else { &[] }, work)
}

fn retry<T>(waits_ms: &[u64], mut work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for &wait in waits_ms {
        match work() {
            Err(error) if error.raw_os_error().is_some_and(|code| HELD.contains(&code)) => {
                thread::sleep(Duration::from_millis(wait))
            }
            outcome => return outcome,
        }
    }
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_rename_is_tried_again_only_while_its_file_may_be_held() {
        const DISK_FULL: i32 = 112;
        for (refusals, wanted) in [(&[5, 32, 33][..], (true, 4)), (&[32; 9], (false, 4)), (&[DISK_FULL], (false, 1))] {
            let mut tries = 0;
            let renamed = retry(&[0; 3], || {
                tries += 1;
                refusals.get(tries - 1).map_or(Ok(()), |&code| Err(io::Error::from_raw_os_error(code)))
            });
            assert_eq!((renamed.is_ok(), tries), wanted);
        }
    }
}
