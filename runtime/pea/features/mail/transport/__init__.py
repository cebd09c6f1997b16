"""IMAP, SMTP and the mail format."""
