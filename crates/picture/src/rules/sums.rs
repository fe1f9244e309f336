//! Reads the sum in a cell's corner.

use crate::statistics::{log_sum, sorted};
use crate::{ink::Ink, network::SUMS};

/// The network's classes for the tens. The last of them stands for no sum.
const TENS: usize = 15;
/// A reading is close to the likeliest if it costs less than this much more.
const CLOSE: f32 = 4.0;

#[derive(Clone, Default)]
pub(super) struct Sum {
    /// The log-odds that there is one.
    pub(super) odds: f32,
    /// The likeliest reading and those that are close to it, each after its regret.
    pub(super) choices: Vec<(f32, u32)>,
}

impl Sum {
    pub(super) fn read(ink: &Ink, cell: usize) -> Self {
        let outputs = SUMS.run(&ink.print(cell, 0..48, 12..32));
        let (tens, none, units) = (&outputs[..TENS - 1], outputs[TENS - 1], &outputs[TENS..]);
        let highest = ink.size * (ink.size + 1) / 2;
        let costs =
            (1..=highest.max(45)).map(|sum| (-tens[sum / 10] - units[sum % 10], sum as u32));
        let costs = sorted(costs, |choice| choice.0);
        let regrets = costs.iter().map(|&(cost, sum)| (cost - costs[0].0, sum));
        Self { odds: log_sum(tens) - none, choices: regrets.filter(|it| it.0 < CLOSE).collect() }
    }
}
