"""The former home of `approval_codes`."""
