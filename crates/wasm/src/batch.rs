//! Files of many puzzles, for the page.
