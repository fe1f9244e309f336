//! A run of puzzles that are answered together.

use std::ops::Range;

use ringdoku_core::text::{Located, Style};
use ringdoku_core::{Grid, Position};

use crate::questions::{Question, Refusal};

/// Puzzles in the order of their text, with what stood between them.
#[derive(Default)]
pub struct Batch {
    /// The clues of each puzzle. They have a list of their own, because the solver takes a slice.
    pub grids: Vec<Grid>,
    places: Vec<Place>,
    /// The few puzzles that are more than their clues, by index.
    positions: Vec<(usize, Position)>,
    /// Each message, with the number of puzzles that come before it.
    pub messages: Vec<(usize, Message)>,
}

/// Where and how a puzzle was written.
#[derive(Clone, Copy)]
pub struct Place {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// How to answer it, unless another format is chosen.
    pub style: Style,
}

/// What stands between the puzzles.
#[derive(Clone)]
pub enum Message {
    /// Something that gets no answer. It takes a puzzle's place among the answers.
    Refusal(Refusal),
    /// A remark for the user.
    Note(String),
    /// A file that could not be opened or read.
    Failure(String),
}

/// What a question was asked of.
#[derive(Clone, Copy)]
pub enum Asked<'a> {
    /// A classic puzzle that has only clues.
    Plain(&'a Grid),
    /// A puzzle with other rules, with candidates or with a player's work.
    Position(&'a Position),
}

/// One thing in an answered batch.
pub enum Entry<'a, R> {
    /// A puzzle, its place and its record.
    Answer(Asked<'a>, Place, &'a R),
    /// A refusal, a note or a failure.
    Message(&'a Message),
}

impl Batch {
    /// Adds a puzzle at the end.
    #[inline(always)]
    pub fn push(&mut self, Located { grid, line, style, whole }: Located) {
        if let Some(position) = whole {
            self.positions.push((self.grids.len(), *position));
        }
        self.grids.push(grid);
        self.places.push(Place { line, style });
    }

    /// Adds a message after the puzzles so far.
    pub fn push_message(&mut self, message: Message) {
        self.messages.push((self.grids.len(), message));
    }

    /// Empties the batch, and keeps its memory.
    pub fn clear(&mut self) {
        self.grids.clear();
        self.places.clear();
        self.positions.clear();
        self.messages.clear();
    }

    /// Becomes a copy of some of another batch's puzzles and messages.
    pub fn copy_from(&mut self, other: &Self, puzzles: Range<usize>, messages: Range<usize>) {
        self.clear();
        let moved = other.messages[messages]
            .iter()
            .map(|(at, message)| (at - puzzles.start, message.clone()));
        self.messages.extend(moved);
        let first = other.positions.partition_point(|&(at, _)| at < puzzles.start);
        let positions = other.positions[first..].iter().take_while(|&&(at, _)| at < puzzles.end);
        self.positions
            .extend(positions.map(|(at, position)| (at - puzzles.start, position.clone())));
        self.grids.extend_from_slice(&other.grids[puzzles.clone()]);
        self.places.extend_from_slice(&other.places[puzzles]);
    }

    /// Asks a question of every puzzle, and calls `each` with the answers and messages in order.
    pub fn answer<Q: Question>(&self, question: &Q, mut each: impl FnMut(Entry<Q::Record>)) {
        let mut messages = self.messages.iter().peekable();
        let mut give = |index, entry: Entry<Q::Record>| {
            while let Some((_, message)) = messages.next_if(|&&(at, _)| at == index) {
                each(Entry::Message(message));
            }
            each(entry);
        };
        let (mut positions, mut index) = (self.positions.iter(), 0);
        while index < self.grids.len() {
            let next = positions.next();
            let plain = &self.grids[index..next.map_or(self.grids.len(), |&(at, _)| at)];
            if !plain.is_empty() {
                question.answer_each(plain, |record| {
                    give(
                        index,
                        Entry::Answer(
                            Asked::Plain(&self.grids[index]),
                            self.places[index],
                            &record,
                        ),
                    );
                    index += 1;
                });
            }
            let Some((_, position)) = next else { break };
            let place = self.places[index];
            match question.answer(position) {
                Ok(record) => give(index, Entry::Answer(Asked::Position(position), place, &record)),
                Err(objection) => {
                    let refusal = Refusal::unsupported(objection, place.line);
                    give(index, Entry::Message(&Message::Refusal(refusal)));
                }
            }
            index += 1;
        }
        messages.for_each(|(_, message)| each(Entry::Message(message)));
    }
}
