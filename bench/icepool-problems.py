"""Solves one of the benchmark's problems with icepool. Prints its best time in milliseconds, and the mean of its answer."""

import gc
import json
import sys
import time

import icepool
from icepool import Again, Die, d

# We follow an exploding die until the rest of its tail is less likely than 1e-18. These depths do the same.
ONE_IN_SIX = 23
ONE_IN_THREE = 37
ONE_IN_TEN = 17


def doubling(count, die):
    if count == 1:
        return die
    half = doubling(count // 2, die)
    return half + half + die if count % 2 else half + half


# Which way of adding dice is quickest depends on the dice, so each is tried.
WAYS = [lambda count, die: count @ die, doubling]


def barrage(times, runners):
    roll = 2 @ d(6)
    blind = roll.map(lambda total: (total >= 5) + (total >= 8) + (total >= 10))
    gun = (roll >= 8).if_else((d(6) - 3).clip(1, None), 0)
    return times(runners, times(6, blind + gun))


PROBLEMS = {
    "Barrage, 1 runner": lambda times: barrage(times, 1),
    "Barrage, 12 runners": lambda times: barrage(times, 12),
    "100d6": lambda times: times(100, d(6)),
    "20d10kh5": lambda times: d(10).highest(20, 5),
    "1d6!>=5": lambda times: d(6).explode([5, 6], depth=ONE_IN_THREE),
    "10d6!!": lambda times: times(10, d(6).explode(depth=ONE_IN_SIX)),
    "4d6kh3!": lambda times: d(6).explode(depth=ONE_IN_SIX).highest(4, 3),
    "10d10ecs>=8": lambda times: times(10, Die([0] * 7 + [1, 1, 1 + Again], again_depth=ONE_IN_TEN, again_end=0)),
    "4d6k3": lambda times: d(6).highest(4, 3),
    "10d10d3": lambda times: d(10).highest(10, 7),
    "2d6r1": lambda times: times(2, d(6).reroll([1], depth="inf")),
    "20d6r1": lambda times: times(20, d(6).reroll([1], depth="inf")),
    "20d6ro<=2": lambda times: times(20, d(6).reroll([1, 2], depth=1)),
    "20d10cs>=7f1": lambda times: times(20, d(10).map(lambda face: (face >= 7) - (face == 1))),
    "4dF": lambda times: times(4, Die([-1, 0, 1])),
    "20dF": lambda times: times(20, Die([-1, 0, 1])),
    "d66": lambda times: d(6) * 10 + d(6),
    "10d66": lambda times: times(10, (d(6) * 10 + d(6))),
    "2d6x10": lambda times: (2 @ d(6)) * 10,
    "20d6x10": lambda times: times(20, d(6)) * 10,
    "20D[fire]/2": lambda times: times(20, d(6)) // 2,
}


def forget():
    """icepool keeps dice and pools between calls, and with them their sums."""
    for kept in CACHES:
        kept.cache_clear()
    for evaluator in EVALUATORS:
        vars(evaluator).pop("_cache", None)


def timed(solve, way):
    """In processor time, so that other programs do not count against a long call."""
    forget()
    start = time.process_time()
    solve(way)
    return time.process_time() - start


def best_time(solve, seconds=0.3):
    end = time.perf_counter() + seconds
    best = float("inf")
    while time.perf_counter() < end:
        best = min(best, *(timed(solve, way) for way in WAYS))
    return best * 1000


CACHES = [one for one in gc.get_objects() if type(one).__name__ == "_lru_cache_wrapper" and "icepool" in one.__module__]
EVALUATORS = [one for one in gc.get_objects() if isinstance(one, icepool.MultisetEvaluator)]

problem = PROBLEMS[sys.argv[1]]
print(json.dumps({"time": best_time(problem), "mean": float(problem(doubling).mean())}))
