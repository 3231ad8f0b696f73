import random

from deckforge._export.syntax import number, path_operators


def test_a_paths_numbers_are_written_as_each_is_alone():
    rng = random.Random(1)
    figures = [0, -0.0, -0.0004, 0.0005, -0.001, 1, 10, -100, 1000, 100.1, 0.01, 10.01, 1e9, -20.0004, 9.9996]
    figures += [round(rng.uniform(-200, 200), rng.randrange(-2, 5)) for _ in range(200)]
    sizes = {"m": 2, "l": 2, "c": 6, "h": 0}
    path = tuple((name, tuple(rng.choices(figures, k=sizes[name]))) for name in rng.choices("mlch", k=2000))

    assert path_operators(path).split(" ") == [word for name, at in path for word in (*map(number, at), name)]
