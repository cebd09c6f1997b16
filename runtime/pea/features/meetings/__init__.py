"""Getting ready for meetings, what is left of them afterwards, and finding a time for one."""
