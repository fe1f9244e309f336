//! One file or standard input, as pieces of UTF-8.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::Decoder;
use ringdoku_core::text::Encoding;

/// Large enough to make system calls cheap, and small enough to stay in the cache.
const PIECE_BYTES: usize = 1 << 17;
/// How much is read at least, where there is that much, to guess an encoding from.
const SAMPLE_BYTES: usize = 256;

pub(crate) struct Source {
    file: File,
    /// The size of a regular file. Reading anything else may have to wait.
    pub(crate) size: Option<u64>,
    pub(crate) is_terminal: bool,
    /// How many bytes have been read.
    pub(crate) position: u64,
    decoding: Decoding,
    raw: Vec<u8>,
    decoded: Vec<u8>,
}

enum Decoding {
    /// Everything so far has been ASCII.
    Undecided,
    Utf8,
    Other(Decoder),
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let file = if path == "-" { standard_input()? } else { File::open(path)? };
        Ok(Self {
            size: file.metadata().ok().filter(|data| data.is_file()).map(|data| data.len()),
            is_terminal: file.is_terminal(),
            file,
            position: 0,
            decoding: Decoding::Undecided,
            raw: vec![0; PIECE_BYTES + SAMPLE_BYTES],
            decoded: Vec::new(),
        })
    }

    /// The next piece, which waits only if nothing has arrived, and whether it is the last.
    pub(crate) fn read(&mut self) -> io::Result<(&[u8], bool)> {
        let is_start = self.position == 0;
        let mut length = self.read_into(0, PIECE_BYTES)?;
        // Judges' inputs end like this, and someone who types it expects to be done.
        if self.is_terminal && self.raw[..length].trim_ascii() == b"end" {
            length = 0;
        }
        if matches!(self.decoding, Decoding::Undecided)
            && Encoding::guess(&self.raw[..length], is_start).is_some()
        {
            // The telling characters may be the last of the piece.
            if !self.is_idle() {
                length += self.read_into(length, SAMPLE_BYTES)?;
            }
            let guess = Encoding::guess(&self.raw[..length], is_start);
            self.decoding = guess
                .filter(|&encoding| encoding != Encoding::Utf8)
                .and_then(|encoding| encoding_rs::Encoding::for_label(encoding.label().as_bytes()))
                .map_or(Decoding::Utf8, |encoding| Decoding::Other(encoding.new_decoder()));
        }
        let (raw, is_last) = (&self.raw[..length], length == 0);
        let Decoding::Other(decoder) = &mut self.decoding else { return Ok((raw, is_last)) };
        // No byte becomes more than three, and a few may be left over from the last piece.
        self.decoded.resize(3 * length + 16, 0);
        let (_, _, written, _) = decoder.decode_to_utf8(raw, &mut self.decoded, is_last);
        Ok((&self.decoded[..written], is_last))
    }

    fn read_into(&mut self, start: usize, most: usize) -> io::Result<usize> {
        loop {
            match self.file.read(&mut self.raw[start..start + most]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.inspect(|&length| self.position += length as u64),
            }
        }
    }

    /// Whether the writer has stopped for now, like a person, or a program awaiting an answer.
    #[cfg(unix)]
    pub(crate) fn is_idle(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        const PATIENCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        let mut watched = [PollFd::new(&self.file, PollFlags::IN)];
        self.size.is_none() && poll(&mut watched, Some(&PATIENCE)) != Ok(1)
    }

    /// Whether the writer may have stopped for now. Here there is no portable way to ask.
    #[cfg(not(unix))]
    pub(crate) fn is_idle(&self) -> bool {
        self.size.is_none()
    }
}

/// Standard input without the standard library's buffer, which would hide bytes from `poll`.
fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}
