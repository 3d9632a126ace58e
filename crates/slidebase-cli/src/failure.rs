//! What can go wrong, and the exit status that goes with it.

use std::io;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// The worst that has happened in a run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered = 0,
    Rejected = 1,
    BadInput = 2,
    Unavailable = 3,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Input(String),
    #[error(transparent)]
    Table(#[from] slidebase_build::Error),
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
    #[error("standard output is closed")]
    ClosedPipe,
}

impl Failure {
    pub fn status(&self) -> Status {
        match self {
            Self::ClosedPipe => Status::Answered,
            Self::Input(_) => Status::BadInput,
            Self::Table(_) | Self::Read { .. } | Self::Write { .. } => Status::Unavailable,
        }
    }
}
