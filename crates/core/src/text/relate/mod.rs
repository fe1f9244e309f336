//! Each grid becomes a puzzle, or the answer or the state of the puzzle before it.
//!
//! The rules are numbered as in docs/formats.md. [`Relater::role`] applies them.

mod compare;
mod label;
mod strays;

use alloc::boxed::Box;
use alloc::string::ToString;

use self::compare::{completes, is_full, is_map, keeps};
use self::label::Label;
use self::strays::Strays;
use super::format::{Format, Style};
use super::item::{Cause, Error, Item, Located, Notice, NoticeKind};
use super::part::{Found, Part, Title};
use super::written::{MarkKind, Written};
use crate::{Cell, DigitSet, Digits, Grid};

/// Two short pieces on one line with fewer cells than this in all are one broken puzzle, and get
/// one error.
const BROKEN_LINE_CELLS: u32 = 90;

pub(super) type Items<'a> = &'a mut dyn FnMut(Item);

#[derive(Default)]
pub(super) struct Relater {
    /// Whether a game's clues are passed on without waiting for its state.
    pub(super) is_eager: bool,
    label: Label,
    /// Whether a title has said that the next puzzle starts a game.
    is_game_next: bool,
    last: Last,
    /// The first of the puzzles that have no title between them.
    first: Option<Digits>,
    /// A game that awaits its state, or a completion that a sentence below may call an answer.
    held: Option<Held>,
    strays: Strays,
    /// The first line with a link that carries nothing.
    link_line: Option<u64>,
}

/// The last puzzle or error.
#[derive(Default)]
struct Last {
    /// Its line, or 0 at the start of a text.
    line: u64,
    /// Its clues. An error has none, and a label such as `Puzzle 2` clears them.
    clues: Option<Digits>,
    awaits: Awaits,
    /// The cells of the errors at the end of that line.
    stray_cells: u32,
}

/// Which further grids may belong to a puzzle.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Awaits {
    #[default]
    Nothing,
    /// It was rows of clues, which a grid of pencil marks may repeat.
    Marks,
    /// It started a game, whose entries and marks may follow.
    State,
}

enum Role {
    Puzzle,
    /// It is skipped with a notice.
    Answer,
    /// It is added to the game above, or skipped if there is none.
    State,
    /// It has the regions of the puzzle above, which has been passed on already. It becomes an error.
    Map,
}

/// A puzzle that has not been passed on yet.
struct Held {
    line: u64,
    style: Style,
    written: Written,
    is_pencilled: bool,
}

impl Relater {
    /// Whether a plain line that is not a full grid would be the next item.
    pub(super) fn is_idle(&self) -> bool {
        let is_waiting = self.label != Label::None || self.held.is_some() || !self.strays.is_idle();
        !is_waiting && self.last.clues.is_some()
    }

    pub(super) fn was_full(&self) -> bool {
        self.last.clues.as_ref().is_some_and(is_full)
    }

    /// Notes a plain line that was passed on while it was idle.
    pub(super) fn note_plain(&mut self, line: u64, clues: Grid) {
        self.strays.grid(line, true, &mut |_| {});
        self.note(line, Some(clues.into()), Awaits::Nothing);
    }

    /// Notes that the last grid reaches to this line.
    pub(super) const fn note_end(&mut self, line: u64) {
        self.strays.note_end(line);
    }

    /// Takes the cleaned text of a line, once all its parts have been taken.
    pub(super) fn end_line(&mut self, line: u64, text: &[u8]) {
        self.strays.end_line(line, text);
    }

    pub(super) fn take(&mut self, part: Part, each: Items) {
        match part {
            Part::Title(Title::Frame) => self.is_game_next = true,
            Part::Title(title) => self.title(title, each),
            Part::Grid(found) => self.grid(found, each),
            _ => {}
        }
    }

    pub(super) fn finish(&mut self, each: Items) {
        self.release(each);
        if self.last.line == 0 {
            let cause = if self.link_line.is_some() { Cause::OnlyId } else { Cause::NoPuzzle };
            each(Item::Error(Error { line: self.link_line.unwrap_or(1), cause }));
        }
    }

    fn title(&mut self, title: Title, each: Items) {
        let is_in_game = self.last.awaits == Awaits::State;
        // Rule 6: a sentence below a completion makes it an answer.
        if let Some(held) = self.held.take_if(|_| title == Title::Sentence && !is_in_game) {
            each(notice(held.line, NoticeKind::Skipped, held.written.digits().grid()));
        }
        // A game goes on only under a label such as `[State]`.
        if !is_in_game || title != Title::Answer {
            self.release(each);
            self.last.awaits = Awaits::Nothing;
        }
        match title {
            Title::Input | Title::Game => self.last.clues = None,
            Title::Link(line) => self.link_line = self.link_line.or(Some(line)),
            _ => {}
        }
        if matches!(title, Title::Input | Title::Game | Title::Answer) {
            self.strays.excuse();
        }
        (self.label, self.is_game_next) = (self.label.after_title(title), title == Title::Game);
    }

