//! Each [`Question`], and its record.

mod convert;
mod count;
mod diagnose;
mod ending;
mod explain;
mod generate;
mod hint;
mod question;
mod rate;
mod score;
mod solve;
mod study;
mod walk;
mod why;

pub use convert::{Convert, Converted, Parsed, parsed};
pub use count::{Count, CountRoughly, Counted};
pub use diagnose::{Clash, Diagnosis, clashes, diagnose, diagnose_within};
pub use ending::{Ending, Stopped};
pub use explain::{Explain, Explanation};
pub use generate::{
    Generated, NewPuzzle, NotGenerated, Order, Seed, aim_at_grades, aim_at_technique, generate,
    generate_variant, techniques_to_practise,
};
pub use hint::{Hinted, NextStep};
pub use question::{Objection, Question, Refusal};
pub use rate::{Rate, Rated};
pub use score::{Score, Scored};
pub use solve::{Found, Solve, SolveFirst, Solved};
pub use study::{Method, Studied, StudyScore, StudySolve};
pub use walk::Walk;
pub use why::{Reasoned, WithReason};
