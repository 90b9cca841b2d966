from game.engine.scripts import Scripts


def test_a_script_waits_for_seconds_and_for_conditions():
    log, gate = [], []

    def script():
        log.append("begun")
        yield 1.0
        log.append("waited")
        yield lambda: bool(gate)
        log.append("let through")

    scripts = Scripts()
    scripts.start("a", script())
    assert not scripts.update(0.6)
    assert scripts.update(0.6)
    scripts.update(9)
    assert log == ["begun", "waited"]
    gate.append(True)
    scripts.update(0)
    assert log[-1] == "let through"
    assert "a" not in scripts


def test_a_script_that_is_replaced_cleans_up():
    log = []

    def script(name):
        try:
            yield 1.0
        finally:
            log.append(name)

    scripts = Scripts()
    scripts.start("a", script("first"))
    scripts.start("a", script("second"))
    assert log == ["first"]


def test_a_script_may_replace_itself():
    scripts, log = Scripts(), []

    def second():
        yield 1.0
        log.append("second")

    def first():
        yield 1.0
        scripts.start("a", second())

    scripts.start("a", first())
    scripts.update(1)
    scripts.update(1)
    assert log == ["second"]
