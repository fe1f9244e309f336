//! Clauses over Boolean variables, with unit propagation by two watched literals.

use alloc::vec::Vec;
use core::mem;
use core::ops::{Not, Range};

/// A variable times two, plus one if it is denied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
    /// The first variable is true from the start.
    pub(super) const TRUE: Self = Self(0);
    pub(super) const FALSE: Self = Self(1);

    pub(super) fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    pub(super) fn variable(self) -> usize {
        self.0 as usize / 2
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A clause that forced a literal, or that has no true literal left.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Guess,
    /// One of two literals, from a set that has at most one true.
    Pair([Literal; 2]),
    Clause(u32),
}

struct Clause {
    /// Its place among all literals. The first two are watched.
    span: Range<usize>,
    /// On how many levels its literals were when it was learnt, or 0 if it was given.
    glue: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// While this literal of the clause is true, the clause needs no visit.
    blocker: Literal,
}

#[derive(Default)]
pub(super) struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// For each literal, the clauses to visit when it becomes false.
    watches: Vec<Vec<Watch>>,
    /// For each literal, those that become false when it becomes true.
    rivals: Vec<Vec<Literal>>,
    /// For each literal, whether it is true.
    holds: Vec<bool>,
    /// For each variable that has a value, its level and its reason.
    pub(super) causes: Vec<(u32, Reason)>,
    /// The true literals, oldest first.
    pub(super) trail: Vec<Literal>,
    /// Where on the trail each guess is.
    guesses: Vec<usize>,
    /// How much of the trail has been propagated.
    propagated: usize,
    /// Whether a clause was false before any guess.
    pub(super) is_refuted: bool,
}

impl Clauses {
    pub(super) fn new() -> Self {
        let mut clauses = Self::default();
        let always = clauses.add_variable();
        clauses.assign(always, Reason::Guess);
        clauses
    }

    #[inline(never)]
    pub(super) fn add_variable(&mut self) -> Literal {
        self.causes.push((0, Reason::Guess));
        let literals = 2 * self.causes.len();
        self.watches.resize_with(literals, Vec::new);
        self.rivals.resize_with(literals, Vec::new);
        self.holds.resize(literals, false);
        Literal::of(self.causes.len() - 1)
    }

    /// Requires one of `literals`, which must differ. No guess may be in force.
    #[inline(never)]
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32) {
        if literals.iter().any(|&literal| self.holds(literal)) {
            return;
        }
        let open: Vec<_> =
            literals.iter().copied().filter(|&literal| !self.holds(!literal)).collect();
        match open[..] {
            [] => self.is_refuted = true,
            [only] => self.assign(only, Reason::Guess),
            _ => _ = self.attach(&open, glue),
        }
    }

    /// Forbids `first` and `second` together. Nothing may have been propagated yet.
    #[inline(never)]
    pub(super) fn add_rivals(&mut self, first: Literal, second: Literal) {
        if first != Literal::FALSE && second != Literal::FALSE {
            self.rivals[first.index()].push(second);
            self.rivals[second.index()].push(first);
        }
    }

    /// Stores a clause of two literals or more, and watches the first two.
    #[inline(never)]
    pub(super) fn attach(&mut self, literals: &[Literal], glue: u32) -> Reason {
        let (clause, start) = (self.clauses.len() as u32, self.literals.len());
        self.literals.extend_from_slice(literals);
        self.clauses.push(Clause { span: start..self.literals.len(), glue });
        for (watched, blocker) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[watched.index()].push(Watch { clause, blocker });
        }
        Reason::Clause(clause)
    }

    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub(super) fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    pub(super) fn literals_of<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Guess => &[],
            Reason::Pair(pair) => pair,
            &Reason::Clause(clause) => &self.literals[self.clauses[clause as usize].span.clone()],
        }
    }

    #[inline(never)]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal.index()] = true;
        self.causes[literal.variable()] = (self.level(), reason);
        self.trail.push(literal);
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.trail.len());
        self.assign(literal, Reason::Guess);
    }

    /// Takes back all but the first `level` guesses, and what followed from them.
    #[inline(never)]
    pub(super) fn back_to(&mut self, level: u32) {
        if let Some(&kept) = self.guesses.get(level as usize) {
            self.trail.drain(kept..).for_each(|literal| self.holds[literal.index()] = false);
            self.guesses.truncate(level as usize);
            self.propagated = kept;
        }
    }

    /// Assigns every literal that is forced. The error is a clause whose literals are all false.
    #[inline(never)]
    pub(super) fn propagate(&mut self) -> Result<(), Reason> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            for index in 0..self.rivals[literal.index()].len() {
                let rival = self.rivals[literal.index()][index];
                if self.holds(rival) {
                    return Err(Reason::Pair([!rival, !literal]));
                } else if !self.holds(!rival) {
                    self.assign(!rival, Reason::Pair([!rival, !literal]));
                }
            }
            let mut watches = mem::take(&mut self.watches[(!literal).index()]);
            let mut outcome = Ok(());
            watches.retain_mut(|watch| {
                outcome.is_err()
                    || self.holds(watch.blocker)
                    || self.visit(watch, !literal, &mut outcome)
            });
            self.watches[(!literal).index()] = watches;
            outcome?;
        }
        Ok(())
    }

    /// Looks for a literal to watch in place of `lost`. Returns whether the watch must stay where
    /// it is.
    fn visit(
        &mut self,
        watch: &mut Watch,
        lost: Literal,
        outcome: &mut Result<(), Reason>,
    ) -> bool {
        let literals = &mut self.literals[self.clauses[watch.clause as usize].span.clone()];
        let other = if literals[0] == lost { literals[1] } else { literals[0] };
        watch.blocker = other;
        if self.holds[other.index()] {
            return true;
        }
        if let Some(found) = literals[2..].iter().position(|&next| !self.holds[(!next).index()]) {
            (literals[0], literals[1]) = (other, literals[2 + found]);
            literals[2 + found] = lost;
            self.watches[literals[1].index()].push(*watch);
            return false;
        }
        if self.holds(!other) {
            *outcome = Err(Reason::Clause(watch.clause));
        } else {
            self.assign(other, Reason::Clause(watch.clause));
        }
        true
    }

    /// Keeps the given clauses, and about `quota` learnt ones: those with the least glue, and the
    /// newest among equals. No guess may be in force.
    #[inline(never)]
    pub(super) fn forget(&mut self, quota: usize) {
        const MOST_GLUE: usize = 63;
        let rank = |clause: &Clause| (clause.glue as usize).min(MOST_GLUE);
        let mut excess = [0_usize; MOST_GLUE + 1];
        self.clauses.iter().for_each(|clause| excess[rank(clause)] += 1);
        excess[0] = 0;
        let mut room = quota;
        for count in &mut excess {
            let kept = room.min(*count);
            (*count, room) = (*count - kept, room - kept);
        }
        let literals = mem::take(&mut self.literals);
        self.watches.iter_mut().for_each(Vec::clear);
        for clause in mem::take(&mut self.clauses) {
            match &mut excess[rank(&clause)] {
                0 => self.add(&literals[clause.span], clause.glue),
                excess => *excess -= 1,
            }
        }
    }
}
