"""The command's table as a pandas DataFrame, which joins back to the user's own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .batches import Source
from .errors import SemroleError, unavailable

try:
    import pandas
except ImportError as error:
    raise unavailable("`table` needs pandas; run `pip install pandas`") from error

#: Labels a source with some options. It gives dicts of cells, and lists of the columns so far.
Rows = Callable[[Source, dict[str, Any]], Iterable[Any]]

#: These keep their type in a table where they are empty, or happen to be whole numbers.
TYPES = {
    **dict.fromkeys(["line", "page", "event_id", "parent_event", "offset"], "Int64"),
    **dict.fromkeys(["start", "end", "predicate_start"], "Int64"),
    **dict.fromkeys(["confidence", "event_confidence"], "Float64"),
    "negated": "boolean",
}
#: Where the user has a column of one of these names, it is theirs that the table shows.
PLACES = ("file", "line", "id")
DATE_FIELD = "date_of_row"


def _column(name: str, cells: list[object]) -> pandas.Series[Any]:
    kinds = {type(cell) for cell in cells} - {type(None)}
    if kinds <= {int, float} and (name in TYPES or not kinds):
        return pandas.Series(cells, dtype=TYPES.get(name, "string"))
    return pandas.Series(cells, dtype=object).convert_dtypes()


def _frame_of(answers: Iterable[Any]) -> pandas.DataFrame:
    """Each request lists its own columns, since only some records may have a field."""
    rows: list[dict[str, object]] = []
    names: dict[str, None] = {}
    for answer in answers:
        if isinstance(answer, dict):
            rows.append(answer)
        else:
            names.update(dict.fromkeys(answer))
    return pandas.DataFrame(
        {name: _column(name, [row.get(name) for row in rows]) for name in names}
    )


def _column_named(frame: pandas.DataFrame, wanted: object, option: str) -> Any:
    """As in a file, letter case and spaces around a name do not count."""
    alike = [name for name in frame.columns if str(name).strip().lower() == str(wanted).lower()]
    found = [name for name in frame.columns if name == wanted] or alike
    if len(found) != 1:
        names = ", ".join(map(repr, frame.columns))
        problem = f"{len(found) or 'no'} columns are named {wanted!r} among {names}"
        raise SemroleError("BAD_COLUMNS", f"{problem}; name one with `{option}`")
    return found[0]


class _Records:
    """A record for each row, with its place as its `id`. An empty cell is an empty text."""

    def __init__(self, texts: pandas.Series[Any], dates: pandas.Series[Any] | None) -> None:
        self._texts, self._dates = texts, dates

    def __len__(self) -> int:
        return len(self._texts)

    def __iter__(self) -> Iterator[dict[str, object]]:
        for place, (text, is_missing) in enumerate(zip(self._texts, self._texts.isna())):
            words = "" if is_missing else str(text) if isinstance(text, (int, float)) else text
            date = {} if self._dates is None else {DATE_FIELD: self._dates.iloc[place]}
            yield {**date, "id": place, "text": words}


def _joined(events: pandas.DataFrame, own: pandas.DataFrame) -> pandas.DataFrame:
    """The user's columns never leave Python, so they keep their types."""
    rows = own.iloc[events["id"].astype("int64").to_numpy()]
    ours = set(events.columns) - set(PLACES)
    events = events.set_axis(rows.index)
    for place, name in enumerate(own.columns):
        while name in ours or (name != own.columns[place] and name in own.columns):
            name = f"input_{name}"
        events[name] = rows.iloc[:, place].array
        ours.add(name)
    return events


def table_of(source: Any, rows: Rows, options: dict[str, Any]) -> pandas.DataFrame:
    if isinstance(source, pandas.Series):
        source, options["text_column"] = source.to_frame("text"), "text"
    if not isinstance(source, pandas.DataFrame):
        # A source without items makes no request, and its table still has the columns.
        frame = _frame_of(rows(source, options))
        return frame if len(frame.columns) else _frame_of(rows({"text": ""}, options))
    name = _column_named(source, options.pop("text_column", "text"), "text_column")
    dates = None
    if options.get("date_column") is not None:
        dates = source[_column_named(source, options["date_column"], "date_column")]
        options["date_column"] = DATE_FIELD
    events = table_of(_Records(source[name], dates), rows, options)
    return _joined(events.drop(columns=DATE_FIELD, errors="ignore"), source.drop(columns=name))
