"""Faults of an edit that only show once the game has been drawn again."""

from generator.app.web.edit.draft import Draft
from generator.app.web.edit.shown import Shown


def why_taken_back(draft: Draft, after: Shown, item: str, side: str) -> str:
    known = {each.message for each in draft.reading.report}
    errors = [each.message for each in after.reading.report if each.severity == "error" and each.message not in known]
    if draft.must_stay_sound and errors:
        return f"The game needs this, so it was put back. Without it: {errors[0]}"
    if draft.shown_picture and not after.draws(item, side, draft.shown_picture):
        cause = errors[0] if errors else "Its layout leaves that picture out, or the card has no copies."
        return f"The picture wouldn't show on this card, so nothing was changed. {cause}"
    return draft.objection(after.reading)
