from rl_typing.audit import Equation, Finding, Report, audited


def calls(report: Report, finding: Finding) -> None:
    audited(ignore=[3])  # type: ignore[list-item]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
    report.findings[0].lineno  # type: ignore[attr-defined]  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]  # pyrefly: ignore[missing-attribute]  # ty: ignore[missing-attribute]
    finding.line = 3  # type: ignore[misc]  # pyright: ignore[reportAttributeAccessIssue]  # pyrefly: ignore[read-only]  # ty: ignore[invalid-assignment]


def an_equation_may_have_no_discount(equation: Equation) -> None:
    print(1 - equation.discount)  # type: ignore[operator]  # pyright: ignore[reportOperatorIssue, reportUnknownArgumentType]  # pyrefly: ignore[unsupported-operation]  # ty: ignore[unsupported-operator]
    audited(time_limit="20")  # type: ignore[arg-type]  # pyright: ignore[reportArgumentType]  # pyrefly: ignore[bad-argument-type]  # ty: ignore[invalid-argument-type]
