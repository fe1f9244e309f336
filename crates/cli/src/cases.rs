//! A folder of cases, named as the contest named its own: `sudoku1.in`, `sudoku1.out` and so on.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How the names of a case's two files end: that of the input, and that of the answer.
pub(crate) type Endings = [&'static str; 2];
pub(crate) const TEXTS: Endings = [".in", ".out"];
pub(crate) const PICTURES: Endings = [".svg", "-answer.svg"];

/// The input and the output of a case.
pub(crate) fn paths(folder: &Path, number: u64, endings: Endings) -> [PathBuf; 2] {
    endings.map(|ending| folder.join(format!("sudoku{number}{ending}")))
}

/// Creates the folder if need be, and gives the files of cases that it has, in order of number.
pub(crate) fn prepare(folder: &Path, endings: Endings) -> Result<Vec<(u64, PathBuf)>, String> {
    fs::create_dir_all(folder).map_err(|error| cannot("write", folder, &error))?;
    let numbered = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_prefix("sudoku")?;
        let number = endings.iter().find_map(|ending| name.strip_suffix(ending)?.parse().ok())?;
        paths(folder, number, endings).contains(&path).then_some((number, path))
    };
    Ok(list(folder)?.into_iter().filter_map(numbered).collect())
}

/// Every `.in` file, whatever its name.
pub(crate) fn inputs(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let is_input =
        |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
    Ok(list(folder)?.into_iter().filter(is_input).collect())
}

/// Shorter names come first, which puts case 2 before case 10.
fn list(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let paths: io::Result<Vec<PathBuf>> =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths = paths.map_err(|error| cannot("read", folder, &error))?;
    paths.sort_by_cached_key(|path| (path.file_stem().map(|stem| stem.len()), path.clone()));
    Ok(paths)
}

/// Writes both files of a case. If that fails, it leaves neither half written.
pub(crate) fn write(
    paths: &[PathBuf; 2],
    texts: [&[u8]; 2],
    overwrite: bool,
) -> Result<(), String> {
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true).create_new(!overwrite);
    let mut opened = Vec::new();
    // The output goes first, because the input is what makes a judge take the case.
    for (path, text) in paths.iter().zip(texts).rev() {
        let file = options.open(path).inspect(|_| opened.push(path));
        if let Err(error) = file.and_then(|mut file| file.write_all(text)) {
            opened.into_iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(cannot("write", path, &error));
        }
    }
    Ok(())
}

pub(crate) fn cannot(verb: &str, path: &Path, error: &io::Error) -> String {
    format!("cannot {verb} {}: {error}", path.display())
}
