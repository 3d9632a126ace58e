use slidebase::Board;
use slidebase_batch::{Batch, Lanes};
use slidebase_build::Store;

use super::{Outcome, shareable};

#[test]
fn many_lookups() -> Outcome {
    let store = Store::new("../../data");
    let batch = shareable(Batch::new(store.solver("123456780".parse()?)?).portable(true));
    let boards: [Board; 2] = ["123456708".parse()?, "213456780".parse()?];
    assert_eq!(batch.expect(2)?.map(<[u8]>::len), Some(181_440));
    assert!(batch.expect_solutions(181_440)?);

    let mut distances = Vec::new();
    batch.distances(&boards, &mut distances)?;
    let mut lengths = Vec::new();
    batch.solve(&boards, |steps| lengths.push(steps.map(<[_]>::len)))?;
    assert_eq!((distances, lengths), (vec![Some(1), None], vec![Some(1), None]));

    let mut ranks: Vec<u32> = Vec::new();
    Lanes::new(batch.solver().ranking(), false).ranks(&boards, |some| ranks.extend(some))?;
    assert_eq!(ranks, [141_120, Lanes::UNSOLVABLE]);
    drop(store);
    Ok(())
}