    fn grid(&mut self, found: &Found, each: Items) {
        if !self.strays.is_idle() {
            self.release(each);
        }
        self.strays.grid(found.line, found.style.format == Format::Line, each);
        let written = match &found.position {
            _ if found.is_answer => return self.skip(found, each),
            Err(_) if self.label == Label::Answer => return self.skip(found, each),
            Err(error) => return self.refuse(error.clone(), each),
            Ok(written) => written,
        };
        // In a grid of pencil marks, nothing tells clues from single candidates.
        let (clues, is_pencilled) = (written.digits(), !found.is_export && written.has_marks());
        // Rule 7: under one title, the answers to several puzzles start with that of the first.
        let has_several = self.first != self.last.clues;
        if self.label == Label::AnyTitle && has_several && completes(&clues, self.first.as_ref()) {
            self.label = Label::MoreAnswers;
        }
        match (self.role(found, &clues, is_pencilled), &mut self.held) {
            (Role::State, Some(game)) if self.last.awaits == Awaits::State => {
                add_state(&mut game.written, written);
                self.label = Label::None;
            }
            (Role::State | Role::Answer, _) => self.skip(found, each),
            (Role::Map, _) => {
                let cause = Cause::LoneMap(clues.to_string());
                self.refuse(Error { line: found.line, cause }, each);
            }
            (Role::Puzzle, _) => {
                let Found { line, style, .. } = *found;
                self.puzzle(
                    Held { line, style, written: written.clone(), is_pencilled },
                    clues,
                    each,
                );
            }
        }
    }

    fn role(&self, found: &Found, grid: &Digits, is_pencilled: bool) -> Role {
        let (last, is_full) = (self.last.clues.as_ref(), is_full(grid));
        let keeps_last = last.is_some_and(|last| keeps(grid, last));
        // Rule 8: a game's later grids, and pencil marks that repeat the grid above.
        let has_entries = found.style.format == Format::Rows && last != Some(grid);
        let is_state = keeps_last
            && match self.last.awaits {
                Awaits::Nothing => false,
                Awaits::Marks => is_pencilled,
                Awaits::State => is_pencilled || has_entries,
            };
        let is_answer = match self.label {
            // Rule 7: grids under an answer label.
            Label::Answer => is_full || !is_state,
            Label::MoreAnswers => is_full,
            // Rule 6: a completion under any title.
            Label::AnyTitle if completes(grid, last) => true,
            // Rule 7: a solution beside its puzzle, or beside what should have been one.
            _ => is_full && found.line == self.last.line && (keeps_last || last.is_none()),
        };
        if is_full && last.is_some_and(|last| last != grid) && is_map(grid) {
            Role::Map
        } else if is_answer {
            Role::Answer
        } else if is_state {
            Role::State
        } else {
            Role::Puzzle
        }
    }

    fn puzzle(&mut self, puzzle: Held, clues: Digits, each: Items) {
        self.release(each);
        let awaits = match puzzle.style.format == Format::Rows && !puzzle.is_pencilled {
            true if self.is_game_next && clues.len() == 81 => Awaits::State,
            true => Awaits::Marks,
            false => Awaits::Nothing,
        };
        let must_wait = match awaits {
            Awaits::State => !self.is_eager,
            _ => completes(&clues, self.last.clues.as_ref()),
        };
        if self.last.clues.is_none() || self.label != Label::None {
            self.first = Some(clues.clone());
        }
        self.note(puzzle.line, Some(clues), awaits);
        (self.label, self.held) = (Label::None, Some(puzzle));
        if !must_wait {
            self.release(each);
        }
    }

    fn skip(&mut self, found: &Found, each: Items) {
        self.release(each);
        let grid = found.position.as_ref().ok().and_then(|it| it.digits().grid());
        each(notice(found.line, NoticeKind::Skipped, grid));
        self.label = self.label.after_answer();
    }

    fn refuse(&mut self, error: Error, each: Items) {
        self.release(each);
        let before = if error.line == self.last.line { self.last.stray_cells } else { 0 };
        self.note(error.line, None, Awaits::Nothing);
        if let Cause::CellCount(cells) = error.cause {
            self.last.stray_cells = before.saturating_add(cells);
        }
        let is_same_puzzle = before > 0 && (1..BROKEN_LINE_CELLS).contains(&self.last.stray_cells);
        if !is_same_puzzle {
            each(Item::Error(error));
        }
    }

    fn note(&mut self, line: u64, clues: Option<Digits>, awaits: Awaits) {
        (self.last, self.is_game_next) = (Last { line, clues, awaits, stray_cells: 0 }, false);
    }

    /// Passes on the puzzle that is held, with a notice of what was made of its marks.
    fn release(&mut self, each: Items) {
        let Some(Held { line, style, written, is_pencilled }) = self.held.take() else { return };
        let (grid, whole) = (written.clues, written.position().map(Box::new));
        let is_exact = matches!(written.kind, MarkKind::Exact(_));
        if !is_exact && whole.as_ref().is_some_and(|whole| !whole.puzzle.candidates.is_all()) {
            each(notice(line, NoticeKind::Candidates, Some(grid)));
        } else if is_pencilled {
            each(notice(line, NoticeKind::PencilMarks, Some(grid)));
        }
        each(Item::Puzzle(Located { grid, line, style, whole }));
    }
}

const fn notice(line: u64, kind: NoticeKind, grid: Option<Grid>) -> Item {
    Item::Notice(Notice { line, kind, grid })
}

/// Adds a later grid to a game, as its entries or as its marks. In a grid of marks, a single digit
/// is a mark too.
fn add_state(game: &mut Written, state: &Written) {
    let marks = |at| state.clues.get(Cell::from_index(at)).map_or(state.marks[at], DigitSet::only);
    if state.has_marks() {
        game.marks = core::array::from_fn(marks);
    } else {
        game.entries = state.clues;
    }
}
