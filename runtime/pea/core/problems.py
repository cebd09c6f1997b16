"""A refused value, in words for someone who has never seen a field's name."""

from pydantic import ValidationError

from pea.core.messages import Message, message


def problem_in_words(error: ValidationError) -> Message:
    problem = error.errors()[0]
    limits = problem.get("ctx", {})
    given = problem["input"]
    return message(
        "problems.detail",
        fields=[each for each in problem["loc"] if isinstance(each, str)][::-1],
        given=given if isinstance(given, str | int | float) and len(str(given)) <= 40 else None,
        kind=problem["type"],
        limit=next((limits[each] for each in _LIMITS if each in limits), None),
    )


_LIMITS = ("ge", "gt", "le", "lt", "max_length")
