"""Tickets, appointments, bills, parcel messages and letters that a person pastes or forwards, made into reminders."""

from core.pasted import tools
from core.tools import Feature

feature = Feature.of(tools)
