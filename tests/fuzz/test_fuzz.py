"""A short run of the fuzzer, and proof that it notices each kind of failure. tools/fuzz.py makes a long run."""

import signal

import pytest

from deckforge._edit.text_file import TextFile
from deckforge._model.diagnostic import Fault
from deckforge._model.source import Source
from deckforge._read import files
from fuzz.cases import Case, make_case, run_case
from fuzz.subjects import subjects


def sound(subject):
    return Case(0, subject, subject.files[subject.path], subject.commands[0])


@pytest.fixture
def table():
    return sound(next(one for one in subjects() if one.reader == "CSV"))


def test_each_sample_is_sound_until_it_is_spoilt(tmp_path):
    games = {id(one.files): one for one in subjects() if "game.yaml" in one.files}
    for number, subject in enumerate(games.values()):
        case = sound(subject)._replace(command="check GAME")
        assert run_case(case, tmp_path / str(number)) == (0, None), subject.path


def test_a_spoilt_file_for_each_reader_and_edit_gives_only_diagnostics(tmp_path):
    for number, reader in enumerate(dict.fromkeys(one.reader for one in subjects())):
        _, failure = run_case(make_case(number, reader), tmp_path / str(number))
        assert failure is None, f"python tools/fuzz.py --replay {number} --only '{reader}'\n{failure.detail}"


def test_each_file_s_studio_jobs_reach_their_routes_and_edit(tmp_path):
    for subject in (one for one in subjects() if one.reader == "the studio"):
        assert run_case(sound(subject), tmp_path / subject.path) == (0, None), subject.path


def test_a_number_always_makes_the_same_case():
    assert make_case(7) == make_case(7) != make_case(8)


def crash(data, path):
    raise KeyError


def no_hint(data, path):
    raise Fault("bad-value", "wrong", "")


def no_file(data, path):
    raise Fault("bad-value", "wrong", "mend it", Source(path.with_name("absent")).start)


@pytest.mark.parametrize(("bug", "kind"), [(crash, "KeyError"), (no_hint, "no hint"), (no_file, "no real file")])
def test_a_planted_bug_is_found(table, tmp_path, monkeypatch, bug, kind):
    monkeypatch.setattr(files, "decode", bug)
    assert kind in run_case(table, tmp_path)[1].kind


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="this system has no timer for processor time")
def test_a_planted_hang_is_found(table, tmp_path, monkeypatch):
    def spin(data, path):
        while True:
            pass

    monkeypatch.setattr(files, "decode", spin)
    assert "Hang" in run_case(table, tmp_path, seconds=0.2)[1].kind


@pytest.mark.parametrize("reader", ["YAML edits", "table edits", "text edits"])
def test_an_edit_that_changes_more_than_was_asked_is_found(tmp_path, monkeypatch, reader):
    edited = TextFile.edited

    def careless(file, edits):
        change = edited(file, edits)
        return change._replace(after=change.after.replace(b"\r\n", b"\n"))

    monkeypatch.setattr(TextFile, "edited", careless)
    subject = next(one for one in subjects() if one.reader == reader and b"\r\n" in one.files[one.path])
    failures = (run_case(sound(subject)._replace(number=number), tmp_path)[1] for number in range(5))
    assert "AssertionError" in next(filter(None, failures)).kind
