use core::fmt;
use core::sync::atomic::AtomicBool;

use crate::body::Body;
use crate::{Board, Header, Metric, Move, Order, Ranking, Solver, TableError, check_length};

/// One search's result, in any bytes: a map, a `Vec<u8>` or `include_bytes!`.
pub struct Table<B> {
    header: Header,
    checksum_matched: AtomicBool,
    bytes: B,
    #[cfg(feature = "std")]
    pub(crate) first_reads: Option<crate::first_reads::FirstReads>,
}

impl<B: AsRef<[u8]>> Table<B> {
    /// Checks the header and the length and, up to 10 cells, the checksum of the rest.
    ///
    /// A 12-cell table opens in constant time; lookups then confirm what they read.
    pub fn from_bytes(bytes: B) -> Result<Self, TableError> {
        let header = Header::read(bytes.as_ref())?;
        check_length(bytes.as_ref(), header.id.file_len())?;
        let table = Self {
            header,
            checksum_matched: false.into(),
            bytes,
            #[cfg(feature = "std")]
            first_reads: None,
        };
        if !header.id.is_large() {
            table.check()?;
        }
        Ok(table)
    }

    /// Checks the checksum of the whole table, unless that is already done.
    pub fn check(&self) -> Result<(), TableError> {
        self.body().check()
    }

    /// What the table says about itself.
    pub const fn header(&self) -> Header {
        self.header
    }

    /// The stored distance and parent at an index, unconfirmed, or `None` past the end.
    #[inline]
    pub fn entry(&self, index: usize) -> Option<(u8, Move)> {
        let body = self.body();
        body.distances.get(index).map(|&distance| (distance, body.parent(index)))
    }

    /// Prepares single-tile lookups towards `goal`, if this is the table that serves it.
    pub fn solver(&self, goal: Board) -> Result<Solver<'_>, TableError> {
        self.solver_in(goal, Metric::SingleTile)
    }

    /// Like [`solver`](Self::solver), in either metric.
    pub fn solver_in(&self, goal: Board, metric: Metric) -> Result<Solver<'_>, TableError> {
        let ranking = Ranking::new(goal);
        let found = self.header.id;
        let needed = ranking.table().with_metric(metric);
        if found != needed {
            return Err(TableError::OtherTable { found, needed });
        }
        Ok(Solver::new(ranking, self.body(), metric, Order::default()))
    }

    /// Moves the same bytes into another holder, such as an enum or an `Arc`.
    ///
    /// # Panics
    ///
    /// If `wrap` changes their length.
    pub fn map_bytes<C: AsRef<[u8]>>(self, wrap: impl FnOnce(B) -> C) -> Table<C> {
        let bytes = wrap(self.bytes);
        assert_eq!(bytes.as_ref().len(), self.header.id.file_len());
        Table {
            header: self.header,
            checksum_matched: self.checksum_matched,
            bytes,
            #[cfg(feature = "std")]
            first_reads: self.first_reads,
        }
    }

    #[inline]
    fn body(&self) -> Body<'_> {
        let planes = &self.bytes.as_ref()[Header::LEN..];
        let (distances, parents) = planes.split_at(self.header.id.boards());
        Body {
            distances,
            parents,
            checksum: self.header.body_checksum,
            checksum_matched: &self.checksum_matched,
            #[cfg(feature = "std")]
            first_reads: self.first_reads.as_ref(),
        }
    }
}

impl<B> fmt::Debug for Table<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("header", &self.header).finish_non_exhaustive()
    }
}
