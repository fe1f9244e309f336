//! The textbook searches, for the Watch view.
