use slidebase::Board;
use slidebase::Move::{self, Down, Left, Right, Up};
use slidebase_explore::{Highlight, Picture};

use crate::{board, solver};

fn draw(start: Board, steps: &[Move], width: usize) -> String {
    Picture::new(&start.into(), steps).to_text(width, Highlight::Brackets).unwrap()
}

#[test]
fn a_drawing_marks_the_moved_tile_and_wraps() {
    let expected = " start    1: d
┌──────┐ ┌──────┐
│    1 │ │[3] 1 │
│ 3  2 │ │    2 │
└──────┘ └──────┘
 2: r
┌──────┐
│ 3  1 │
│[2]   │
└──────┘
";
    assert_eq!(draw(board("0 1/3 2"), &[Down, Right], 25), expected);
}

#[test]
fn a_drawing_keeps_to_its_width() {
    let start = board("867254301");
    let solution = solver("123456780").solve(&start).unwrap().unwrap();
    for width in 11..100 {
        let picture = draw(start, &solution, width);
        assert!(picture.lines().all(|line| line.chars().count() <= width));
        assert_eq!(picture.matches('[').count(), 31);
    }
}

#[test]
fn an_animation_takes_each_tile_from_the_start_to_the_goal() {
    let start = board("283104765");
    let goal = board("123804765");
    let animation = Picture::new(&start.into(), &[Up, Left, Down, Right]).to_animation().unwrap();
    for tile in 1..9 {
        let name = format!("@keyframes t{tile}{{");
        let frames = animation.lines().find(|line| line.starts_with(&name)).unwrap();
        let places: Vec<_> = frames.split("translate(").skip(1).collect();
        for (board, place) in [(start, places[0]), (goal, places[places.len() - 1])] {
            let cell = board.tiles().iter().position(|&other| other == tile).unwrap();
            let corner = format!("{}px,{}px", 10 + cell % 3 * 72, 10 + cell / 3 * 72);
            assert!(place.starts_with(&corner), "tile {tile}");
        }
    }
}
