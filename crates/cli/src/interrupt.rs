//! Delays Ctrl-C and the other signals that end a program until a piece of work is finished.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};

use signal_hook::{flag, low_level};

/// Signals that end the command as usual, except during [`Self::put_off`].
pub(crate) struct Interrupts {
    /// The signal that has come, or 0.
    caught: Arc<AtomicUsize>,
    is_idle: Arc<AtomicBool>,
    one_at_a_time: Mutex<()>,
}

impl Interrupts {
    pub(crate) fn new(signals: &[c_int]) -> io::Result<Self> {
        let (caught, is_idle) = (Arc::default(), Arc::new(AtomicBool::new(true)));
        for &signal in signals {
            flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&is_idle))?;
        }
        Ok(Self { caught, is_idle, one_at_a_time: Mutex::new(()) })
    }

    /// Lets `work` finish before any of the signals ends the command.
    pub(crate) fn put_off<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.one_at_a_time.lock();
        self.set_idle(false);
        let result = work();
        self.set_idle(true);
        result
    }

    /// Whether a signal is waiting, so that long work should stop.
    pub(crate) fn is_waiting(&self) -> bool {
        self.caught.load(SeqCst) != 0
    }

    fn set_idle(&self, is_idle: bool) {
        self.is_idle.store(is_idle, SeqCst);
        if self.is_waiting() {
            let _ = low_level::emulate_default_handler(self.caught.load(SeqCst) as c_int);
        }
    }
}
