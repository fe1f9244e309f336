//! One file or standard input, as pieces of UTF-8.

use std::fs::File;
use std::io::{self, Chain, Cursor, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Large enough to make system calls cheap, and small enough to stay in the cache.
const PIECE_BYTES: usize = 1 << 17;
/// The longest signature of a picture.
const SIGNATURE_BYTES: u64 = 12;

/// A file's bytes, of which the first have been read already.
type Bytes = Chain<Cursor<Vec<u8>>, File>;

/// What a file turns out to be.
pub(crate) enum Opened {
    Picture(Bytes),
    Text(Box<Source>),
}

pub(crate) struct Source {
    text: DecodeReaderBytes<Bytes, Vec<u8>>,
    /// The size of a regular file. Reading anything else may have to wait.
    pub(crate) size: Option<u64>,
    pub(crate) is_terminal: bool,
    piece: Vec<u8>,
}

/// Opens a file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> io::Result<Opened> {
    let (file, mut start) = (file_at(path)?, Vec::new());
    let is_terminal = file.is_terminal();
    if !is_terminal {
        (&file).take(1).read_to_end(&mut start)?;
    }
    // More is read only if the first byte could start a picture. Otherwise a short line on a pipe
    // would have to wait.
    if matches!(start[..], [0x89 | 0xff | b'R']) {
        (&file).take(SIGNATURE_BYTES - 1).read_to_end(&mut start)?;
    }
    let (is_picture, size) = (ringdoku_picture::is_picture(&start), size_of(&file));
    let bytes = Cursor::new(start).chain(file);
    Ok(if is_picture {
        Opened::Picture(bytes)
    } else {
        let text = as_utf8(bytes);
        Opened::Text(Box::new(Source { text, size, is_terminal, piece: vec![0; PIECE_BYTES] }))
    })
}

/// Text as UTF-8. It is that already, unless a byte order mark says that it is UTF-16.
pub(crate) fn as_utf8<R: Read>(bytes: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// The size of a file or of standard input, if that is known.
pub(crate) fn size_at(path: &Path) -> Option<u64> {
    match path.to_str() {
        Some("-") => size_of(&standard_input().ok()?),
        _ => path.metadata().ok().filter(|data| data.is_file()).map(|data| data.len()),
    }
}

impl Source {
    /// The next piece, which is empty at the end. It waits only if nothing has arrived.
    pub(crate) fn read(&mut self) -> io::Result<&[u8]> {
        let length = self.text.read(&mut self.piece)?;
        let piece = &self.piece[..length];
        // Judges' inputs end like this, and someone who types it expects to be done.
        Ok(if self.is_terminal && piece.trim_ascii() == b"end" { &[] } else { piece })
    }
}

fn file_at(path: &Path) -> io::Result<File> {
    if path == "-" { standard_input() } else { File::open(path) }
}

fn size_of(file: &File) -> Option<u64> {
    is_on_disk(file).then(|| file.metadata().ok())?.map(|data| data.len())
}

fn is_on_disk(file: &File) -> bool {
    cfg_select! {
        // On Windows the metadata say that a pipe is a file, so the handle's type decides.
        windows => { winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk()) }
        _ => { file.metadata().is_ok_and(|data| data.is_file()) }
    }
}

/// Standard input as a file, which can tell its size and needs no second buffer.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}
