//! Finds the JSON objects that have a known key in a text that comes in pieces, and may not be JSON.

use crate::apps::OBJECTS;
use crate::sieve::LONGEST_DOCUMENT;

/// A stretch of the text.
pub(crate) enum Stretch<'a> {
    /// An object with this key, or the start of one that was never closed.
    Known(&'static str, &'a [u8]),
    Other(&'a [u8]),
}

type Each<'a> = &'a mut dyn FnMut(Stretch);

#[derive(Default)]
pub(crate) struct Objects {
    /// The text from the outermost brace that is open.
    held: Vec<u8>,
    /// Where in it each open object starts, outermost first.
    open: Vec<usize>,
    /// The index in `open` of the outermost object that has a known key, and that key.
    known: Option<usize>,
    key: &'static str,
    is_in_string: bool,
    is_escaped: bool,
    /// The last byte outside a string that is not space.
    last: u8,
}

impl Objects {
    pub(crate) fn feed(&mut self, mut bytes: &[u8], each: Each) {
        while !bytes.is_empty() {
            if self.open.is_empty() {
                let (before, rest) =
                    bytes.split_at(memchr::memchr(b'{', bytes).unwrap_or(bytes.len()));
                each(Stretch::Other(before));
                bytes = rest;
            }
            if let Some((&byte, rest)) = bytes.split_first() {
                self.take(byte, each);
                bytes = rest;
            }
        }
    }

    /// Passes on all that is held.
    pub(crate) fn release(&mut self, each: Each) {
        let start = self.known.map_or(self.held.len(), |depth| self.open[depth]);
        each(Stretch::Other(&self.held[..start]));
        if start < self.held.len() {
            each(Stretch::Known(self.key, &self.held[start..]));
        }
        self.held.clear();
        self.open.clear();
        (self.known, self.is_in_string, self.is_escaped, self.last) = (None, false, false, 0);
    }

    fn take(&mut self, byte: u8, each: Each) {
        // An object cannot start here, so the one before was cut short.
        if byte == b'{' && !self.is_in_string && !b":[,".contains(&self.last) {
            self.release(each);
        }
        self.held.push(byte);
        if self.is_in_string {
            self.is_in_string = byte != b'"' || self.is_escaped;
            self.is_escaped = byte == b'\\' && !self.is_escaped;
            if byte == b'\n' {
                self.release(each);
            }
        } else if !byte.is_ascii_whitespace() {
            self.take_token(byte, each);
        }
        if self.held.len() > LONGEST_DOCUMENT {
            self.drop_outermost(each);
        }
    }

    fn take_token(&mut self, byte: u8, each: Each) {
        let is_json = self.last != b'{' || b"\"}".contains(&byte) || self.known.is_some();
        self.last = byte;
        match byte {
            _ if !is_json => self.release(each),
            b'"' => self.is_in_string = true,
            b'{' => self.open.push(self.held.len() - 1),
            b'}' if self.open.len() == self.known.unwrap_or(0) + 1 => self.release(each),
            b'}' => drop(self.open.pop()),
            b':' if self.known.is_none() => {
                let before = self.held[..self.held.len() - 1].trim_ascii_end();
                let name = before.strip_suffix(b"\"").unwrap_or_default();
                let key = name.rsplit(|&byte| byte == b'"').next().unwrap_or_default();
                let mut keys = OBJECTS.iter().map(|format| format.1).chain(["rules"]);
                if let Some(key) = keys.find(|it| it.as_bytes() == key) {
                    (self.known, self.key) = (Some(self.open.len() - 1), key);
                }
            }
            _ => {}
        }
    }

    /// Makes room, and goes on with the innermost objects, which may yet show a key.
    fn drop_outermost(&mut self, each: Each) {
        let kept = self.open.partition_point(|&start| start < LONGEST_DOCUMENT / 2);
        let Some(&start) = self.open.get(kept).filter(|_| self.known.is_none_or(|it| it >= kept))
        else {
            return self.release(each);
        };
        each(Stretch::Other(self.held.drain(..start).as_slice()));
        self.open = self.open[kept..].iter().map(|at| at - start).collect();
        self.known = self.known.map(|depth| depth - kept);
    }
}
