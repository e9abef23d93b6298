"""Asking a page's routes with no server."""


def read(routes, request):
    patterns = (each for each in routes.readers if each.endswith("*") and request.address.startswith(each[:-1]))
    answer = routes.readers.get(request.address) or routes.readers.get(next(patterns, None))
    return answer(request) if answer else None
