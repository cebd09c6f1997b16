# How work is booked. Override a value with: pea config set scheduling.KEY VALUE

# Days ahead that are planned, today included.
horizon_days: 14

# Work is split into pieces no shorter than this, unless the whole task is shorter.
min_chunk_minutes: 30

# Assumed for a task with no estimate.
default_minutes: 30

# Kept free before and after each appointment.
meeting_buffer_minutes: 10

# The share of a day's free working time that may be booked. The rest absorbs overruns.
max_daily_load: 0.85

# Deep work goes into FOCUS blocks and these hours where that costs no deadline.
deep_work_hours: "09:00-12:00"

# P0 work is aimed this many working days before its deadline, where that costs no other deadline.
p0_margin_days: 1

# The same for work that is promised to somebody.
promise_margin_days: 1

# When work does not fit, an evening within these hours is offered. It is never taken unasked.
evening_hours: "19:30-22:30"

# What keeping a deadline is worth, when not all can be kept.
weights: {P0: 8, P1: 4, P2: 2, P3: 1}

# A standing plan is left alone while it keeps this share of what a fresh plan would keep.
# A P0 or P1 deadline is always worth a move.
hold_still_share: 0.98

# In chat, a new task with a longer estimate than this becomes a goal with a date.
long_aim_hours: 80

# With less work left under a goal than this, the weekly review asks for its next step.
goal_low_minutes: 120
