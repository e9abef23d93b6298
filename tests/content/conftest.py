from tests.content.loading import read  # noqa: F401
