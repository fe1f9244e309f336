//! The records that only the page shows.

pub mod answering;
pub mod list;
pub mod play;
pub mod position;
pub mod search;
pub mod target;
pub mod watch;
