//! What can go wrong, and the exit status that goes with it.

use std::io;

use slidebase_puzzle::{Error, Fault};

use crate::words;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// The worst that has happened in a run, from the mildest on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered,
    Rejected,
    Unfinished,
    BadInput,
    Unavailable,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::Rejected => 1,
            Self::BadInput => 2,
            Self::Unavailable => 3,
            Self::Unfinished => 4,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Input(String),
    #[error("{}", words::error(.0))]
    Puzzle(#[from] Error),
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
            Self::Read { .. } | Self::Write { .. } => Status::Unavailable,
            Self::Puzzle(cause) => match cause.fault() {
                Fault::Input => Status::BadInput,
                Fault::Table | Fault::Memory => Status::Unavailable,
                Fault::Budget => Status::Unfinished,
            },
        }
    }
}
