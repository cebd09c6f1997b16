# Meetings and trips. Override a value with: pea config set meetings.KEY VALUE

# How long before a meeting its notice comes, if there is something to prepare.
prepare_minutes: 15

# How long before it is time to leave you are told.
leave_notice_minutes: 10

# Notes that the notice quotes, the latest first.
notes_shown: 3

# Slots that `pea free` offers, and the shortest gap that it calls free when given no length.
slots_offered: 5
shortest_slot_minutes: 30

# The share of a usual day's desk work that is booked on a day of a trip.
trip_day_load: 0.25

# When the next day's flights and trains are named.
evening_before_hour: 20

# How early to be at the airport or station, and the way there if you have not given it.
journeys:
  flight: {early_minutes: 60, travel_minutes: 60}
  train: {early_minutes: 20, travel_minutes: 40}

# Set while you are abroad: the zone to come back to, and that of the trip.
home_zone: null
trip_zone: null
