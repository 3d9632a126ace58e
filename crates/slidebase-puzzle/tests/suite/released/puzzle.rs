use slidebase_puzzle::{
    Answered, BoardError, Boards, Budget, Builder, Checked, Engine, Error, Fault, Goal, Highlight,
    Hint, Limit, Metric, Mismatch, Move, Notation, NotationError, Order, Outcome, Picture, Places,
    Position, PositionError, Puzzle, Question, Recipe, Report, Review, Rows, ShapeError, Size,
    Solutions, Stats, Status, TableFile, Tables, Target, Unfinished, build_directory,
};

use super::shareable;

const SIZE: Size = Size::EIGHT_PUZZLE;
const CELLS: [u8; 18] = [1, 2, 3, 4, 5, 6, 0, 7, 8, 2, 1, 3, 4, 5, 6, 7, 8, 0];

fn puzzle() -> Puzzle {
    Puzzle::new(Tables::in_memory())
}

#[test]
fn one_board() -> super::Outcome {
    let puzzle = shareable(puzzle().aimed(Some("ordered"), Some(SIZE))?.towards(Goal::Ordered));
    let puzzle = puzzle.with_metric(Metric::SingleTile).with_order(Order::default());
    let puzzle = puzzle.with_budget(Budget::new().watch(|_: Status| {}));
    let puzzle = puzzle.with_threads(None).portable(false);
    assert_eq!((puzzle.metric(), puzzle.size()), (Metric::SingleTile, Some(SIZE)));
    assert_eq!(puzzle.given_goal(), Some(&Target::default()));
    assert_eq!(Position::from(puzzle.table_goal()?), puzzle.goal_at(SIZE));

    let board = puzzle.read("123456078")?;
    let steps = vec![Move::Right; 2];
    assert_eq!((puzzle.distance(&board)?, puzzle.solve(&board)?), (Some(2), Some(steps.clone())));
    let hints: Vec<Hint<Position, u32>> = puzzle.hints(&board)?.unwrap();
    assert_eq!(hints[0].distance, 1);
    let Checked { review, passes_in, .. } = puzzle.check(&board, "L2", Notation::Blank)?;
    assert!(matches!(review, Review { outcome: Outcome::Illegal { position: 1 }, .. }));
    assert_eq!(passes_in, Some(Notation::Tile));
    assert_eq!(puzzle.apply(&board, "rr", Notation::Blank)?, (puzzle.goal(), steps.clone()));
    assert!(Picture::new(&board, &steps).text(80, Highlight::Ansi).contains('\x1b'));

    let Mismatch { goal, reachable, .. } = puzzle.mismatch(&puzzle.read("213456780")?).unwrap();
    assert!(puzzle.is_solvable(&goal) && reachable == Some("snail"));
    let mut boards: Boards = puzzle.random(1, Some(20..=20), Some(7))?;
    assert_eq!(boards.next(), Some(puzzle.read("753824160")?));
    let stats: Stats = puzzle.stats()?;
    assert_eq!(stats.largest_distance(), 31);
    assert_eq!(puzzle.unrank(puzzle.rank(&board)?.unwrap() as i64)?, board);
    Ok(())
}

#[test]
fn engines_by_table_and_by_search() -> super::Outcome {
    for text in ["123456078", "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15"] {
        let puzzle = puzzle();
        let boards = [puzzle.read(text)?];
        let board = &boards[0];
        let engine: Engine = shareable(puzzle.engine_towards(puzzle.goal_at(board.size()))?);
        assert_eq!(engine.searches(), engine.goal().size() != SIZE);
        assert!(engine.always_finishes());
        engine.ask(|question: &Question| {
            assert_eq!(question.distance(board)?, Some(2));
            assert_eq!(question.solve(board)?, question.solutions(board)?.pop());
            assert_eq!(question.solve_within(board, 1)?, None);
            assert_eq!(question.count_solutions(board)?, (1, Some(2)));
            assert_eq!(question.hints(board)?.unwrap()[0].step, Move::Right);
            assert!(question.check(board, "rr", Notation::Blank)?.review.outcome.is_right());
            assert_eq!(slidebase_explore::Oracle::moves_left(question, board)?, Some(2));
            assert_eq!(question.nodes() > 0, engine.searches());
            Ok::<_, Error>(())
        })?;

        let mut lengths = Vec::new();
        let mut keep = |length: Option<usize>| {
            lengths.push(length);
            Ok::<_, Error>(())
        };
        let ask = |question: &Question, board: &Position| question.solve(board);
        engine.each(&boards, ask, |_, steps| keep(steps?.map(|steps| steps.len())))?;
        engine.distances(&boards, |_, moves: Answered<u32>| keep(moves?.map(|n| n as usize)))?;
        engine.solve(&boards, |_, steps: Answered<&[Move]>| keep(steps?.map(<[Move]>::len)))?;
        assert_eq!(lengths, [Some(2); 3]);
        // An engine that is no longer used does not hold on to its puzzle.
        drop(puzzle);
    }
    Ok(())
}

