"""Paths, DataFrames and notebooks."""

import csv
import datetime
import io
import subprocess
import sys
from pathlib import Path

import pandas
import pytest
from support import MODEL, SALE, SALE_ROLES, roles_of

import semrole

ROOT = Path(__file__).resolve().parents[3]


def spelt(cell):
    if pandas.isna(cell):
        return ""
    return str(cell).lower() if isinstance(cell, bool) else str(cell).removesuffix(".0")


@pytest.mark.parametrize(
    ("folder", "scheme"),
    [("examples/documents", "propbank"), ("examples/tutorial", "framenet")],
)
def test_a_folders_table_is_the_commands(local, folder, scheme):
    command = [sys.executable, "-m", "semrole", "label", "--model", MODEL, "--scheme", scheme]
    printed = subprocess.check_output([*command, "-i", ROOT / folder, "--to", "csv"])
    header, *rows = csv.reader(io.StringIO(printed.decode("utf-8-sig"), newline=""))
    table = local.table(ROOT / folder, scheme=scheme)
    assert list(table.columns) == header
    assert [[spelt(cell) for cell in row] for row in table.astype(object).values] == rows
    assert len(rows) > 4


def test_the_wheel_reads_every_kind_of_document(local):
    kinds = sorted((ROOT / "packages/documents/test/fixtures/kinds").iterdir())
    assert {".pdf", ".docx", ".eml", ".xlsx"} <= {path.suffix for path in kinds}
    assert [path.name for path in kinds if not list(local.events(path))] == []


def test_columns_have_real_types_even_when_empty(labeller):
    full, empty = labeller.table([SALE, "Ada did not sell it."]), labeller.table([])
    assert full[["id", "negated"]].values.tolist() == [[0, False], [1, True]]
    assert full["arg2"].isna().tolist() == [False, True]
    assert list(empty.columns) == list(full.columns)
    for table in (full, empty):
        names = ["negated", "confidence", "parent_event", "said_by"]
        assert list(map(str, table[names].dtypes)) == ["boolean", "Float64", "Int64", "string"]


def test_a_data_frame_keeps_its_index_and_its_columns(labeller):
    tickets = pandas.DataFrame(
        {
            "Body": ["Ada sold a loom yesterday. Bob fixed the door.", None, "Hello!", "Cy wept."],
            "time": pandas.to_datetime(["2024-03-13", None, None, None]),
            "cost": [-12.5, 0, 1, 2],
        },
        index=pandas.Index(["a", "b", "c", "a"], name="key"),
    )
    table = labeller.table(tickets, text_column="body", date_column="time")
    assert (table.index.name, list(table.index)) == ("key", ["a", "a", "a"])
    assert table["lemma"].tolist() == ["sell", "fix", "weep"]
    assert table["event_date"].iloc[0] == "2024-03-12"
    assert list(table.columns[-3:]) == ["sentence", "input_time", "cost"]
    assert table["input_time"].dtype == tickets["time"].dtype
    assert table["cost"].tolist() == [-12.5, -12.5, 2]
    assert list(labeller.table(tickets["Body"]).index) == ["a", "a", "a"]
    with pytest.raises(semrole.SemroleError, match=r"'Body', 'time', 'cost'.*`text_column`"):
        labeller.table(tickets)


def test_a_record_is_a_document_unless_lines_are_sentences(labeller):
    record = {"text": "Ada left yesterday. Bob stayed."}
    events = list(labeller.events(record, date=datetime.date(2024, 3, 13)))
    assert [each["sentence"] for each in events] == ["Ada left yesterday.", "Bob stayed."]
    assert events[0]["event_date"] == "2024-03-12"
    assert {each["sentence"] for each in labeller.events(record, lines=True)} == {record["text"]}


def test_paths_are_read_and_their_names_are_no_texts(local, remote, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sale.txt").write_text(SALE)
    assert roles_of(local.label(Path("sale.txt"))[0]) == SALE_ROLES
    assert [each["lemma"] for each in local.events([Path("sale.txt"), "Cy wept."])] == [
        "sell",
        "weep",
    ]
    with pytest.raises(TypeError, match=r"pathlib\.Path\('sale\.txt'\)"):
        local.label("sale.txt")
    with pytest.raises(semrole.RecordError, match=r"input 1: it names a file"):
        local.label([SALE, "sale.txt"])
    with pytest.raises(semrole.SemroleError, match="a server cannot read"):
        remote.label(Path("sale.txt"))


def test_a_file_that_is_not_read_raises_or_warns(local, tmp_path):
    (tmp_path / "a.txt").write_text(SALE)
    (tmp_path / "b.csv").write_text("who,what\nAda,It broke.\n")
    (tmp_path / "c.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    with pytest.raises(semrole.RecordError, match=r"b\.csv"):
        local.table(tmp_path)
    with pytest.warns(UserWarning, match=r"b\.csv") as caught:
        assert local.table(tmp_path, skip_invalid=True)["lemma"].tolist() == ["sell"]
    assert len(caught) == 1


def test_a_long_file_can_be_left(local, tmp_path):
    (tmp_path / "long.txt").write_text(f"{SALE}\n\n" * 50_000)
    events = local.events(tmp_path / "long.txt")
    assert next(events)["lemma"] == "sell"
    events.close()
    assert roles_of(local.label(SALE)[0]) == SALE_ROLES


def test_progress_is_shown_to_those_who_watch(local, capsys):
    local.table([SALE] * 3)
    assert capsys.readouterr().err == ""
    local.table([SALE] * 3, progress=True)
    assert "3/3" in capsys.readouterr().err


def test_labelled_text_draws_itself(local):
    drawn = local.label(f"🐝 {SALE} <b>Bees</b> swarm.")._repr_html_()
    assert "<mark>sold</mark>" in drawn
    assert "&lt;b&gt;" in drawn
    assert "body {" not in drawn


def test_pandas_is_optional():
    program = "import sys, semrole; sys.modules['pandas'] = None; semrole.Labeller().table('Hi')"
    failure = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install pandas" in failure.stderr
