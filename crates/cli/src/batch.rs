use std::sync::Arc;

use ringdoku_answers::batch::Batch;

use crate::picture::Transcript;

/// A run of puzzles from one file, which one thread answers.
#[derive(Default)]
pub(crate) struct FileBatch {
    pub(crate) batch: Batch,
    /// The file's name, if there is more than one file to tell apart.
    pub(crate) file: Option<Arc<str>>,
    /// What was read, if the file is a picture and the batch is its one puzzle.
    pub(crate) transcript: Option<Box<Transcript>>,
    /// Whether an answer or an error was printed before this batch.
    pub(crate) is_continued: bool,
    /// How many bytes of all the input lie before the batch's end, roughly.
    pub(crate) position: u64,
}
