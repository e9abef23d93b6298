import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_link_is_dead(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_to_a_heading_finds_it(page):
    links = re.findall(r"\]\(([\w./-]+\.md)?#([^)]+)\)", prose_of(page))
    assert [link for link in links if link[1] not in anchors_of(page.parent / (link[0] or page.name))] == []
