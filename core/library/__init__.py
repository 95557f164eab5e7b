"""The library: saves, imports and searches a person's notes, files and pages."""

from core.library import attachments, export, jobs, phrases
from core.library.tools import find, save, sources
from core.tools import Feature

feature = Feature.of(save, find, sources, attachments, export, jobs, phrases)
