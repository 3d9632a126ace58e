use slidebase_board::Size;
use slidebase_read::{Cause, Entry, Item, Moves, Note, Options, Reader, Refusal, Row};

#[test]
fn lines_become_items() {
    let options = Options {
        size: Some(Size::EIGHT_PUZZLE),
        pairs: false,
        heading: false,
        column: Some("board".into()),
        moves: Moves::Directions,
        keep_rows: true,
    };
    let mut reader = Reader::new(options);
    let mut items = Vec::new();
    reader.line("name,board,moves", &mut items);
    reader.lines(["Ada,123456708,r", "Bo,123456788,r"], &mut items);
    assert_eq!((reader.lines_read(), reader.patience(false)), (3, None));
    reader.pause(&mut items);
    reader.finish(&mut items);

    let [Item::Heading(heading), Item::Entry(entry), Item::Refusal(refusal)] = &items[..] else {
        panic!("{items:?}")
    };
    let Row { fields, width, separator, .. } = &**heading;
    assert_eq!((fields.len(), *width, *separator), (3, 3, b','));
    assert!(entry.goal().is_none() && entry.moves() == Some("r") && entry.row().is_some());
    assert_eq!(Entry::new(entry.line, entry.board.clone()).as_ref(), &entry.board);
    let Refusal { line, text, cause, row, .. } = &**refusal;
    assert!(*line == 3 && text == "123456788" && row.is_some());
    assert!(matches!(cause, Cause::Board(_)));
}

#[test]
fn causes_and_notes_keep_their_names() {
    let causes = [
        Cause::SpreadsheetError,
        Cause::LoneSize,
        Cause::CutGrid,
        Cause::LateRows,
        Cause::LateGoal,
        Cause::NoGoal,
        Cause::Json(String::new()),
        Cause::JsonArray,
        Cause::NoColumn(vec![]),
        Cause::NoSuchColumn(vec![]),
        Cause::SeveralColumns(vec![]),
        Cause::OpenQuote,
    ];
    let notes = [
        Note::Heading { line: 1 },
        Note::MaybeHeading { line: 1 },
        Note::MaybePair,
        Note::LoneGoal { line: 1 },
        Note::MaybeCutShort { line: 1, size: Size::EIGHT_PUZZLE },
        Note::Miscount { line: 1, said: 2, found: 3 },
        Note::NoBoard,
    ];
    assert!(causes.iter().all(|cause| !cause.to_string().is_empty()));
    assert_ne!(Item::Note(notes[0]), Item::Stop(causes[0].clone().into()));
    assert!(Options::default().moves == Moves::Absent && Moves::Absent != Moves::MaybeNumbers);
}
