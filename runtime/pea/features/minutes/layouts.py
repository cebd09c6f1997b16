"""Minutes as they are pasted, made into lines: a table, or everything in one paragraph."""

import re
from collections.abc import Callable

_NUMBER_IN_A_LINE = re.compile(r"(?<=[\s:：;；。])(?=\d{1,2}(?:[.．](?!\d)|[、)）]))")
_COLUMNS = {
    "doer": re.compile("负责|责任|跟进人|执行人|owner|assignee|who|dri", re.IGNORECASE),
    "due": re.compile("时间|日期|截止|期限|due|deadline|when|date", re.IGNORECASE),
    "what": re.compile("事项|任务|内容|工作|待办|行动|action|task|item|what", re.IGNORECASE),
}
_HEADING = re.compile(r"[^,，。;；:：]{1,30}[:：]")
_CLAUSE = re.compile(r"(?<=[,，])")


def lines_of(text: str, opens_with_a_doer: Callable[[str], bool]) -> list[str]:
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    if len(lines) != 1:
        return _without_tables(lines)
    numbered = _NUMBER_IN_A_LINE.split(lines[0])
    heading = _HEADING.match(lines[0])
    if numbered[1:] or not heading:
        return numbered
    parts = parts_of(lines[0][heading.end() :], opens_with_a_doer)
    return [heading[0], *(f"- {each}" for each in parts)] if parts[1:] else lines


def parts_of(line: str, opens_with_a_doer: Callable[[str], bool]) -> list[str]:
    """Its sentences. A comma parts two only where each has a doer of its own."""
    parts: list[str] = []
    for sentence in filter(str.strip, re.split("[。；;]", line)):
        first, *clauses = filter(str.strip, _CLAUSE.split(sentence))
        parts.append(first)
        for clause in clauses:
            if opens_with_a_doer(clause) and opens_with_a_doer(parts[-1]):
                parts.append(clause)
            else:
                parts[-1] += clause
    return [each.strip() for each in parts]


def _without_tables(lines: list[str]) -> list[str]:
    """Under a row that names the columns, each row becomes an item with a labelled doer."""
    found: list[str] = []
    columns: dict[str, int] = {}
    for line in lines:
        cells = [each.strip() for each in re.split(r"[\t|]", line.strip(" |"))]
        if not cells[1:]:
            columns = {}
            found.append(line)
        elif not columns and {"doer", "what"} <= (named := _columns(cells)).keys():
            columns = named
        elif not columns:
            found.append(line)
        elif any(each.strip(":-") for each in cells):
            row = {name: "".join(cells[at : at + 1]) for name, at in columns.items()}
            doer = row["doer"] and f"，负责人：{row['doer']}"
            found.append(f"- {row['what']}，{row.get('due', '')}{doer}")
    return found


def _columns(cells: list[str]) -> dict[str, int]:
    named: dict[str, int] = {}
    for at, cell in enumerate(cells):
        if name := next((name for name, words in _COLUMNS.items() if words.search(cell)), None):
            named.setdefault(name, at)
    return named
