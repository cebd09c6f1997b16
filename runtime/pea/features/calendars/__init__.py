"""Outside calendars, and subscriptions to .ics feeds."""
