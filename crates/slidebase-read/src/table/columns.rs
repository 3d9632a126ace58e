//! Which columns hold the board, its goal and its moves.

use std::ops::Range;

use slidebase_board::Position;

use crate::names::{Role, best, role};
use crate::{Cause, Moves, Options};

#[derive(Clone, Debug)]
pub struct Columns {
    /// One column, or one for each cell.
    pub board: Range<usize>,
    pub goal: Option<usize>,
    pub moves: Option<usize>,
}

/// Chooses by one record and the heading above it, which may be empty. Unless it `must`, it only
/// takes a column where the record has a board.
pub fn choose(
    heading: &[String],
    record: &[String],
    options: &Options,
    must: bool,
) -> Result<Option<Columns>, Cause> {
    let width = record.len().max(heading.len());
    let field = |at: usize| record.get(at).map_or("", String::as_str);
    let name = |at: usize| heading.get(at).map_or("", |name| name.trim());
    let named = |wanted, among: &[usize]| best(among.iter().map(|&at| (at, name(at))), wanted);
    let chosen = options.column.as_deref().map(str::trim).map(|column| {
        let by_name = (0..heading.len()).find(|&at| name(at).eq_ignore_ascii_case(column));
        by_name.or(column
            .parse::<usize>()
            .ok()
            .and_then(|it| it.checked_sub(1))
            .filter(|&it| it < width))
    });
    // Four digits are more often a number than a 2x2.
    let is_board = |&at: &usize| {
        let is_meant = options.size.is_some()
            || chosen == Some(Some(at))
            || field(at).contains(['/', '['])
            || role(name(at)).is_some_and(|it| it.0 != Role::Moves);
        Position::parse(field(at), options.size).is_ok_and(|it| is_meant || it.size().cells() > 4)
    };
    let all = Vec::from_iter(0..width);
    let boards: Vec<_> = all.iter().copied().filter(is_board).collect();
    let is_goal = |&at: &usize| {
        is_board(&at)
            || field(at).parse::<slidebase_board::Target>().is_ok()
            || name(at).to_lowercase().starts_with("goal")
    };
    let mut goal = named(Role::Goal, &Vec::from_iter(all.iter().copied().filter(is_goal)));
    let starts: Vec<_> = boards.iter().copied().filter(|&at| Some(at) != goal).collect();
    let names = |among: &[usize]| {
        let shown =
            |&at: &usize| if name(at).is_empty() { (at + 1).to_string() } else { name(at).into() };
        among.iter().map(shown).collect()
    };
    let one = |at: usize| Some(at..at + 1);
    let board = match (chosen, &starts[..]) {
        (Some(Some(at)), _) if must || !boards.is_empty() => one(at),
        (Some(None), _) if must || !boards.is_empty() => {
            return Err(Cause::NoSuchColumn(names(&all)));
        }
        (Some(_), _) => None,
        (None, []) => cell_columns(heading, record, options).or_else(|| {
            let fallback = named(Role::Start, &all).or(boards.first().copied());
            fallback.filter(|_| must && width > 1).and_then(one)
        }),
        (None, &[at]) => one(at),
        (None, &[first, _]) if options.pairs => one(named(Role::Start, &starts).unwrap_or(first)),
        (None, several) => {
            one(named(Role::Start, several).ok_or_else(|| Cause::SeveralColumns(names(several)))?)
        }
    };
    let Some(board) = board else { return Ok(None) };
    if options.pairs {
        goal = goal.or(boards.iter().copied().find(|at| !board.contains(at)));
    }
    let goal = goal.filter(|at| !board.contains(at));
    let others: Vec<_> =
        all.into_iter().filter(|&at| !board.contains(&at) && Some(at) != goal).collect();
    let beside = others.iter().find(|&&at| at >= board.end).or(others.last()).copied();
    let moves = named(Role::Moves, &others).or(beside).filter(|_| options.moves != Moves::Absent);
    Ok(Some(Columns { board, goal, moves }))
}

/// Neighbouring columns that make a board: those named alike but for digits, as `t0` to `t8` are.
/// Failing that, all of them, or all but one at an end that is named as no cell is.
fn cell_columns(heading: &[String], record: &[String], options: &Options) -> Option<Range<usize>> {
    let stem = |name: &String| (name.is_empty(), name.replace(char::is_numeric, ""));
    let lens = heading.chunk_by(|a, b| stem(a) == stem(b)).map(<[String]>::len);
    let alike = lens.scan(0, |end, len| Some(std::mem::replace(end, *end + len)..*end));
    let is_index =
        |name: &String| ["", "id", "index", "unnamed: 0"].contains(&name.to_lowercase().trim());
    let after_index = heading.first().filter(|name| is_index(name)).map(|_| 1..record.len());
    let whole = options.keep_rows.then_some(0..record.len());
    let mut spans = alike.filter(|span| span.len() < record.len()).chain(after_index).chain(whole);
    spans.find(|span| {
        let cells = record.get(span.clone()).filter(|cells| cells.len() >= 4);
        let board = cells.and_then(|cells| Position::parse(&cells.join(","), options.size).ok());
        board.is_some_and(|it| {
            it.size().cells() == span.len() && (span.len() > 4 || options.size.is_some())
        })
    })
}
