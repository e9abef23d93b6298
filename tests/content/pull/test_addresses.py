"""Nothing here connects: each address is judged as text, or handed to a stand-in for the transport."""

import pytest

from generator.base.diagnostics import Problem
from generator.content.pull import download as downloading
from generator.content.pull.addresses import allowed, download_address
from generator.content.pull.download import Reply, download

SHEETS = "https://docs.google.com/spreadsheets/"


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        ("d/K-1_/edit?usp=sharing", ".csv", "d/K-1_/export?format=csv"),
        ("d/K/edit?gid=7#gid=7", ".csv", "d/K/export?format=csv&gid=7"),
        ("u/1/d/K/edit#gid=7", ".tsv", "d/K/export?format=tsv&gid=7"),
        ("d/K/edit?gid=7", ".xlsx", "d/K/export?format=xlsx"),
        ("d/K/edit#gid=7&range=A3:F40", ".csv", "d/K/export?format=csv&gid=7&range=A3:F40"),
        ("d/K/edit#gid=7&range=B5", ".csv", "d/K/export?format=csv&gid=7"),
        ("d/K", ".ods", "d/K/export?format=ods"),
        ("d/e/2PACX-1/pubhtml", ".xlsx", "d/e/2PACX-1/pub?output=xlsx"),
        ("d/e/2PACX-1/pubhtml?gid=7&single=true", ".csv", "d/e/2PACX-1/pub?gid=7&single=true&output=csv"),
        ("d/e/2PACX-1/pub?output=csv", ".csv", "d/e/2PACX-1/pub?output=csv"),
        ("d/K/gviz/tq?tqx=out:csv&sheet=Big Cards", ".csv", "d/K/gviz/tq?tqx=out:csv&sheet=Big%20Cards"),
    ],
)
def test_a_link_to_a_page_becomes_the_address_of_a_file(link, suffix, address):
    assert download_address(SHEETS + link, suffix) == SHEETS + address


@pytest.mark.parametrize("address", ["https://a.invalid/a", "http://localhost:1/a", "http://[::1]/a"])
def test_https_and_this_computer_are_allowed(address):
    assert allowed(address) == address


@pytest.mark.parametrize(
    "address",
    [
        "http://a.invalid/",
        "http://localhost.invalid/",
        "http://localhost@a.invalid/",
        "file:///a.csv",
        "a.csv",
        "http://[",
    ],
)
def test_any_other_address_is_refused(address):
    with pytest.raises(Problem):
        allowed(address)


@pytest.mark.parametrize(
    ("location", "said"),
    [
        ("http://b.invalid/a.csv", "not a secure address"),
        ("http://localhost/a.csv", "on this computer"),
        ("ftp://b.invalid/a.csv", "not a plain web address"),
        ("https://accounts.google.com/ServiceLogin", "private"),
    ],
)
def test_a_redirect_is_judged_before_it_is_followed(monkeypatch, location, said):
    asked = []
    monkeypatch.setattr(downloading, "_ask", lambda address, *_: asked.append(address) or Reply(302, location))
    with pytest.raises(Problem, match=said):
        download("https://a.invalid/a.csv", 100, lambda _: None)
    assert asked == ["https://a.invalid/a.csv"]
