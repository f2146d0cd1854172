"""What is said when the sound came from a stethoscope."""

ADVICE = "Please have a clinician listen to the chest."
OTHER_SENSORS = " A phone's or a room's microphone will not do: for coughs, use `--model cough`."
REFUSALS = {
    "too_short": "The recording is too short. Record again, with at least {least_s:g} seconds "
    "of breathing; {take_s:.0f} is better.",
    "silent": "The recording is silent, or mostly so. Check that the stethoscope is switched on, "
    "connected and not muted, then record again.",
    "clipped": "The recording is too loud, which distorts it. Turn the recording volume down, "
    "hold the stethoscope still, and record again.",
    "poor_quality": "The breathing could not be heard clearly. Find a quiet place, hold the "
    "stethoscope flat and still on bare skin, and record again.",
    "no_breathing": "Too little breathing could be heard. Press the stethoscope gently and flat "
    "on bare skin, keep it there, and record again during deep breaths.",
    "rubbing": "Rubbing covered the breathing. Move clothes out of the way, hold the stethoscope "
    "still, and record again.",
    "voice": "Talking or crying covered the breathing. Wait until it is calm and quiet, then "
    "record again.",
    "dropouts": "The sound kept cutting out. Check the cable, or bring a wireless stethoscope "
    "closer, then record again.",
    "unfamiliar": "This does not sound like the chest recordings that the model knows. Hold the "
    "stethoscope on bare skin in a quiet room, with no talking or crying, and record again.",
    "low_confidence": "The sound was not clear enough to give an answer. Keep still and record "
    "again at the same place, during deep breaths.",
    "takes_disagree": "This recording sounded clear, but an earlier one held a possible sign. Keep "
    "still and record again at the same place, during deep breaths.",
    "attempts_exhausted": "Repeated recordings gave no reliable answer. Please have a clinician "
    "listen to the chest. Get help at once if breathing is hard.",
}
