"""What import-linter can't hold of the layout in docs/architecture.md."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT / "generator"): path.read_text(encoding="utf-8") for path in ROOT.glob("generator/**/*.py")
}
FOLDERS = {path.parts[0] for path in SOURCES if len(path.parts) > 1}


def test_every_folder_is_described_and_the_tests_mirror_them():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    assert [folder for folder in FOLDERS if f"| `{folder}/`" not in page] == []
    tested = {path.relative_to(ROOT / "tests").parts[0] for path in ROOT.glob("tests/*/**/test_*.py")}
    assert tested - FOLDERS == {"docs"}


def test_only_one_module_goes_past_reportlabs_canvas():
    def imported(source):
        return {node.module or "" for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)}

    users = [
        path.name
        for path, source in SOURCES.items()
        if "reportlab" in source
        and {name for name in imported(source) if name.startswith("reportlab")}
        - {"reportlab.pdfgen.canvas", "reportlab.lib.utils"}
    ]
    assert users == ["reportlab_private.py"]
