//! How a backend goes on after a fault, so that one run finds them all.
//!
//! A reader or writer notes each fault, and puts a stand-in in the value's place or leaves the record
//! out. What it makes of faulty records is only searched for more faults, and never given to a user.

use std::cell::RefCell;

use itertools::Itertools;
use tdparse::{Diagnostic, FromValue, Record, Records, Source};

use crate::Error;

/// The faults met so far, in order. It is shared by reference, so that closures can note them too.
#[derive(Default)]
pub(crate) struct Faults(RefCell<Vec<Error>>);

impl Faults {
    /// The result of `work`, or else all the faults that it met.
    pub(crate) fn refusing<T>(work: impl FnOnce(&Self) -> Result<T, Error>) -> Result<T, Error> {
        let faults = Self::default();
        let result = work(&faults);
        faults.into_error().map_or(result, Err)
    }

    pub(crate) fn add(&self, fault: impl Into<Error>) {
        self.0.borrow_mut().push(fault.into());
    }

    /// Takes over the faults that another thread has met.
    pub(crate) fn append(&self, later: Self) {
        self.0.borrow_mut().extend(later.0.into_inner());
    }

    /// The value, or else `None` with the fault noted.
    pub(crate) fn note<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|fault| self.add(fault)).ok()
    }

    /// The value, or else a stand-in with the fault noted.
    pub(crate) fn or_default<T: Default>(&self, result: Result<T, Diagnostic>) -> T {
        self.note(result).unwrap_or_default()
    }

    /// A field's value, or else a stand-in with the fault noted.
    pub(crate) fn get<'a, T: FromValue<'a> + Default>(&self, record: Record<'a>, field: &str) -> T {
        self.or_default(record.get(field))
    }

    /// What `read` gives, unless it meets a fault. A rule that stand-ins would break asks for this.
    pub(crate) fn sound<T>(&self, read: impl FnOnce() -> T) -> Option<T> {
        let known = self.count();
        let value = read();
        (self.count() == known).then_some(value)
    }

    /// How many have been noted, with repeats.
    pub(crate) fn count(&self) -> usize {
        self.0.borrow().len()
    }

    /// Each fault once. One that has no place is put at the start of the input.
    pub(crate) fn into_diagnostics(self, records: &Records) -> Vec<Diagnostic> {
        distinct(self.0.into_inner(), |unlocated| {
            let start = Source::new(records.input(), "").location(0..0);
            Some(Diagnostic::error(unlocated.to_string(), start))
        })
    }

    /// An error that has no place cannot be listed with others, so it is given alone if it is first.
    fn into_error(self) -> Option<Error> {
        let errors = self.0.into_inner();
        Some(match errors.first()? {
            Error::Source(_) => distinct(errors, |_| None).into(),
            unlocated => unlocated.clone(),
        })
    }
}

/// A def's fault is met again by each record that refers to it, and by each output.
fn distinct(errors: Vec<Error>, locate: impl Fn(Error) -> Option<Diagnostic>) -> Vec<Diagnostic> {
    let diagnostics = errors.into_iter().flat_map(|error| match error {
        Error::Source(diagnostics) => diagnostics,
        unlocated => Vec::from_iter(locate(unlocated)),
    });
    let key = |it: &Diagnostic| {
        let (at, text) = (it.location(), it.notes().chain([it.message()]).join("\n"));
        (at.path().to_owned(), at.range().start, text)
    };
    diagnostics.unique_by(key).collect()
}
