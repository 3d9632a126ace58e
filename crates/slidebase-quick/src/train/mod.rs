//! Learning the weights by self-play, for `cargo xtask train`.
//!
//! A beam search plays random boards. At each depth, the board that led to the goal should have
//! scored lower than its rivals, and logistic regression nudges the weights that way. All sums are
//! of integers or in a fixed order, so a seed gives the same weights on any machine and threads.

mod boards;
mod game;
mod lessons;
mod trail_game;

use std::convert::Infallible;

use slidebase_cpu::Threads;

use crate::grid::Grid;
use crate::score::{Features, WeightLookup};
use crate::trail::{TrailFeatures, TrailScore};
use crate::weights::to_file;
use boards::Dice;
use game::{Game, ONE_NAT, WHOLE_GRADIENT};
use lessons::Lesson;

/// How a lesson went.
#[derive(Clone, Copy, Debug, Default)]
pub struct LessonReport {
    /// The boards that were played.
    pub games: usize,
    /// Those on which the search stalled.
    pub stalls: usize,
    /// The moves of the others.
    pub moves: usize,
    /// Their Manhattan distances.
    pub manhattan: usize,
}

/// The bytes of a weights file. `report` hears of each lesson when it ends.
pub fn train(seed: u32, report: &mut dyn FnMut(LessonReport)) -> Vec<u8> {
    let mut learner = Learner::new(Subject::WholeBoard, seed, Threads::default());
    learner.study(&lessons::SMALL, report);
    let small = learner.rounded();
    let [thin, large] = [&lessons::THIN[..], &lessons::LARGE[..]].map(|lessons| {
        let mut specialist = learner.clone();
        specialist.study(lessons, report);
        specialist.rounded()
    });
    let mut tracker = Learner::new(Subject::Trail, seed, Threads::default());
    tracker.study(&lessons::TRAIL, report);
    to_file(seed, &[small, thin, large], &tracker.rounded())
}

type Player = Box<dyn Fn(&Grid, Dice) -> Game + Sync>;

/// Which score is learnt.
#[derive(Clone, Copy)]
enum Subject {
    WholeBoard,
    Trail,
}

#[derive(Clone)]
struct Learner {
    subject: Subject,
    /// In nats: a board that scores one less is e times as likely to lead to the goal.
    weights: Vec<f32>,
    dice: Dice,
    threads: Threads,
}

impl Learner {
    fn new(subject: Subject, seed: u32, threads: Threads) -> Self {
        let count = match subject {
            Subject::WholeBoard => Features::shared().count,
            Subject::Trail => TrailFeatures::shared().count,
        };
        let mut weights = vec![0.0; count];
        weights[Features::MANHATTAN] = 0.5;
        Self { subject, weights, dice: Dice::new(seed.into()), threads }
    }

    fn rounded(&self) -> Vec<i8> {
        self.weights.iter().map(|weight| (weight * ONE_NAT).round() as i8).collect()
    }

    fn study(&mut self, lessons: &[Lesson], report: &mut dyn FnMut(LessonReport)) {
        for lesson in lessons {
            let mut totals = LessonReport::default();
            let mut mean_squares = vec![0.0; self.weights.len()];
            for round in 0..lesson.rounds {
                let gradient = self.play_round(lesson, &mut totals);
                self.step(&gradient, &mut mean_squares, round, lesson.rate(round));
            }
            report(totals);
        }
    }

    /// Plays some games, and sums their gradients.
    fn play_round(&mut self, lesson: &Lesson, totals: &mut LessonReport) -> Vec<i64> {
        let games = lesson.deal(&mut self.dice);
        let player = self.player(lesson.width);
        let play = |(grid, dice): &(Grid, Dice)| player(grid, *dice);
        let mut gradient = vec![0; self.weights.len()];
        let Ok(()) = self.threads.in_order(&games, play, |game| -> Result<(), Infallible> {
            for (sum, part) in gradient.iter_mut().zip(game.gradient) {
                *sum += part;
            }
            totals.games += 1;
            match game.moves {
                Some(moves) => {
                    totals.moves += moves;
                    totals.manhattan += game.manhattan;
                }
                None => totals.stalls += 1,
            }
            Ok(())
        });
        gradient
    }

    /// What plays a game with the weights as they are.
    fn player(&self, width: usize) -> Player {
        match self.subject {
            Subject::WholeBoard => {
                let lookup = WeightLookup::new(self.rounded());
                Box::new(move |grid, dice| Game::play(grid, &lookup, width, dice))
            }
            Subject::Trail => {
                let score = TrailScore::new(self.rounded());
                Box::new(move |grid, dice| trail_game::play(grid, &score, width, dice))
            }
        }
    }

    /// RMSprop: each weight moves by its gradient over that gradient's usual size.
    fn step(&mut self, gradient: &[i64], mean_squares: &mut [f32], round: usize, rate: f32) {
        const ROUNDS_AVERAGED: usize = 100;
        /// Keeps a feature that is seldom seen from taking whole steps on slight evidence.
        const LEAST_SQUARE: f32 = 10.0;
        const LARGEST: f32 = i8::MAX as f32 / ONE_NAT;

        let share = 1.0 / ROUNDS_AVERAGED.min(round + 1) as f32;
        let parameters = self.weights.iter_mut().zip(mean_squares);
        for ((weight, mean_square), &gradient) in parameters.zip(gradient) {
            let gradient = gradient as f32 / WHOLE_GRADIENT;
            *mean_square += share * (gradient * gradient + LEAST_SQUARE - *mean_square);
            *weight = (*weight + rate * gradient / mean_square.sqrt()).clamp(-LARGEST, LARGEST);
        }
    }
}

#[test]
fn a_lesson_teaches_the_same_on_any_threads() {
    let lesson = Lesson { rounds: 40, ..lessons::SMALL[0] };
    let [alone, together] = [Threads::ONE, Threads(3.try_into().ok())].map(|threads| {
        let mut learner = Learner::new(Subject::WholeBoard, 5, threads);
        let mut stalls = Vec::new();
        learner.study(&[lesson; 2], &mut |report| stalls.push(report.stalls));
        assert!(stalls[1] < stalls[0], "{stalls:?}");
        learner.weights
    });
    assert_eq!(alone, together);
}