#[test]
fn arrays() -> super::Outcome {
    let puzzle = puzzle();
    let engine = puzzle.engine(SIZE)?;
    let rows = Rows::new(SIZE, &CELLS);
    let mut distances = [0_i16; 2];
    engine.fill_distances(rows, &mut distances)?;
    let mut best = [[true; 4]; 2];
    engine.fill_best_moves(rows, &mut best)?;
    assert_eq!((distances, best), ([2, -1], [[false, false, false, true], [false; 4]]));
    let solutions: Solutions = engine.solve_rows(rows)?;
    assert_eq!((solutions.count(), solutions.get(1)), (rows.count(), None));

    let mut ranks = [0_i64; 2];
    puzzle.fill_ranks(SIZE, &CELLS, &mut ranks)?;
    let mut cells = [0_u8; 9];
    puzzle.fill_unranked(&ranks[..1], &mut cells)?;
    assert_eq!((ranks[1], &cells[..]), (-1, &CELLS[..9]));
    Ok(())
}

#[test]
fn files() -> super::Outcome {
    let directory = tempfile::tempdir()?;
    let puzzle = puzzle().aimed(Some("1 2/3 0"), None)?;
    let [file @ TableFile::Full(_)] = TableFile::all_for(&puzzle)?[..] else { panic!() };
    let report = file.save(directory.path(), Builder::new())?;
    assert_eq!(TableFile::verify(&report.path, None, Builder::new())?, report);
    let Report { path, entries, largest_distance, bytes, .. } = report;
    assert!(path.ends_with(file.name()));
    assert_eq!((entries, largest_distance, bytes), (12, Some(6), 79));
    let other = TableFile::verify(&path, Some(Metric::MultiTile), Builder::new());
    assert!(matches!(other, Err(Error::OtherMetric { path: _, found: _, expected: _ })));

    let tables = Tables::looking_in(Places::only(directory.path()));
    assert_eq!(tables.full().table(puzzle.table_goal()?)?.path(), Some(&*path));
    let fifteen = Puzzle::new(Tables::from_env()).aimed(None, Some(Size::FIFTEEN_PUZZLE))?;
    assert!(matches!(TableFile::all_for(&fifteen)?[..], [TableFile::Patterns(_)]));
    let _: Result<std::path::PathBuf, slidebase_build::Error> = build_directory();

    let missing = Puzzle::new(tables).aimed(None, Some("3x4".parse()?))?.stats().unwrap_err();
    assert!(matches!(missing.recipe(), Some(Recipe { .. })) && missing.fault() == Fault::Table);
    Ok(())
}

#[test]
fn errors() -> super::Outcome {
    let board = puzzle().read("123456708")?;
    let large = puzzle().aimed(None, Some("5x5".parse()?))?;
    let hard = large.random(1, None, Some(1))?.next().unwrap();
    let errors = [
        puzzle().read("1 2").unwrap_err(),
        puzzle().aimed(Some(""), None).unwrap_err(),
        puzzle().fill_ranks(SIZE, &[1_u8; 9], &mut [0]).unwrap_err(),
        puzzle().apply(&board, "r0", Notation::Blank).unwrap_err(),
        puzzle().apply(&board, "d", Notation::Blank).unwrap_err(),
        large.stats().unwrap_err(),
        TableFile::all_for(&puzzle().aimed(None, Some("9x9".parse()?))?).unwrap_err(),
        puzzle().unrank(-1).unwrap_err(),
        puzzle().random(3, Some(31..=31), None).err().unwrap(),
        large.random(1, Some(99..=99), None).err().unwrap(),
        large.with_budget(Budget::new().nodes(Some(1))).solve(&hard).unwrap_err(),
    ];
    assert!(matches!(
        errors,
        [
            Error::Board(PositionError::Other(_)),
            Error::Goal(PositionError::Other(BoardError::Empty)),
            Error::Row { index: 0, cause: _ },
            Error::Moves { cause: NotationError::Repeat, passes_in: None },
            Error::Illegal { position: 1 },
            Error::NoFullTable { what: _, size: _ },
            Error::NothingToBuild { size: _ },
            Error::NoSuchRank { last: 181_439 },
            Error::TooFew { cause: _, largest: Some(31) },
            Error::TooFar { size: _, most: 40 },
            Error::Unfinished(Unfinished { limit: Limit::Nodes, .. }),
        ]
    ));
    let faults = [
        Error::Board(ShapeError::TooLong.into()),
        Error::Memory { count: 1 },
        Error::Table(Box::new(slidebase_build::Error::Cancelled)),
        Error::Patterns(Box::new(slidebase_search::Error::OtherSize { board: SIZE, goal: SIZE })),
    ];
    for (error, expected) in faults.iter().zip(["Input", "Memory", "Budget", "Table"]) {
        let name = match error.fault() {
            Fault::Input => "Input",
            Fault::Table => "Table",
            Fault::Memory => "Memory",
            Fault::Budget => "Budget",
        };
        assert_eq!(name, expected);
    }
    Ok(())
}
