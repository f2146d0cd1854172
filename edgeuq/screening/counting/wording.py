"""What is said when the sound came from a microphone."""

ADVICE = "See a clinician if it lasts or you are worried."
OTHER_SENSORS = ""
REFUSALS = {
    "too_short": "The recording is too short. Record again, for at least {least_s:g} s.",
    "silent": "The microphone gave no sound for all or most of the time, not even that of a quiet "
    "room. Check that it is connected and not muted, then record again.",
    "clipped": "The recording is too loud, which distorts it. Turn the recording volume down or "
    "move the microphone further away, and record again.",
    "noise": "There was too much noise to be sure of hearing a cough. Turn off the fan or whatever "
    "is making it, or move the microphone away from it and nearer the person, then record again.",
    "unfamiliar": "This is unlike the sound that the model knows. Turn off what is making noise, "
    "check that the microphone is not covered, and record again.",
    "low_confidence": "The sound was not clear enough to give an answer. Bring the microphone "
    "closer, and record again.",
    "takes_disagree": "This recording sounded clear, but an earlier one held a possible sign. "
    "Bring the microphone closer, and record again.",
    "no_usable_sound": "Repeated recordings gave no usable sound, so nothing was screened. The "
    "microphone or its settings may be at fault. Get help at once if breathing is hard.",
    "attempts_exhausted": "Repeated recordings gave no reliable answer. Check the microphone, and "
    "see a clinician if you are worried. Get help at once if breathing is hard.",
}
