//! The best time for each preset.

use serde::{Deserialize, Serialize};

use super::document::Stored;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(transparent)]
pub struct BestTimes(Vec<Best>);

/// The rules are part of the key, so that an edited preset does not inherit its old self's time.
#[derive(Clone, Debug, Deserialize, Serialize)]
struct Best {
    preset: String,
    rules: String,
    time_ms: u64,
}

impl Stored for BestTimes {
    const KEY: &str = "times.ron";
    const VERSION: u32 = 1;
}

impl BestTimes {
    pub fn best(&self, preset: &str, rules: &str) -> Option<u64> {
        self.find(preset, rules).map(|index| self.0[index].time_ms)
    }

    pub fn offer(&mut self, preset: &str, rules: &str, time_ms: u64) {
        match self.find(preset, rules) {
            Some(index) => self.0[index].time_ms = self.0[index].time_ms.min(time_ms),
            None => self.0.push(Best { preset: preset.into(), rules: rules.into(), time_ms }),
        }
    }

    fn find(&self, preset: &str, rules: &str) -> Option<usize> {
        self.0.iter().position(|best| best.preset == preset && best.rules == rules)
    }
}
