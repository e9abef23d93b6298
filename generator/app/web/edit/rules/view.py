from typing import Any

from generator.app.commands.check import check
from generator.app.web.edit.app import App
from generator.app.web.edit.edits import Edit
from generator.app.web.edit.jobs import Job
from generator.app.web.edit.rules import beginning, examples, game_edits, rulebook, stepping, texts, words
from generator.app.web.edit.shown_messages import shown_messages
from generator.app.web.routes import Request, Resource, as_json
from generator.base import limits
from generator.kit.printer import print_options


def add_to(app: App) -> None:
    def sources(_: Request) -> Resource:
        reading = app.bench.reading
        return as_json(
            {
                "files": texts.yaml_texts(reading),
                "playFile": texts.play_file(reading),
                "whyNoBeginning": beginning.why_not(reading),
                "rulebook": rulebook.text_of(reading),
            }
        )

    def try_file(request: Request) -> Resource:
        sent, bench = request.json(), app.bench
        reading = bench.reading
        game, report = texts.try_file(reading, bench.settings, str(sent.get("file")), str(sent.get("text")))
        return as_json({"messages": shown_messages(reading, report), "names": game and words.own_names(game)})

    def try_rulebook(request: Request) -> Resource:
        with app.bench.in_turn():  # It draws with the same studio as the cards.
            return as_json(rulebook.try_text(app.bench.reading, app.printing, str(request.json().get("text"))))

    def check_rules(job: Job) -> dict[str, Any]:
        bench = app.bench
        edition = bench.reading.edition
        check(bench.folder, bench.settings, print_options(app.printing, job.report), job.report)
        job.progress("", 1, 1)
        return {"edition": edition}

    app.add_edits(
        Edit(game_edits.set_value),
        Edit(game_edits.add_figure, stands_alone=True),
        Edit(game_edits.add_check, stands_alone=True),
        Edit(game_edits.remove_check, stands_alone=True),
        Edit(beginning.begin_rules, stands_alone=True),
        Edit(examples.remove_example, stands_alone=True),
        Edit(texts.set_file, is_long=True),
        Edit(rulebook.set_rulebook, is_long=True),
    )
    app.routes.get("/rules/sources", sources)
    app.routes.get("/rules/language", lambda _: as_json(words.language()))
    app.routes.post("/rules/try-file", try_file, limits.TEXT_FILE_BYTES)
    app.routes.post("/rules/try-rulebook", try_rulebook, limits.TEXT_FILE_BYTES)
    app.routes.post(
        "/rules/step",
        lambda request: as_json(stepping.step_through(app.bench.reading, request.json())),
        limits.TEXT_FILE_BYTES,
    )
    app.add_job(check_rules, "Checking and playing the game")
