//! The libraries' causes, with the flag that would help.

use std::path::Path;

use slidebase_board::{Assumption, NotationError};
use slidebase_puzzle::{
    BoardError, Bounds, Error, Goal, Limit, Mismatch, Notation, Position, Recipe, Scoring, Size,
    TableFile,
};
use slidebase_read::{Cause, Note, quote};
use slidebase_search::TIME_FOR_LARGE_TABLES;

pub const OWN_GOAL: &str = "this board has a goal of its own, which replaces --goal";

pub fn lost_field(name: &str) -> String {
    format!("{} is not in the first case, so the sheet has no column for it", quote(name))
}

pub fn path(path: &Path) -> String {
    quote(&path.to_string_lossy())
}

pub fn goal_file(file: &Path, cause: &str) -> String {
    let advice = "the file holds one goal, and any title must end in a colon or start with #";
    format!("--goal-file {}: {cause}; {advice}", path(file))
}

pub fn error(error: &Error) -> String {
    match error {
        Error::Board(cause) => board(cause),
        Error::Goal(BoardError::Unexpected { .. }) => error.to_string(),
        Error::Goal(cause) => board(cause),
        Error::Moves { passes_in: Some(other), .. } => format!("{error}; {}", passes_in(*other)),
        Error::Moves {
            cause: NotationError::Unexpected { .. } | NotationError::UnexpectedWord { .. },
            ..
        } => {
            format!("{error}; --notation picks another")
        }
        Error::Unfinished(bounds) => unfinished(bounds),
        _ => error.to_string(),
    }
}

pub fn unfinished(bounds: &Bounds) -> String {
    let advice = match bounds.limit() {
        Some(Limit::Time | Limit::Nodes) => "; to go on longer, give --time-limit SECONDS",
        Some(Limit::OutOfReach) if bounds.solution().is_some() => {
            "; `solve --quick --time-limit SECONDS` looks for a shorter solution"
        }
        _ => "",
    };
    format!("{bounds}{advice}")
}

/// Why a textbook search has no solution, or no range of expansions.
pub fn textbook_limit(limit: Limit) -> String {
    let advice = match limit {
        Limit::Nodes => "; to go on longer, give --max-nodes N",
        Limit::Memory => "; to go on longer, give --max-memory MB",
        Limit::Time => "; to go on longer, raise --time-limit",
        _ => "",
    };
    format!("a search {limit}{advice}")
}

/// The advice for a hard board whose goal has no file of pattern tables yet.
pub fn build_tables(recipe: &Recipe) -> String {
    let bytes = TableFile::bytes_of(recipe);
    let megabytes = (bytes as f64 / 1e6).round();
    let advice = format!("proofs are much faster after `{recipe}`, which writes {megabytes} MB");
    let is_usual = recipe.goal.is_usual_with(&recipe.scoring);
    if recipe.size.cells() <= Size::FIFTEEN_PUZZLE.cells() || !is_usual {
        return advice;
    }
    let seconds = TIME_FOR_LARGE_TABLES.as_secs();
    format!("{advice}; a --time-limit of {seconds} or more builds tables in memory")
}

pub fn passes_in(notation: Notation) -> String {
    format!("these moves reach the goal with --notation {notation}")
}

pub fn unproved(lower_bound: u32, scoring: &Scoring) -> String {
    let bound = if scoring.has_costs() {
        format!("cheapest, but none costs less than {lower_bound}")
    } else {
        format!("shortest, but none has fewer than {lower_bound} moves")
    };
    format!("this solution is not proved {bound}; --json and --csv give each board's bound")
}

fn board(cause: &BoardError) -> String {
    let flag = match cause {
        BoardError::OtherSize { .. } | BoardError::CellCount { .. } => {
            "; the board, its goal and any --size must agree"
        }
        BoardError::NeedsShape { .. } => " or give --size RxC",
        BoardError::NoBlank { tiles: 8 } => " (or give --size RxC if 8 is the blank)",
        BoardError::TwoBoards => {
            "; give a goal with --goal, or a start and a goal a line with --pairs"
        }
        BoardError::OtherTiles { .. } => {
            "; a board has its goal's tiles, and in a goal ? takes any tile"
        }
        BoardError::NoNamedBlank => "; correct --blank",
        BoardError::LongNumber => ", and remove any other column",
        BoardError::UnequalRows { first, found, .. } if first.abs_diff(*found) == 1 => {
            "; if the blank is left out, write it as 0"
        }
        BoardError::Unexpected { found: 'E' } => " (in a spreadsheet, format boards as text)",
        _ => "",
    };
    format!("{cause}{flag}")
}

pub fn cause(cause: &Cause) -> String {
    let flag = match cause {
        Cause::Board(cause) => return board(cause),
        Cause::NoGoal => ", and --pairs asks for one",
        Cause::NoColumn(_) | Cause::NoSuchColumn(_) => "; choose one with --column NAME or N",
        Cause::NoSuchMoves(_) => "; choose one with --moves-column NAME or N",
        Cause::SeveralColumns(_) => "; choose one with --column NAME or N, or give --pairs",
        _ => "",
    };
    format!("{cause}{flag}")
}

pub fn assumption(assumption: Assumption) -> String {
    let fix = match assumption {
        Assumption::SpaceBetweenHalves => "; if it does, write / for it or give --size RxC",
        Assumption::SpaceAtEnd | Assumption::BlankAtRowEnd => "; if it is elsewhere, write it as 0",
        _ => "",
    };
    format!("{assumption}{fix}")
}

pub fn note(note: Note) -> String {
    let flag = match note {
        Note::Assumed { line, assumption: assumed } => {
            return format!("line {line}: {}", assumption(assumed));
        }
        Note::MaybeHeading { .. } => "; if it does, give --heading",
        Note::MaybePair => "; if it is, give --pairs",
        Note::LoneGoal { .. } => "; label the start too, or give --pairs or --goal",
        Note::UnusedBoard { .. } => {
            "; if it is the goal, call it so or give --pairs, and if the board, give --column"
        }
        Note::UnusedMoves { .. } => "; give --moves-column once for each column to use",
        Note::OtherHeight { .. } => "; if one is cut short, --size RxC would refuse it",
        Note::MaybeCutShort { .. } => "; if it is cut short, --size RxC would refuse it",
        Note::Miscount { .. } => "; correct the count, or remove it",
        _ => "",
    };
    format!("{note}{flag}")
}

pub fn mismatch(Mismatch { goal, reachable, .. }: &Mismatch) -> String {
    let goal = if goal.size().is_none_or(|size| size.cells() <= 25) {
        format!(" {goal}")
    } else {
        String::new()
    };
    let fix = match reachable {
        Some(name) => format!("it can reach --goal {name}"),
        None => "swap any two tiles to make it solvable".into(),
    };
    format!(
        "this board's parity differs from that of the goal{goal}, and no move changes it; {fix}"
    )
}

/// For a board that was given as arguments.
pub fn arguments(words: &[String], cause: &Error) -> String {
    let cause = match words {
        [word] if is_file_name(word) => {
            "this looks like a file name; read files with --file".into()
        }
        [start @ .., goal] if are_board_and_goal(start, goal) => board(&BoardError::TwoBoards),
        _ => error(cause),
    };
    format!("{}: {cause}", quote(&words.join(" ")))
}

fn is_file_name(word: &str) -> bool {
    let path = Path::new(word);
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    path.is_file() || extension.starts_with(char::is_alphabetic)
}

fn are_board_and_goal(board: &[String], goal: &str) -> bool {
    goal.parse::<Goal>().is_ok() && board.join(" ").parse::<Position>().is_ok()
}
