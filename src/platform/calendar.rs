//! The date and the time of day. No reading of a clock, stored or live, is out of range here.

use chrono::{DateTime, Local, NaiveDate};

/// The years 1 to 9999, less a day at each end for time zones.
const RANGE_MS: [i64; 2] = [-62_135_510_400_000, 253_402_214_400_000];

/// In milliseconds since 1970, and negative before.
pub fn now_ms() -> i64 {
    cfg_select! {
        target_family = "wasm" => chrono::Utc::now().timestamp_millis(),
        // chrono's own reading panics before 1970.
        _ => ms_since_1970(std::time::SystemTime::now()),
    }
}

#[cfg(not(target_family = "wasm"))]
fn ms_since_1970(time: std::time::SystemTime) -> i64 {
    match time.duration_since(std::time::UNIX_EPOCH) {
        Ok(after) => after.as_millis() as i64,
        Err(before) => -(before.duration().as_millis() as i64),
    }
}

/// In the player's time zone.
pub fn local_time(ms: i64) -> DateTime<Local> {
    DateTime::from_timestamp_millis(ms.clamp(RANGE_MS[0], RANGE_MS[1])).unwrap_or_default().into()
}

#[cfg(test)]
thread_local! {
    /// Stands for today, in a test of what shows the date.
    pub static FIXED_DAY: std::cell::Cell<Option<NaiveDate>> = const { std::cell::Cell::new(None) };
}

/// The daily board changes at the player's own midnight.
pub fn today() -> NaiveDate {
    #[cfg(test)]
    if let Some(day) = FIXED_DAY.get() {
        return day;
    }
    local_time(now_ms()).date_naive()
}

/// To the minute, in the player's time zone.
pub fn day_and_time(ms: i64) -> String {
    local_time(ms).naive_local().to_string().chars().take("2000-01-01 00:00".len()).collect()
}

#[cfg(test)]
mod tests {
    use chrono::Datelike;

    use super::*;

    #[test]
    fn any_time_has_a_date() {
        let before = ms_since_1970(std::time::UNIX_EPOCH - std::time::Duration::from_secs(200 * 86_400));
        assert_eq!([i64::MIN, before, i64::MAX].map(|ms| local_time(ms).year()), [1, 1969, 9999]);
    }
}
