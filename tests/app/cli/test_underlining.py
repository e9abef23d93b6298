import pytest

from generator.app.cli.messages import show
from generator.base.diagnostics import Report
from generator.content.read.yaml_file import read_yaml


def below_the_message(text, tmp_path, capsys):
    (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
    report = Report()
    report.note("bad-value", read_yaml(tmp_path / "game.yaml", report)["a"]["b"].place, "No.")
    show(list(report))
    return capsys.readouterr().err.splitlines()[1:]


@pytest.mark.parametrize(
    ("line", "marks"),
    [
        ("a: {b: nine}", "       ^^^^"),
        ("a: {b:\t'x'}", "       ^^^"),
        ("a: {火: 水, b: 火水}", "               ^^^^"),
        ("a: {e\u0301: 1, b: e\u0301}", "             ^"),
    ],
)
def test_the_value_is_underlined(line, marks, tmp_path, capsys):
    assert below_the_message(line, tmp_path, capsys) == ["     1 | " + line.replace("\t", " "), f"       | {marks}"]


@pytest.mark.parametrize("text", ["a:\n  b: one\n    two", "a: {c: " + "x" * 300 + ", b: 1}"])
def test_a_value_that_is_not_shown_on_the_line_is_not_underlined(text, tmp_path, capsys):
    assert len(below_the_message(text, tmp_path, capsys)) == 1
