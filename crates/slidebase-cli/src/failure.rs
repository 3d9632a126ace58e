//! What can go wrong, and the exit status that goes with it.

use std::io;

use slidebase_audit::AuditError;
use slidebase_judge::JudgeError;
use slidebase_puzzle::{Error, Fault};
use slidebase_textbook::TextbookError;

use crate::messages;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// The worst that has happened in a run, from the mildest on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    Answered,
    Rejected,
    Unfinished,
    BadInput,
    Unavailable,
}

impl ExitStatus {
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
    #[error("{}", messages::error(.0))]
    Puzzle(#[from] Error),
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
    #[error("standard output is closed")]
    ClosedPipe,
    #[error("Ctrl-C was pressed")]
    Interrupted,
}

impl From<JudgeError> for Failure {
    fn from(cause: JudgeError) -> Self {
        match cause {
            JudgeError::Puzzle(cause) => cause.into(),
            _ => Self::Input(cause.to_string()),
        }
    }
}

impl From<TextbookError> for Failure {
    fn from(cause: TextbookError) -> Self {
        Self::Input(cause.to_string())
    }
}

impl From<AuditError> for Failure {
    fn from(cause: AuditError) -> Self {
        match cause {
            AuditError::Puzzle(cause) => cause.into(),
            _ => Self::Input(cause.to_string()),
        }
    }
}

impl Failure {
    pub fn status(&self) -> ExitStatus {
        match self {
            Self::ClosedPipe => ExitStatus::Answered,
            Self::Interrupted => ExitStatus::Unfinished,
            Self::Input(_) => ExitStatus::BadInput,
            Self::Read { .. } | Self::Write { .. } => ExitStatus::Unavailable,
            Self::Puzzle(cause) => match cause.fault() {
                Fault::Input => ExitStatus::BadInput,
                Fault::Table | Fault::Memory => ExitStatus::Unavailable,
                Fault::Budget => ExitStatus::Unfinished,
            },
        }
    }
}
