from playwright.sync_api import expect


def test_rules_are_begun_typed_with_help_and_stepped_through(opened, page, game):
    (game / "game.yaml").write_text("title: New\nsets: {cards: {items: [{name: Sun, copies: 6}]}}\n")
    (game / "play.yaml").unlink()
    bench, hand = opened("Rules")
    hand.tap("How it plays")
    hand.tap("Begin with a small game")
    expect(page.get_by_text("No mistakes.")).to_be_visible()
    before = bench.text("play.yaml")
    hand.field("play.yaml").click()
    hand.field("play.yaml").evaluate("(field, at) => field.setSelectionRange(at, at)", before.index("\n    - take"))
    page.keyboard.type("\neach player:\nadd 7 to your scroe")
    expect(page.locator("mark")).to_have_text("scroe")
    assert bench.text("play.yaml") == before
    for key in ["Backspace"] * 3 + ["Tab"]:
        page.keyboard.press(key)
    page.keyboard.type("\n\nshuf")
    page.get_by_role("option", name="shuffle the deck").click()
    hand.tap("Play on")
    expect(page.get_by_role("row", name="Player 2’s score")).to_contain_text("7")
    added = "\n    - each player:\n        - add 7 to your score\n    - shuffle the deck\n    - take"
    assert bench.text("play.yaml") == before.replace("\n    - take", added)
    hand.tap("play sun")
    expect(page.locator(".lit")).to_contain_text("move played to the discard")


def test_a_game_that_cant_be_read_is_mended_and_given_a_check_and_a_rulebook(opened, page, game):
    text = (game / "game.yaml").read_text()
    (game / "game.yaml").write_text(text.replace("title: One More Door", "title: One: More"))
    bench, hand = opened("Cards")
    page.get_by_role("button", name="Show me").first.click()
    expect(hand.field("game.yaml")).to_be_focused()
    for key in ["End"] + ["Backspace"] * 6 + ["ControlOrMeta+s"]:
        page.keyboard.press(key)
    hand.tap("Figures and checks")
    expect(hand.field("Title")).to_have_value("One")

    hand.tap("+ Add a check")
    page.get_by_label("At most").fill("3")
    hand.tap("Add")
    expect(page.get_by_text("There must be at most 3").first).to_be_visible()
    hand.tap("Remove Check 1")

    hand.tap("Rulebook")
    hand.retype("Rulebook", "## Winning")
    expect(page.frame_locator("iframe").get_by_role("heading", name="Winning")).to_be_visible()
    assert bench.text("rulebook.md") != "## Winning"
    hand.finish()
    assert bench.text("rulebook.md") == "## Winning"


def test_keys_and_their_values_are_offered_and_tab_moves_lines(opened, page, game):
    bench, hand = opened("Rules")
    hand.tap("How it plays")
    expect(page.get_by_text("No mistakes.")).to_be_visible()
    before, field = bench.text("play.yaml"), hand.field("play.yaml")
    field.click()
    field.evaluate("(field, at) => field.setSelectionRange(at, at)", before.index("\n  counters:"))
    for typed, key in [("\nbag: {se", "Tab"), ("n", "Tab"), ("}", "Shift+Tab"), ("", "Tab"), ("", "Escape")]:
        page.keyboard.type(typed)
        page.keyboard.press(key)
    hand.finish()
    assert bench.text("play.yaml") == before.replace("\n  counters:", "\n    bag: {seen_by: nobody}\n  counters:")


def test_a_layouts_yaml_mistake_leads_to_its_line(opened, page, game):
    with (game / "layouts/treasure.yaml").open("a") as file:
        file.write("oops: one: two\n")
    _, hand = opened("Cards")
    page.get_by_role("button", name="1 error").click()
    hand.tap("Show me")
    expect(hand.field("layouts/treasure.yaml")).to_be_focused()
    expect(page.locator("mark")).to_be_in_viewport()
