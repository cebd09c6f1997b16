"""How tasks, reminders, appointments and questions about them are said in chat."""
