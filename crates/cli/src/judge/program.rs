//! Running a program on one input, within limits of time and output.

use std::any::Any;
use std::env;
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait_timeout::ChildExt;

use super::folder::{FileName, Folder};
use crate::interrupt::Interrupts;

/// How much more than its input a program may print, on each of its two outputs or to a file.
pub(super) const OUTPUT_LIMIT: usize = 16 << 20;
/// How long an interrupt, or too much output, may go unnoticed.
const ATTENTION: Duration = Duration::from_millis(50);
/// A child that left the group outlives the kill, and may hold the pipes open for ever.
const LAST_OUTPUT: Duration = Duration::from_millis(500);

/// A program with its arguments, and how long it may take.
pub(super) struct Program<'a> {
    /// It must not depend on the folder that it is run in.
    pub(super) command: Vec<OsString>,
    pub(super) file: &'a FileName,
    pub(super) time_limit: Duration,
    pub(super) interrupts: &'a Interrupts,
}

pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) time: Duration,
    pub(super) out: Vec<u8>,
    pub(super) err: Vec<u8>,
    /// The `.out` file, if the program wrote it.
    pub(super) written: Option<Vec<u8>>,
    /// The name of another `.out` file that it wrote.
    pub(super) stray: Option<String>,
}

impl Run {
    pub(super) fn answer(&self) -> &[u8] {
        self.written.as_deref().unwrap_or(&self.out)
    }
}

/// Some output, and whether it is standard output (0) or standard error (1).
type Piece = (usize, Vec<u8>);

impl Program<'_> {
    /// Afterwards, neither the program nor any child in its group is left running, and its folder
    /// is gone.
    pub(super) fn run(&self, input: &str) -> io::Result<Run> {
        // In a group of its own, the program does not get the terminal's Ctrl-C.
        self.interrupts.put_off(|| {
            let folder = Folder::holding(input, self.file)?;
            self.watch(&mut *self.start(input, &folder)?, &folder, input.len() + OUTPUT_LIMIT)
        })
    }

    fn start(&self, input: &str, folder: &Folder) -> io::Result<Box<dyn ChildWrapper>> {
        // The input is a file, as on a contest's judge. A pipe would block if the program did not
        // read it.
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).current_dir(folder.path()).stdin(file);
            // `java Main` names no file, and looks for its class in the folder that it runs in.
            if env::var_os("CLASSPATH").is_none() {
                command.envs(env::current_dir().map(|here| ("CLASSPATH", here)));
            }
            command.stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        folder: &Folder,
        limit: usize,
    ) -> io::Result<Run> {
        let started = Instant::now();
        let (sender, pieces) = mpsc::channel();
        forward(child.stdout().take(), 0, limit, sender.clone());
        forward(child.stderr().take(), 1, limit, sender);
        let mut outputs = [Vec::new(), Vec::new()];
        let is_too_much = |outputs: &[Vec<u8>; 2]| {
            outputs.iter().any(|it| it.len() > limit) || folder.largest_file() > limit as u64
        };
        let leader: &mut dyn Any = child.inner_mut();
        let leader: &mut Child = leader.downcast_mut().expect("the child has only one wrapper");
        let status = loop {
            let left = self.time_limit.saturating_sub(started.elapsed());
            let status = leader.wait_timeout(left.min(ATTENTION)).transpose();
            pieces.try_iter().for_each(|(which, piece)| outputs[which].extend(piece));
            let is_over = is_too_much(&outputs) || left <= ATTENTION;
            if status.is_some() || is_over || self.interrupts.is_waiting() {
                break status;
            }
        };
        let time = started.elapsed();
        // This fails if the whole group has ended already.
        let _ = child.kill();
        let deadline = Instant::now() + LAST_OUTPUT;
        while let Ok((which, piece)) =
            pieces.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            outputs[which].extend(piece);
        }
        let ending = match status.transpose()? {
            _ if is_too_much(&outputs) => Ending::TooMuchOutput,
            Some(status) => Ending::Exited(status),
            None => Ending::OutOfTime,
        };
        let [out, err] = outputs;
        let (written, stray) = (folder.answer(limit as u64)?, folder.stray_answer());
        Ok(Run { ending, time, out, err, written, stray })
    }
}

/// Passes on what comes through a pipe, up to one byte more than `limit`.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    which: usize,
    limit: usize,
    to: Sender<Piece>,
) {
    let mut pipe = pipe.expect("the output is piped").take(limit as u64 + 1);
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && to.send((which, buffer[..length].to_vec())).is_ok()
        {}
    });
}
