"""What is said when the sound came from a microphone."""

ADVICE = "See a clinician if it lasts or you are worried."
OTHER_SENSORS = ""
REFUSALS = {
    "too_short": "The recording is too short. Record again, for at least {least_s:g} s.",
    "silent": "The microphone gave no sound for all or most of the time, not even that of a quiet "
    "room. Check that it is connected and not muted, then record again.",
    "clipped": "The recording is too loud, which distorts it. Turn the recording volume down or "
    "move the microphone further away, and record again.",
    "noise": "Nothing showed that a cough would be heard above the room's noise. Turn off any fan "
    "or move the microphone nearer the person, do a sound check, then record again.",
    "spoiled": "The recorder has spoiled the sound, as by a wrong sample rate or format, or by "
    "repeating or dropping parts. Check the recorder's settings, then record again.",
    "unfamiliar": "This is unlike the sound that the model knows. Turn off what is making noise, "
    "check that the microphone is not covered, and record again.",
    "low_confidence": "The sound was not clear enough to give an answer. Bring the microphone "
    "closer, and record again.",
    "takes_disagree": "This recording sounded clear, but an earlier one held a possible sign. "
    "Bring the microphone closer, and record again.",
    "attempts_exhausted": "Repeated recordings gave no reliable answer. Check the microphone, and "
    "see a clinician if you are worried. Get help at once if breathing is hard.",
}
SOUND_CHECK = {
    "done": "The sound check is done. Leave the microphone where it is, at the same volume.",
    "too_few": "Too few coughs were heard. Lie where you sleep, and cough five times or so, as you "
    "usually do.",
    "too_noisy": "The room's noise could hide those coughs. Turn off any fan or move the "
    "microphone nearer, then do the sound check again.",
}
