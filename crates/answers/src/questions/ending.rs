//! A search that may be stopped.

use ringdoku_core::engine::Unanswered;
use serde::Serialize;

use super::question::Objection;

/// A record, or the lack of one.
#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Ending<R> {
    /// The search came to its end.
    Finished(R),
    /// It ran out of steps, or would run out of memory.
    Stopped(Stopped),
}

/// A search that did not come to its end.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stopped {
    #[cfg_attr(feature = "typescript", tsify(type = "true"))]
    stopped: bool,
    /// Why it stopped. It is not serialised, so that a program cannot mistake it for an answer.
    #[serde(skip)]
    pub why: Unanswered,
    /// The best score so far, if it was looking for one.
    #[serde(skip)]
    pub best: Option<u32>,
}

impl<R> Ending<R> {
    /// The ending of one of the engine's searches.
    ///
    /// # Errors
    ///
    /// If it never began.
    pub fn of(result: Result<R, Unanswered>) -> Result<Self, Objection> {
        match result {
            Ok(record) => Ok(Self::Finished(record)),
            Err(Unanswered::NotClassic(rules)) => Err(rules.into()),
            Err(why) => Ok(Self::Stopped(Stopped { stopped: true, why, best: None })),
        }
    }

    pub(super) const fn after(steps: u64, best: Option<u32>) -> Self {
        Self::Stopped(Stopped { stopped: true, why: Unanswered::Stopped { steps }, best })
    }

    pub(crate) fn write(&self, out: &mut Vec<u8>, write: impl FnOnce(&R, &mut Vec<u8>)) {
        match self {
            Self::Finished(record) => write(record, out),
            Self::Stopped(_) => out.extend_from_slice(b"stopped\n"),
        }
    }
}
