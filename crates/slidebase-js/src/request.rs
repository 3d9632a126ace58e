//! A call's arguments, as `package/request.ts` writes them.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use slidebase_puzzle::{Budget, Notation, Position, Puzzle, Tables};
use wasm_bindgen::prelude::*;

use crate::values::Failure;

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::in_memory);

#[wasm_bindgen]
extern "C" {
    /// The arguments of one call.
    pub type Request;

    #[wasm_bindgen(method, getter)]
    fn board(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn metric(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn order(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn notation(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn to(this: &Request) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = timeLimitMs)]
    fn time_limit(this: &Request) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = nodeLimit)]
    fn node_limit(this: &Request) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn moves(this: &Request) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn count(this: &Request) -> usize;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn nearest(this: &Request) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn farthest(this: &Request) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn seed(this: &Request) -> u64;
}

#[wasm_bindgen(raw_module = "../package/progress.ts")]
extern "C" {
    fn report(bound: u32, nodes: f64);
}

impl Request {
    pub(crate) fn puzzle(&self) -> Result<Puzzle, Failure> {
        let time = self.time_limit().map(|ms| Duration::from_micros((ms * 1e3) as u64));
        let budget = Budget::new()
            .time(time)
            .nodes(self.node_limit().map(|nodes| nodes as u64))
            .watch(|status| report(status.bound, status.nodes as f64));
        Ok(Puzzle::new(TABLES.clone())
            .aimed(self.goal().as_deref(), named(self.size())?)?
            .with_metric(named(self.metric())?.unwrap_or_default())
            .with_order(named(self.order())?.unwrap_or_default())
            .with_budget(budget))
    }

    /// With no board, the goal stands in.
    pub(crate) fn question(&self) -> Result<(Puzzle, Position), Failure> {
        let puzzle = self.puzzle()?;
        let board = self.board().map_or_else(|| Ok(puzzle.goal()), |text| puzzle.read(&text))?;
        Ok((puzzle, board))
    }

    pub(crate) fn moves_notation(&self) -> Result<Notation, Failure> {
        Ok(named(self.notation())?.unwrap_or_default())
    }

    pub(crate) fn new_notation(&self) -> Result<Notation, Failure> {
        Ok(named(self.to())?.unwrap_or_default())
    }
}

fn named<T: FromStr<Err: Display>>(name: Option<String>) -> Result<Option<T>, Failure> {
    name.map(|name| name.parse().map_err(|cause| Failure::saying(&cause))).transpose()
}
