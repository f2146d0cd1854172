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

# Noise: whether a cough would have been heard. The limit itself is measured, and is in the bundle.

# A level is that of the difference between samples one period of this rate apart. That passes the
# band in which a cough is heard, and little of the hum that holds most of a fan's power.
LEVEL_LAG_HZ = 4000
# This power is added to each stride's, so that digital silence has a finite level.
LEAST_LEVEL_POWER = 1e-20
# A frame this likely to hold a cough shows how loud coughs are through this microphone.
REFERENCE_PROBABILITY = 0.8
# The loudest of this many windows with a cough is the reference. A few faint or false ones must
# not make a quiet room count as noisy.
REFERENCE_WINDOWS = 8

# Events: where in time a finding was.

# The probability that a run of frames must reach to be an event.
EVENT_START = 0.5
# The probability under which an event ends. It is lower, so that a wavering wheeze stays whole.
EVENT_STOP = 0.35
# The fewest frames in an event, since one frame alone is more often a click.
LEAST_EVENT_FRAMES = 2
# A dip below this share of the peaks on both sides parts two coughs.
COUGH_DIP = 0.7
# Coughs come in bouts, so one that starts within this many seconds of another
FOLLOWING_GAP_S = 0.5
# needs only this probability.
FOLLOWING_START = 0.6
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
