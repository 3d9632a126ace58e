import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import slidebase
import slidebase.gym

NAME = "slidebase/SlidingPuzzle-v0"
PUZZLES = [
    {},
    {"size": (2, 2)},
    {"size": "4x4", "distance": 20},
    {"size": "2x5", "goal": "snail", "scramble": (5, 10)},
    {"goal": "1 2 3/? ? ?/? ? ?", "distance": range(1, 4)},
    {"goal": "123456700", "distance": (1, 5)},
    {"goal": "1 1 1/1 0 2/2 2 2"},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("keywords", [*PUZZLES, {"size": "30x30"}, {"labels": True}])
def test_gymnasium_finds_no_fault(keywords):
    check_env(gymnasium.make(NAME, **keywords).unwrapped)


@pytest.mark.parametrize("keywords", PUZZLES)
def test_the_best_moves_reach_the_goal_in_the_true_distance(keywords):
    env = gymnasium.make(NAME, labels=True, **keywords)
    for seed in range(5):
        _, info = env.reset(seed=seed)
        assert info["distance"] > 0
        for left in reversed(range(info["distance"])):
            action = info["best_moves"].argmax()
            assert info["action_mask"][action] and env.unwrapped.action_masks()[action]
            _, reward, terminated, truncated, info = env.step(action)
            assert (reward, terminated, truncated, info["distance"]) == (-1, left == 0, False, left)


def test_an_episode_can_start_from_a_given_board_and_an_illegal_move_changes_nothing():
    env = gymnasium.make(NAME, render_mode="ansi")
    before, info = env.reset(options={"board": "123456078"})
    assert info["action_mask"].tolist() == [1, 0, 0, 1]
    assert np.array_equal(env.step(1)[0], before)
    assert env.render() == "1 2 3\n4 5 6\n. 7 8"


def test_the_vector_form_restarts_as_gymnasiums_own_does():
    keywords = {"num_envs": 2, "max_episode_steps": 5, "size": "2x2", "distance": 6}
    ours = gymnasium.make_vec(NAME, labels=True, **keywords)
    theirs = gymnasium.make_vec(NAME, vectorization_mode="sync", labels=True, **keywords)
    assert isinstance(ours, slidebase.gym.SlidingPuzzleVectorEnv)
    assert ours.observation_space == theirs.observation_space
    # One board is 6 moves away, so both restart from the same.
    options = {"board": "1 2/0 3"}
    pairs = [(ours.reset(seed=1, options=options), theirs.reset(seed=1, options=options))]
    for actions in [[3, 0], *np.random.default_rng(1).integers(4, size=(30, 2))]:
        pairs.append((ours.step(actions), theirs.step(actions)))
    for own, expected in pairs:
        np.testing.assert_equal(own, expected)


def test_a_curriculum_changes_the_later_starts_and_a_seed_repeats_them():
    envs = gymnasium.make_vec(NAME, num_envs=200, size="4x4", distance=1, max_episode_steps=1)
    first, _ = envs.reset(seed=1)
    assert set(slidebase.distances(first)) == {1} and len(np.unique(first, axis=0)) == 2
    envs.set_start(distance=(8, 10))
    envs.step(envs.action_space.sample())
    assert set(slidebase.distances(envs.step(envs.action_space.sample())[0])) == {8, 9, 10}
    assert np.array_equal(envs.reset(seed=1, options={"distance": 1})[0], first)


@pytest.mark.parametrize(
    "options, words",
    [
        ({"distance": 0}, "1 or more"),
        ({"distance": 32}, "within 0..31"),
        ({"scramble": 0}, "solved already"),
        ({"distance": 3, "scramble": 3}, "not both"),
        ({"board": "213456780"}, "cannot reach"),
        ({"board": "1230"}, "3x3"),
        ({"depth": 3}, "the options are"),
    ],
)
def test_a_start_that_cannot_be_is_refused(options, words):
    with pytest.raises(ValueError, match=words):
        gymnasium.make(NAME).reset(options=options)
