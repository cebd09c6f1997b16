# When the assistant may speak unasked. Each kind of notice below is treated as one of these:
#   reply      an answer to the owner: never held
#   reminder   set by the owner: fires even in sleep hours, and only do-not-disturb holds it
#   brief      waits for an idle window
#   requested  something the owner asked to be told: waits for an idle window
#   ordinary   everything else, by its priority:
#     P0  at once, even in a meeting or focus time
#     P1  in the next idle window, merged with whatever else was held
#     P2  as a line in the next brief
#     P3  as a count in the morning brief
# An idle window has no meeting, focus or personal block, sleep or do-not-disturb.

# Messages a day made of ordinary P1 notices. Past that, they go into the next brief.
daily_cap: 3

# While the owner says nothing, briefs and P1 notices together make at most this many messages a
# day. The morning and evening briefs keep their places, and the rest goes into the next brief.
ignored_cap: 3

# A question that has gone unanswered this often is not put again in that form.
times_asked: 2

# Ask how it went after each block of work. Otherwise one evening card settles the day.
ask_after_blocks: false

# Sleep and do-not-disturb hold P0 too, unless the owner opts in here.
p0_in_sleep: false
p0_in_dnd: false

# Set by `pea dnd on` and `pea dnd off`: a time, "open" for no end, or null.
dnd_until: null
# The longest do-not-disturb that pea's own model may switch on without your tap.
unasked_silence_hours: 24

# What fits a phone screen: P1 notices in one merged message, and lines for notices in a brief.
notices_per_message: 5
notices_per_brief: 3
# Reminders and P0s that fall due together come as one message, which lists this many of them.
listed_per_message: 10

# Every kind is listed. With no more said, it is ordinary and never stale.
#   stale_minutes  drop it when it is this late
#   newest_only    a later notice of this kind, about the same task, replaces one that still waits
#   repeat_hours   drop it if the same words came up within this time: a failure is told once
#   keep_free      leave this many of the day's messages for other kinds
#   morning_only   when folded, it waits for the morning brief
#   brief_lines    a digest: it always has a place in a brief, of up to this many lines
kinds:
  reply: {treat_as: reply}
  approval_code: {treat_as: reply, stale_minutes: 60}
  reminder: {treat_as: reminder, newest_only: true}
  # Get ready, or leave. It comes in an earlier meeting too, and is dropped once its own begins.
  meeting: {treat_as: reminder}
  meeting.journey: {treat_as: requested}
  meeting.after: {treat_as: ordinary, stale_minutes: 1440}
  morning: {treat_as: brief}
  midday: {treat_as: brief}
  evening: {treat_as: brief}
  weekly: {treat_as: brief}
  project: {treat_as: brief}
  run: {treat_as: requested}
  # An `always` card. The part after the dot picks the rule, and is not shown.
  heartbeat.always: {treat_as: requested, stale_minutes: 120, newest_only: true}
  heartbeat: {treat_as: ordinary}
  follow_up: {treat_as: ordinary, newest_only: true}
  # Only with `ask_after_blocks`.
  block_end: {treat_as: requested, stale_minutes: 120, newest_only: true}
  catch_up: {treat_as: ordinary, newest_only: true}
  alert: {treat_as: ordinary, repeat_hours: 36}
  # What became of a mail that the owner approved, who may believe that it has gone.
  alert.send: {treat_as: requested}
  base: {treat_as: ordinary}
  calendar: {treat_as: ordinary}
  milestone: {treat_as: ordinary}
  mail: {treat_as: ordinary}
  mail.digest: {treat_as: ordinary, brief_lines: 6}
  quota: {treat_as: ordinary, stale_minutes: 1440, morning_only: true}

# Each is a clock time, a weekday and a clock time, or "off". Only the weekly review comes on a
# rest day. None comes unless it has something new to say.
briefs:
  morning: "08:00"
  midday: "13:00"
  evening: "21:00"
  weekly: "Sun 20:00"
  project: "Wed 17:00"
  # A brief that is later than this is skipped.
  late_minutes: 120
  # Booked work left undone by midday that counts as drift.
  drift_minutes: 30
  # Deferrals in a row after which a task "keeps slipping".
  slipping_deferrals: 2
  # Days without progress after which a project is stalled.
  stalled_days: 10

nightly:
  # If the machine is off then, it runs at the next tick.
  at: "03:00"
  # Backups kept: the latest of each of this many days, and of this many weeks.
  daily_backups: 7
  weekly_backups: 4
  # How long finished notices, chat messages and job receipts are kept.
  keep_days: 90
