# What the assistant remembers, and for how long.
#   current_state  feedback and states; they expire
#   patterns       what recurs on separate days, with its evidence; it fades when contradicted
#   profile        only what the owner confirmed, or said with "from now on"

# No state or correction lasts longer than this.
state_days: 7

# A state with no end given, such as "tired", lasts to the end of the day on which it was said.
# On a light day this share of the usual load is booked.
light_day_load: 0.5

# Something is a pattern once it has been seen on this many separate days.
pattern_days: 3

# Evidence older than this no longer counts.
evidence_days: 35

# An estimate bias is learned when work of one kind typically takes this many times its estimate.
bias_threshold: 1.15

# Work is never padded beyond this many times its estimate.
max_bias: 2.5

# The size of `pea context`.
context_characters: 2400
