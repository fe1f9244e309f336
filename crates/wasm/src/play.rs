//! Hints and new puzzles, for the Play view.
