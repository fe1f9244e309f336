//! The three textbook searches, one step at a time.
