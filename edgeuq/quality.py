"""The graph's quality outputs, in order."""

# The first two are gates. The rest only tell the person what to put right.
QUALITY = ("poor", "not_chest", "no_breathing", "rubbing", "voice", "dropouts")
POOR, NOT_CHEST = 0, 1
CAUSES = QUALITY[2:]
