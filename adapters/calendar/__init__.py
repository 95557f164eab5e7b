"""iCalendar text (`ics`), and calendars on other servers (`remote`)."""
