from checkers import CASES, ROOT, check, shared_cache


def test_the_source_passes_strict_mypy():
    # The case files are strict too, so the two runs can share what mypy has read of the frameworks.
    paths = ["rl_typing", "scripts", "benchmarks", "noxfile.py", "hatch_build.py"]
    findings = check("mypy", ROOT, paths, cache=shared_cache(CASES), options=["--strict"])
    assert not findings, "\n".join(map(str, findings))
