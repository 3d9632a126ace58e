//! A walk by pattern tables.

use std::ops::ControlFlow::{self, Continue};

use slidebase_board::{Move, Order, Position};
use slidebase_cpu::{Meter, vectorised};
use slidebase_storage::StorageError;

use super::arrivals::Arrivals;
use super::choice::{best_for, those_that_fit};
use super::node::CHOICES_PER_WORD;
use super::pruning::{MOST_VIEWS, Pruner};
use super::row::RowLists;
use super::seen::Seen;
use super::stack::StackWalk;
use super::survey::Survey;
use super::view::{ViewedBoard, Viewer};
use super::width::RowWidth;
use super::{Probe, Walker};
use crate::patterns::{Homes, Patterns};

/// A node is copied whole, so it comes in a few sizes. Most walks need no more than these.
const FEW_VIEWS: usize = 12;
const SHORT_PATH_WORDS: usize = 4;
/// That makes 512 moves. The furthest 2x12 boards need some 300.
const LONG_PATH_WORDS: usize = 16;
/// A slot takes 16 bytes. More would prune hardly any more boards.
const MOST_SEEN: u64 = 1 << 22;
/// Those who have built no file may have less memory to spare.
const MOST_SEEN_WITHOUT_A_FILE: u64 = 1 << 18;

pub struct Frontier<'t> {
    viewer: Viewer<'t>,
    root: ViewedBoard,
    order: Order,
    arrivals: Arrivals,
    pruner: Pruner<'t>,
    portable: bool,
    seen: Seen,
    lists: Box<RowLists<'t>>,
}

impl<'t> Frontier<'t> {
    pub fn new(
        tables: &'t Patterns,
        board: &Position,
        goal: &Position,
        order: Order,
        portable: bool,
    ) -> Result<Self, StorageError> {
        let viewer = Viewer::new(tables, goal);
        Ok(Self {
            root: viewer.view(board, goal)?,
            arrivals: Arrivals::new(
                viewer.size,
                order.moves().map(|step| viewer.mirror.step(step)),
            ),
            pruner: Pruner::new(
                &viewer,
                &those_that_fit(viewer.partitions(), 0..viewer.partitions().len()),
            ),
            viewer,
            order,
            portable,
            seen: Seen::default(),
            lists: Box::default(),
        })
    }

    /// The indices of the partitions that guide its walks.
    pub fn chosen(&self) -> &[usize] {
        self.pruner.chosen()
    }

    /// Takes those of the partitions that exist and fit, unless there are none.
    pub fn choose(&mut self, partitions: &[usize]) {
        let chosen = those_that_fit(self.viewer.partitions(), partitions.iter().copied());
        if !chosen.is_empty() {
            self.pruner = Pruner::new(&self.viewer, &chosen);
        }
    }

    fn follow(&self, prefix: &[Move]) -> Option<ViewedBoard> {
        let mut board = self.root.clone();
        for &step in prefix {
            board = self.viewer.after(&board, self.viewer.mirror.step(step))?;
        }
        Some(board)
    }

    /// Whether there are more partitions than one walk can use.
    pub fn has_choice(&self) -> bool {
        self.chosen().len() < self.viewer.partitions().len()
    }

    /// Chooses the partitions for a round of about that many nodes. Returns what the round should cost
    /// with them, in units that serve only to compare.
    pub fn plan(&mut self, bound: u32, expected_nodes: u64, meter: &Meter) -> f32 {
        /// The survey then takes a few percent of a short iteration's time, and less of a long one's.
        const NODES_PER_SQUARED_WIDTH: u64 = 400;
        const WIDEST_SURVEY: u64 = 700;

        let width = (expected_nodes / NODES_PER_SQUARED_WIDTH).isqrt().min(WIDEST_SURVEY);
        let survey = Survey::take(&self.viewer, &self.root, bound, width as usize);
        meter.count(survey.nodes);
        let (partitions, cost) = best_for(self.viewer.partitions(), &survey.samples);
        self.choose(&partitions);
        cost
    }
}

impl Walker for Frontier<'_> {
    fn estimate(&self) -> u32 {
        self.root.best_estimate()
    }

    fn estimate_after(&mut self, prefix: &[Move]) -> Option<u32> {
        Some(self.follow(prefix)?.best_estimate())
    }

    fn board_after(&self, prefix: &[Move]) -> Option<Homes> {
        let mut homes = self.root.homes;
        let mut blank = usize::from(self.root.blank);
        for &step in prefix {
            let next = self.viewer.size.neighbour(blank, self.viewer.mirror.step(step))?;
            homes.swap(blank, next);
            blank = next;
        }
        Some(homes)
    }

    fn takes_samples(&self) -> bool {
        true
    }

    fn fork(&self) -> Self {
        Self {
            viewer: self.viewer.clone(),
            root: self.root.clone(),
            arrivals: self.arrivals.clone(),
            pruner: self.pruner.clone(),
            seen: Seen::default(),
            lists: Box::default(),
            ..*self
        }
    }

    fn prepare(&mut self, expected_nodes: u64) {
        let has_file = self.viewer.tables.path().is_some();
        let most = if has_file { MOST_SEEN } else { MOST_SEEN_WITHOUT_A_FILE };
        let slots = (expected_nodes / 8).min(most) as usize;
        if slots > self.seen.len() {
            self.seen = Seen::with_slots(slots);
        }
    }

    fn walk(&mut self, probe: &mut Probe) -> ControlFlow<()> {
        let Some(start) = self.follow(probe.prefix) else { return Continue(()) };
        let moves = probe.moves_after_prefix();
        let path_words = (moves as usize).div_ceil(CHOICES_PER_WORD);
        if start.best_estimate() > moves || path_words > LONG_PATH_WORDS {
            return Continue(());
        }
        if moves == 0 {
            return probe.offer_after_prefix([]);
        }
        let is_short = path_words <= SHORT_PATH_WORDS;
        let has_few_views = self.pruner.views() <= FEW_VIEWS;
        let walk = StackWalk {
            start: &start,
            pruner: &self.pruner,
            arrivals: &self.arrivals,
            order: self.order,
            width: RowWidth::for_walk(probe),
            lists: &mut self.lists,
            seen: self.seen.open(),
        };
        if is_short && has_few_views {
            run::<FEW_VIEWS, SHORT_PATH_WORDS>(walk, probe, self.portable)
        } else if is_short {
            run::<MOST_VIEWS, SHORT_PATH_WORDS>(walk, probe, self.portable)
        } else {
            run::<MOST_VIEWS, LONG_PATH_WORDS>(walk, probe, self.portable)
        }
    }
}

fn run<const VIEWS: usize, const PATH_WORDS: usize>(
    walk: StackWalk,
    probe: &mut Probe,
    portable: bool,
) -> ControlFlow<()> {
    vectorised(
        portable,
        #[inline(always)]
        || walk.run::<VIEWS, PATH_WORDS>(probe),
    )
}
