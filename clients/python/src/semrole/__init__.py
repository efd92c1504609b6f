"""Semantic role labelling: who did what to whom.

>>> with semrole.load() as labeller:
...     sentences = labeller.label("Ada sold Bob a loom.")
"""

from .errors import RecordError, SemroleError
from .labeller import Labeller, load
from .options import EventOptions, LabelOptions, Settings, TableOptions
from .records import Argument, Event, Participant, Proposition, Role, Sentence, Token

__all__ = [
    "Argument",
    "Event",
    "EventOptions",
    "LabelOptions",
    "Labeller",
    "Participant",
    "Proposition",
    "RecordError",
    "Role",
    "SemroleError",
    "Sentence",
    "Settings",
    "TableOptions",
    "Token",
    "load",
]
