"""One row of the benchmarks' table."""


def report(what: str, measured: float, baseline: float, unit: str, target: float | None, at_least: bool = False) -> bool:
    ratio = measured / baseline
    met = target is None or (ratio >= target if at_least else ratio <= target)
    verdict = f"  target {'>=' if at_least else '<='} {target:<4}  {'met' if met else 'MISSED'}" if target else ""
    print(f"{what:<46} {measured:8.3f} {unit:<3}  baseline {baseline:8.3f} {unit:<3}  ratio {ratio:5.2f}{verdict}", flush=True)
    return met
