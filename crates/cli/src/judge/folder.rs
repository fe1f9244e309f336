//! The fresh folder in which a program runs, and its two files.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Component, Path, PathBuf};

use tempfile::TempDir;

/// What a contest calls a program's files, without the `.in` or the `.out`.
#[derive(Clone)]
pub(crate) struct FileName(String);

impl FileName {
    /// Takes `sudoku`, and also `sudoku.in` or `sudoku.out`.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let name = text.strip_suffix(".in").or(text.strip_suffix(".out")).unwrap_or(text);
        if name.is_empty() || name.contains(['/', '\\', ':']) {
            return Err("expected a name without a folder, such as sudoku");
        }
        Ok(Self(name.into()))
    }

    fn input(&self) -> String {
        format!("{}.in", self.0)
    }

    pub(super) fn output(&self) -> String {
        format!("{}.out", self.0)
    }

    fn is_one_of_the_two(&self, path: &Path) -> bool {
        let path: PathBuf = path.components().filter(|&part| part != Component::CurDir).collect();
        [self.input(), self.output()].iter().any(|name| path == Path::new(name))
    }
}

/// A temporary folder. Dropping it removes it, with all that the program left there.
pub(super) struct Folder {
    folder: TempDir,
    answer: PathBuf,
}

impl Folder {
    pub(super) fn holding(input: &str, name: &FileName) -> io::Result<Self> {
        let folder = TempDir::with_prefix("ringdoku-")?;
        fs::write(folder.path().join(name.input()), input)?;
        Ok(Self { answer: folder.path().join(name.output()), folder })
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The size of the largest file of any name, since any of them could fill the disk.
    pub(super) fn largest_file(&self) -> u64 {
        let sizes = self.files().filter_map(|path| Some(path.metadata().ok()?.len()));
        sizes.max().unwrap_or(0)
    }

    /// At most `limit` bytes of the `.out` file, if the program wrote it.
    pub(super) fn answer(&self, limit: u64) -> io::Result<Option<Vec<u8>>> {
        if !self.answer.is_file() {
            return Ok(None);
        }
        let mut answer = Vec::new();
        File::open(&self.answer)?.take(limit).read_to_end(&mut answer)?;
        Ok(Some(answer))
    }

    /// The name of any `.out` file but the right one.
    pub(super) fn stray_answer(&self) -> Option<String> {
        let is_stray =
            |path: &PathBuf| *path != self.answer && path.extension() == Some("out".as_ref());
        Some(self.files().filter(is_stray).min()?.file_stem()?.to_string_lossy().into())
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(self.path()).into_iter().flatten().flatten().map(|entry| entry.path())
    }
}

/// Makes the paths in a command absolute, such as `./a.out` and `solve.py`, so that it can run in
/// another folder.
pub(super) fn anchored(command: &[OsString], name: &FileName) -> io::Result<Vec<OsString>> {
    let anchor = |(index, word): (usize, &OsString)| {
        let path = Path::new(word);
        // A bare program is looked for on PATH, and a bare argument is seldom meant as a folder.
        let is_path = match index {
            0 => !is_bare(word),
            _ if name.is_one_of_the_two(path) => false,
            _ => path.is_file() || (!is_bare(word) && path.exists()),
        };
        Ok(if is_path && path.is_relative() { path::absolute(path)?.into() } else { word.clone() })
    };
    command.iter().enumerate().map(anchor).collect()
}

fn is_bare(word: &OsStr) -> bool {
    word.is_empty() || Path::new(word).file_name() == Some(word)
}
