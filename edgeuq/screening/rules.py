"""The constants of the rules, each with its unit and its reason.

What is fitted to data is stored in a bundle's manifest instead.
"""

# Gates: whether one window is judged.

# The share of a window's samples at full scale. A cough near a phone clips, so it allows more.
MAX_CLIPPED_SHARE = {"stethoscope": 0.01, "microphone": 0.15}
# The share of a window's strides with no sound. A browser's noise gate silences all but a cough.
MAX_SILENT_SHARE = {"stethoscope": 0.5, "microphone": 0.9}
# The probability of "not a chest" above which naming a cause, such as rubbing, would mislead.
SURELY_NOT_CHEST = 0.99
# A spoiled window outweighs this many others, since some faults show in only half of the windows.
SPOILED_WEIGHT = 2
# Once spoiled windows outweigh the rest by this much, a microphone's others are refused too.
# With less, a few seconds of crying would take good windows with them.
SPOILED_LEAD = 12
# The lead is counted up to this, so that a recorder that is put right is soon judged again.
MOST_SPOILED_LEAD = 36

# Noise: whether a cough would have been heard. The limit itself is measured, and is in the bundle.

# A level is that of the difference between samples one period of this rate apart. That passes the
# band in which a cough is heard, and little of the hum that holds most of a fan's power.
LEVEL_LAG_HZ = 4000
# This power is added to each stride's, so that digital silence has a finite level.
LEAST_LEVEL_POWER = 1e-20
# A window whose median is under this many decibels is mostly padding, which is no room's noise.
LEAST_NOISE_DB = -150
# Sounds within this many seconds of the first are one occasion, so one bout counts once.
OCCASION_S = 15
# One occasion may be a cough beside the microphone, so it vouches for only this long on each side.
VOUCHED_S = 30
# This many occasions show what is usual,
LEAST_OCCASIONS = 3
# and within this many seconds they show what is going on now.
RECENT_S = 3600
# The usual cough is the median of this many occasions, and a sound check's of this many windows.
KEPT_OCCASIONS = 15
# A cough is at least this many decibels louder than a sleeper's small sounds.
SMALL_SOUND_DB = 3
# A long snore raises a window's median, so it is held against a floor that rises this many
# decibels a window at most.
FLOOR_RISE_DB = 1
# What was heard in one noise holds for noise up to this many decibels louder.
NOISE_SLACK_DB = 6
# Coughs this many decibels from those of the sound check suggest that the microphone has moved.
MOVED_DB = 12

# Breathing rate. The autocorrelation at which one is given is fitted, and is in the bundle.

# The edges of the bands, in hertz. A heart is loudest under the first.
BREATH_BANDS_HZ = (125, 187.5, 250, 343.75, 468.75, 656.25, 906.25)
# A rate is taken from this many seconds, which hold three of the slowest breaths.
BREATH_BLOCK_S = 30
# A block must hold this many breaths.
LEAST_BREATHS = 2.8
# The rates that are given, in breaths a minute.
SLOWEST_RATE, FASTEST_RATE = 6, 70
# The shortest period that is looked for, in seconds. It is too fast to be breathing, so that a
# pulse is caught at its own rate and not at half of it.
SHORTEST_PERIOD_S = 0.5
# Breaths vary in length by this share, and a pulse or a clock does not. Averaging over it favours
# breathing.
PERIOD_SPREAD = 0.05
# In and out are about as loud but differ in colour, which weighs this much more in choosing.
COLOUR_WEIGHT = 25
# The shortest period that fits within this share of the best is taken, since its multiples fit too.
NEAR_THE_BEST = 0.85
# If twice the period fits better by this much, in and out may have been counted as two breaths.
DOUBLING_MARGIN = 0.08
# If the brief sounds alone repeat this well with the period, it is a heart's or a clock's.
TICKING = 0.3
# They must have this share of the rest's power, since fast breaths have sharp peaks too.
TICKING_SHARE = 0.1
# A level is cut at this many mean deviations, so that one knock does not decide.
LEVEL_DEVIATIONS = 2.5
# The WHO calls breathing fast from each rate, under each age in years.
FAST_BREATHING = {1 / 6: 60, 1: 50, 5: 40}

# Events: where in time a finding was.

# The probability that a run of frames must reach to be an event.
EVENT_START = 0.5
# The probability under which an event ends. It is lower, so that a wavering wheeze stays whole.
EVENT_STOP = 0.35
# The fewest frames in an event, since one frame alone is more often a click.
LEAST_EVENT_FRAMES = 2
# A dip below this share of the peaks on both sides parts two coughs.
COUGH_DIP = 0.7
# A cough that starts within this many seconds of another is held to the bundle's `following_start`.
FOLLOWING_GAP_S = 0.5
# How many events of one finding are listed. The likeliest are kept, so that memory is bounded.
MAX_EVENTS = 1000
MAX_COUNTED_EVENTS = 20_000
# A cough that starts less than this many seconds after another ends is in the same bout.
BOUT_GAP_S = 2.0
# The seconds in each row of a result's table, and in the time that a rate is given for.
HOUR_S = 3600

# Takes: whether one recording is usable, and how often to ask.

# Windows cover whole strides, so the judged time can fall this many strides short of the file's.
SLACK_STRIDES = 1
# The share of a take's sound that must be judged, or a few clean seconds would speak for all of it.
LEAST_JUDGED_SHARE = 0.4
# A count of none needs more than this share of all the time judged, with silence counted too.
LEAST_SHARE_FOR_NONE = 0.5
# Each further take is another chance of a lucky wrong answer, so the number is capped.
MAX_TAKES = 3

# A referral needs this many takes that were usable and still unsure, or else a sign.
LEAST_TAKES_TO_REFER = 2

# Examinations: several sites of one chest.

# The fewest sites that can be accepted together, which is the fewest that the limit is fitted on.
LEAST_SITES = 3

# Monitors: what is announced during a night.

# One odd window is no news, so a state changes after this many that are all unlike it.
STEADY_WINDOWS = 3
# The probability at which an episode goes on. It is lower than what starts one.
EPISODE_KEEP_GOING = 0.35
# An episode is cut at this length, or a night of wheezing would be announced in the morning.
LONGEST_EPISODE_S = 600.0
