//! Why a puzzle has no solution or several, and how to mend it.
