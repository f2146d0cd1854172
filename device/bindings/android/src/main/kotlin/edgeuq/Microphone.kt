package edgeuq

import android.content.Context
import android.media.AudioDeviceInfo
import android.os.SystemClock
import java.util.concurrent.CancellationException

private const val RETRY_MS = 1000L
private const val DAY_SECONDS = 86400.0
private const val SOUND_CHECK_SECONDS = 30.0

enum class MicrophoneFault(internal val words: String) {
    DENIED("The app is not allowed to use the microphone."),
    SILENCED("The microphone gives no sound. It may be muted, or in use by another app."),
    DEAD("The microphone has stopped, or could not be opened."),
    ROUTE_CHANGED("The microphone has changed."),
    INPUT_GONE("The chosen microphone is not connected."),
}

/** A fault of the device, which says nothing about the person. */
class MicrophoneException(val fault: MicrophoneFault) : EdgeUQException(fault.words)

/**
 * Record one take, and return the answer for all takes. It blocks.
 *
 * After either exception the take is forgotten and earlier ones are kept, so call it again.
 *
 * @param input One of [microphones]. No other ever stands in for it.
 * @param seconds How long to record. For a breathing rate, give [Screener.breathingSeconds].
 * @param more It is asked ten times a second, and false cancels the take.
 * @throws MicrophoneException For a fault of the device.
 * @throws CancellationException If it was cancelled.
 */
fun Screener.recordTake(
    context: Context,
    input: AudioDeviceInfo? = null,
    seconds: Double? = null,
    more: () -> Boolean = { true },
): Answer {
    feed(context, input, seconds ?: takeSeconds, more)
    return finish()
}

/** Record half a minute in which the person coughs a few times from the bed. It throws as [recordTake] does. */
fun Screener.recordSoundCheck(context: Context, input: AudioDeviceInfo? = null, more: () -> Boolean = { true }): SoundCheck {
    feed(context, input, SOUND_CHECK_SECONDS, more)
    return soundCheck()
}

private fun Screener.feed(context: Context, input: AudioDeviceInfo?, seconds: Double, more: () -> Boolean) {
    var left = (seconds * currentRate).toInt()
    // A restored screener may hold part of a take. One that is monitoring refuses here.
    discard()
    try {
        record(context, currentRate, input, { left > 0 && more() }) { chunk, count, device ->
            // When a stethoscope goes between two takes, Android records the room in its place.
            expect(input != null || !heardExternalInput || !device.isBuiltIn, MicrophoneFault.INPUT_GONE)
            heardExternalInput = device != null && !device.isBuiltIn
            push(chunk, minOf(count, left))
            left -= count
        }
        if (left > 0) throw CancellationException("the take was cancelled")
        // A muted microphone gives zeros without a word, as a silenced one did before Android 10.
        expect(peek().reason != "silent", MicrophoneFault.SILENCED)
    } catch (error: Exception) {
        discard()
        throw error
    }
}

/**
 * Feed a screener that is monitoring, for as long as [more] returns true. It blocks.
 *
 * A change of route is a gap. A silenced or dead recorder, or a chosen [input] that is gone, is an
 * outage. The recorder is then opened again, once a second until it works.
 *
 * @throws MicrophoneException Only if the permission is denied.
 */
fun Screener.listen(context: Context, input: AudioDeviceInfo? = null, more: () -> Boolean) {
    var untilMs = SystemClock.elapsedRealtime()
    fun elapsedSeconds(): Double {
        val fromMs = untilMs
        untilMs = SystemClock.elapsedRealtime()
        return minOf((untilMs - fromMs) / 1000.0, DAY_SECONDS)
    }

    var lost = false
    while (more()) {
        try {
            var first = true
            record(context, currentRate, input, more) { chunk, count, _ ->
                val missed = elapsedSeconds() - count.toDouble() / currentRate
                // Waiting for Bluetooth, at the start, is lost time too.
                if (lost || (first && missed > 1)) {
                    gap(maxOf(0.0, missed))
                    resume(currentRate)
                }
                lost = false
                first = false
                push(chunk, count)
            }
        } catch (error: MicrophoneException) {
            lost = true
            if (error.fault == MicrophoneFault.ROUTE_CHANGED) continue
            outage(elapsedSeconds())
            if (error.fault == MicrophoneFault.DENIED) throw error
            SystemClock.sleep(RETRY_MS)
        }
    }
    if (lost) gap(elapsedSeconds())
}
