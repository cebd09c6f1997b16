"""A beat, from the activity check to the snapshot."""
