//! Deductions that a person can follow.
