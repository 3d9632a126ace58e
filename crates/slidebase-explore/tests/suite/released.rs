//! A program written against release 756996c. It must compile and pass, unchanged, in every later one.

use std::error::Error;
use std::path::{Path, PathBuf};

use slidebase::{
    Board, BoardError, Cursor, FormatError, Goal, Header, LookupError, Move, MoveError, OpenError,
    Order, Outline, Ranking, Shape, ShapeError, Solution, Solver, Table, TableId,
};
use slidebase_build::{
    Builder, Flaw, Mend, Progress, Store, StoredTable, build_directory, tables_to_build,
};
use slidebase_explore::{
    Answer, Grade, Highlight, Hint, Notation, NotationError, Sampler, Solutions, Stats, TooFew,
    Verdict, count_solutions, draw, grade, hints, solutions, stats, svg,
};

fn shareable<T: Copy + Send + Sync>(value: T) -> T {
    value
}

#[test]
fn boards_and_lookups() -> Result<(), Box<dyn Error>> {
    let shape: Shape = shareable(Shape::new(3, 3)?);
    let goal: Board = shareable(Goal::parse("ordered", None)?).on(shape);
    let board: Board = Board::from_flat(&[1_u8, 2, 3, 4, 5, 6, 0, 7, 8], Some(shape))?;
    let tiles: &[u8] = board.tiles();
    assert_eq!((Board::new(shape, tiles)?, board.blank()), (Board::parse("123456078", None)?, 6));
    assert_eq!((Shape::MAX_CELLS, Solution::MAX_LEN, Header::LEN), (12, 80, 64));
    assert_eq!((shape.boards(), shape.neighbour(0, Move::Down)), (181_440, Some(3)));
    assert_eq!((Outline::of("234 150 768").cells, Outline::of("3").size), (9, Some(3)));

    assert_eq!("4x4".parse::<Shape>(), Err(ShapeError::TooLarge { cells: 16 }));
    assert_eq!("x".parse::<Move>(), Err(MoveError::Letter));
    assert_eq!("113456780".parse::<Board>(), Err(BoardError::Repeated { tile: 1_u8, missing: 2 }));
    assert_eq!(Board::new(shape, &[0]), Err(BoardError::CellCount { found: 1, shape }));
    assert_eq!(Table::from_bytes([]).unwrap_err(), FormatError::Empty);
    match Table::read("absent").unwrap_err() {
        OpenError::Io { path, cause: _ } => assert_eq!(path, Path::new("absent")),
        OpenError::Format { path: _, cause } => panic!("{cause}"),
    }

    let id: TableId = TableId::serving(goal);
    let table: Table<Vec<u8>> = Table::read(Path::new("../../data").join(id.file_name()))?;
    let solver: Solver = shareable(table.solver(goal)?.with_order(Order::ALPHABETICAL));
    let distance: Result<Option<u8>, LookupError> = solver.distance(&board);
    let solution: Solution = shareable(solver.solve(&board)?.unwrap());
    assert_eq!((distance?, &*solution), (Some(2), &[Move::Right; 2][..]));
    let ranking: &Ranking = solver.ranking();
    let rank: usize = ranking.rank(&board)?.unwrap();
    assert_eq!((ranking.unrank(rank), table.entry(rank)), (Some(board), Some((2, Move::Right))));
    let next = Cursor::at(id, rank).and_then(|at| at.after(Move::Right)).map(Cursor::index);
    assert_eq!(next, ranking.rank(&board.after(Move::Right).unwrap())?);
    Ok(())
}

#[test]
fn building_and_exploring() -> Result<(), Box<dyn Error>> {
    let (goal, board): (Board, Board) = ("1 2 3/4 5 0".parse()?, "1 2 3/0 4 5".parse()?);
    let ids: Vec<TableId> = tables_to_build(goal.shape(), Some(Goal::Board(goal)));
    let progress: Progress = &|_: f64| {};
    let builder = shareable(Builder::new().threads(None).portable(true).progress(progress));
    let header: Header = builder.in_memory(ids[0])?.header();
    assert_eq!(header, Header::new(header.id, 21, header.body_checksum));
    let _: Result<PathBuf, slidebase_build::Error> = build_directory();
    let command = Mend { goal, directory: None }.to_string();
    assert_eq!(command, "slidebase build --size 2x3 --goal ordered");

    let store = Store::new("absent");
    let stored: &StoredTable = store.table(goal)?;
    let blamed = stored.blame(Flaw::Lookup(LookupError::Damaged));
    assert!(matches!(blamed, slidebase_build::Error::BadTable { path: _, flaw: _, mend: Some(_) }));

    let solver = store.solver(goal)?;
    let best: Hint = shareable(hints(&solver, board)?.unwrap()[0]);
    assert_eq!((best.step, best.board, best.distance), (Move::Right, "1 2 3/4 0 5".parse()?, 1_u8));
    let mut all: Solutions = solutions(&solver, board)?;
    let moves: Vec<Move> = all.next().unwrap()?;
    assert_eq!(count_solutions(&solver, board)?, 1_u64);
    let graded: Grade = grade(&solver, &Answer::read(board, "L", Notation::Tile)?)?;
    match graded.verdict {
        Verdict::OffGoal { remaining } => assert_eq!((remaining, graded.distance), (1_u8, Some(2))),
        Verdict::Optimal | Verdict::Unsolvable => panic!(),
        Verdict::TooLong { extra: _ } | Verdict::Illegal { position: _ } => panic!(),
    }
    assert_eq!(graded.to_string(), "off the goal: it ends 1 move away");
    assert_eq!("other".parse::<Notation>(), Err(NotationError::Name));
    let mut text = String::new();
    Notation::Numbers.write(board, &moves, &mut text);
    assert_eq!(text, "4 5");
    assert!(draw(board, &moves, 80, Highlight::Brackets).contains("[5]"));
    assert!(svg(board, &moves).starts_with("<svg"));
    let counted: Stats = stats(&solver)?;
    assert_eq!((counted.boards(), counted.hardest[0]), (360, "4 5 0/1 2 3".parse()?));
    let too_few: TooFew = Sampler::new(&solver, Some(21..=21), 1)?.exactly(2).err().unwrap();
    assert_eq!(too_few.available, 1);
    Ok(())
}
