import json
import signal
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner

import cubespin
from cubespin.files.saved import open_work
from cubespin_ui.cli import main
from reference import after_turns

PROGRAM = [sys.executable, "-m", "cubespin"]


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, [str(each) for each in arguments], input=stdin, catch_exceptions=False)


def traced(*arguments, stdin=None):
    return json.loads(run("trace", "--json", *arguments, stdin=stdin).stdout)["modes"]


def test_the_table_shows_the_bug():
    result = run("trace", "left", "up")
    rows = [line.split() for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert rows[3][:8] == ["2", "up", "tracker", "roll(−90°)", "top", "left", "90°", "reversed:"]
    assert rows[4][-4:] == ["bottom", "right", "270°", "ok"]
    assert "tracker first goes wrong at move 2" in result.stdout


def test_json():
    modes = traced("left", "up")
    assert list(modes) == ["tracker", "quaternion"]
    assert [(step["turn"], step["verdict"]) for step in modes["tracker"]["steps"]] == [
        ("left", "ok"),
        ("up", "reversed"),
    ]
    final, expected = modes["quaternion"]["final"], after_turns(["left", "up"])
    assert (final["front"], final["top"], final["twist"]) == ("bottom", "right", 270)
    assert final["matrix"] == expected.as_matrix().round().tolist()
    np.testing.assert_allclose(final["quaternion_wxyz"], expected.as_quat(canonical=True, scalar_first=True))


def test_no_readout_shows_noise():
    modes = [argument for mode in cubespin.MODES for argument in ("--mode", mode)]
    for form in ([], ["--json"]):
        text = run("trace", "left up cw right:30*3 up:45*2 x2", *modes, *form).stdout
        assert not any(noise in text for noise in ("-0,", "-0]", "-0.0", "−0°", "e-1"))


def test_modes_in_any_case_and_jumps():
    steps = traced("--mode", "EULER", "--mode", "euler", "pose:0/0/1/0 reset right:45")["euler"]["steps"]
    assert [step["turn"] for step in steps] == ["pose:0/0/1/0", "reset", "right:45"]
    assert steps[-1]["pose"]["off_degrees"] == 45


def test_a_file_and_standard_input(tmp_path):
    (tmp_path / "turns.txt").write_bytes("\ufeff# Lesson\r\nLeft;\r\n\r\n↑\r\n".encode())
    assert (
        traced("--file", tmp_path / "turns.txt")
        == traced("--file", "-", stdin="left,up")
        == traced("left up")
    )


def test_save_and_open(tmp_path):
    path = tmp_path / "work.cubespin"
    run("trace", "left", "--mode", "local", "--save", path)
    assert traced("--open", path, "up", "--save", path) == traced("left up", "--mode", "local")
    assert len(open_work(path).moves) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["trace", "left", "rihgt"], "Turn 2"),
        (["trace", "right*999999999"], "1,000,000"),
        (["trace"], "Give some turns"),
        (["trace", "--file", "missing.txt"], "missing.txt"),
        (["trace", "--open", "missing.cubespin"], "missing.cubespin"),
        (["trace", "left", "--mode", "world"], "world"),
        (["tarce", "left"], "Unknown command"),
        (["missing.cubespin"], "missing.cubespin"),
        (["--play", "R"], "layer"),
    ],
)
def test_bad_input_exits_2_and_prints_no_result(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_text_that_is_not_utf_8_is_named(tmp_path):
    (tmp_path / "turns.txt").write_text("left", encoding="utf-16")
    assert "not UTF-8" in run("trace", "--file", tmp_path / "turns.txt").stderr


def test_help_and_version():
    assert run("--version").stdout == f"cubespin {cubespin.__version__}\n"
    for command in ([], *([name] for name in main.list_commands(None))):
        assert "Examples:" in run(*command, "--help").stdout


@pytest.mark.parametrize(
    "arguments", [["trace", "left", "up"], ["convert", "ROTATION_YAW_90"], ["table"], ["--help"]]
)
def test_commands_that_draw_nothing_import_no_qt(arguments):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cubespin", *arguments], capture_output=True
    )
    assert result.returncode == 0
    assert b"click" in result.stderr
    assert b"PySide6" not in result.stderr
    assert b" scipy" not in result.stderr  # the package, not our own systems.scipy


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals and pipes")
@pytest.mark.parametrize(("ending", "status"), [("closed pipe", 141), ("interrupt", 130)])
def test_an_early_end_is_quiet(ending, status):
    with subprocess.Popen(
        [*PROGRAM, "trace", "right*900000"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        process.stdout.readline()
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", status)
