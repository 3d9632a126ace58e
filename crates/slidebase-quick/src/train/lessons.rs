//! What is played, how widely, and how fast it is learnt from.

use super::boards::{Dice, Disorder, random_board};
use crate::grid::Grid;

#[derive(Clone, Copy)]
pub struct Lesson {
    /// Rows and columns. One that is listed twice is played twice as often.
    pub sizes: &'static [[i16; 2]],
    pub stirred_percent: usize,
    /// That of the other boards.
    pub disorder: Disorder,
    pub width: usize,
    /// The weights change after each round.
    pub rounds: usize,
    pub games_per_round: usize,
    /// The learning rate goes evenly from the first to the second.
    pub rates: [f32; 2],
}

impl Lesson {
    pub fn rate(&self, round: usize) -> f32 {
        let [first, last] = self.rates;
        first + (last - first) * round as f32 / self.rounds as f32
    }

    /// A round's boards, each with dice for its game. They come in twos of a kind, so that two
    /// threads finish together.
    pub fn deal(&self, dice: &mut Dice) -> Vec<(Grid, Dice)> {
        let mut games = Vec::new();
        while games.len() < self.games_per_round {
            let size = dice.pick(self.sizes);
            let is_stirred = dice.below(100) < self.stirred_percent;
            let disorder = if is_stirred { Disorder::Stirred } else { self.disorder };
            for _ in 0..2 {
                games.push((random_board(size, disorder, dice), dice.split()));
            }
        }
        games
    }
}

#[rustfmt::skip]
const SMALL_SIZES: &[[i16; 2]] = &[
    [4, 4], [4, 6], [5, 5], [5, 5], [5, 5], [5, 9], [6, 6], [6, 6], [6, 6], [6, 6],
    [7, 7], [7, 7], [7, 7], [7, 7], [7, 7], [8, 8],
];

/// Narrow searches are cheap and teach the basics. Wide ones teach what the default effort needs.
pub const SMALL: [Lesson; 4] = {
    let lesson = Lesson {
        sizes: SMALL_SIZES,
        stirred_percent: 5,
        disorder: Disorder::Shuffled,
        width: 40,
        rounds: 1_500,
        games_per_round: 8,
        rates: [0.02, 0.01],
    };
    [
        Lesson { sizes: &[[4, 4], [5, 5]], stirred_percent: 50, rounds: 200, ..lesson },
        lesson,
        Lesson { width: 120, rounds: 3_000, games_per_round: 16, rates: [0.008, 0.003], ..lesson },
        Lesson { width: 300, rounds: 1_200, games_per_round: 16, rates: [0.003, 0.0], ..lesson },
    ]
};

/// This and the next go on from the small boards' weights.
pub const THIN: [Lesson; 1] = [Lesson {
    sizes: &[[2, 7], [2, 9], [2, 12], [2, 15], [3, 5], [3, 7], [3, 10], [3, 15]],
    stirred_percent: 25,
    disorder: Disorder::Shuffled,
    width: 100,
    rounds: 1_500,
    games_per_round: 16,
    rates: [0.02, 0.0],
}];

pub const LARGE: [Lesson; 2] = {
    let lesson = Lesson {
        sizes: &[[9, 9], [10, 10], [10, 10], [7, 14], [11, 11], [12, 12]],
        stirred_percent: 20,
        disorder: Disorder::Shuffled,
        width: 60,
        rounds: 600,
        games_per_round: 4,
        rates: [0.008, 0.005],
    };
    let sizes = &[[9, 9], [10, 10], [10, 10], [10, 10], [7, 15], [11, 12], [13, 13], [15, 15]];
    [lesson, Lesson { sizes, stirred_percent: 35, rounds: 1_400, rates: [0.005, 0.0], ..lesson }]
};

/// These are for the trail's own score.
pub const TRAIL: [Lesson; 3] = {
    let lesson = Lesson {
        sizes: &[[12, 12], [16, 16], [30, 30], [30, 30]],
        stirred_percent: 0,
        disorder: Disorder::Scrambled(80),
        width: 40,
        rounds: 300,
        games_per_round: 16,
        rates: [0.02, 0.01],
    };
    [
        lesson,
        Lesson { disorder: Disorder::Scrambled(200), rates: [0.01, 0.005], ..lesson },
        Lesson { disorder: Disorder::Scrambled(400), width: 80, rates: [0.005, 0.0], ..lesson },
    ]
};
