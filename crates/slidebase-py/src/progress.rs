//! How far a batch has come, for a bar or for the caller's own function.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

/// The keyword `progress` of a batch.
#[derive(Default)]
pub enum Listener<'py> {
    #[default]
    Bar,
    Nobody,
    Function(Bound<'py, PyAny>),
}

impl<'py> FromPyObject<'_, 'py> for Listener<'py> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match value.extract() {
            Ok(true) => Ok(Self::Bar),
            Ok(false) => Ok(Self::Nobody),
            Err(_) if value.is_callable() => Ok(Self::Function(value.to_owned())),
            Err(_) => Err(PyTypeError::new_err(
                "progress is False for no bar, or a function of the boards done and their total",
            )),
        }
    }
}

pub struct BatchProgress<'py> {
    listener: Listener<'py>,
    /// The working threads add to it. They have no GIL to call anything with.
    pub counter: Arc<AtomicUsize>,
    total: Cell<usize>,
    /// A call may go over its boards twice, as to draw and to label them. This never falls.
    done: Cell<usize>,
    /// It is made only once a call has turned out long.
    bar: OnceCell<Bound<'py, PyAny>>,
}

impl<'py> BatchProgress<'py> {
    pub fn new(listener: Listener<'py>) -> Self {
        Self {
            listener,
            counter: Arc::default(),
            total: Cell::new(0),
            done: Cell::new(0),
            bar: OnceCell::new(),
        }
    }

    /// Starts to go over so many boards.
    pub fn start(&self, total: usize) {
        self.counter.store(0, Relaxed);
        self.total.set(total);
    }

    pub fn report(&self, py: Python<'py>) -> PyResult<()> {
        let done = self.counter.load(Relaxed).max(self.done.get()).min(self.total.get());
        self.done.set(done);
        let listener = match (&self.listener, self.bar.get()) {
            (Listener::Nobody, _) => return Ok(()),
            (Listener::Function(function), _) | (Listener::Bar, Some(function)) => function,
            (Listener::Bar, None) => {
                let bar = py.import("slidebase._progress")?.call_method0("ProgressBar")?;
                self.bar.get_or_init(|| bar)
            }
        };
        listener.call1((done, self.total.get())).map(drop)
    }

    /// A function always hears that the last board is done, however brief the call.
    pub fn finish(&self) -> PyResult<()> {
        if let Listener::Function(function) = &self.listener {
            function.call1((self.total.get(), self.total.get()))?;
        }
        Ok(())
    }
}

impl Drop for BatchProgress<'_> {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            // The call's own answer or error matters more than a line that stays.
            let _ = bar.call_method0("clear");
        }
    }
}
