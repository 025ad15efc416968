from tests.benchmarks.audit_edits import trials


def test_the_three_edits_are_found_and_placed():
    results = {what: right for what, right, _ in trials("hist", 2000, 20, features=4, depth=4)}
    assert len(results) == 6 and all(results.values()), results
