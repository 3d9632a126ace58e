use slidebase::{
    Checksum, Cursor, FormatError, Metric, Mirror, Mmap, Move, Ranking, Table, TableId,
};

use super::Outcome;

#[test]
fn tables_in_either_metric() -> Outcome {
    let table: Table<Mmap> = Table::copy("../../data/3x3-blank8.tbl")?;
    let id: TableId = table.header().id;
    assert_eq!((id.metric(), id.goal_index()), (Metric::SingleTile, 161_280));
    assert_eq!(id.with_metric(Metric::MultiTile).file_name(), "3x3-blank8-mtm.tbl");
    assert_eq!(table.solver_in(id.goal(), Metric::SingleTile)?.metric(), Metric::SingleTile);
    assert!(FormatError::UnknownMetric { found: 2 }.to_string().contains("upgrade"));

    let mirror: Mirror = Ranking::new(id.goal()).mirror();
    assert_eq!(mirror.cell(1), 1);
    let goal = Cursor::at(id, id.goal_index()).unwrap();
    assert_eq!(goal.slides(Move::Up, Metric::MultiTile).count(), 2);

    let mut checksum = Checksum::of(b"1234");
    checksum.add(b"56789");
    assert_eq!(checksum.value(), 0xCBF4_3926);
    Ok(())
}
