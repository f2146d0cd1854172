package edgeuq

import android.Manifest
import android.content.Context
import android.content.pm.PackageManager
import android.media.AudioFormat
import android.media.AudioManager
import android.media.AudioRecord
import android.media.MediaRecorder.AudioSource
import android.os.Build
import android.os.SystemClock

private const val BUFFER_SECONDS = 2
private const val POLL_MS = 100L
private const val RETRY_MS = 1000L
private const val DAY_SECONDS = 86400.0

enum class MicrophoneFault(internal val words: String) {
    DENIED("The app is not allowed to use the microphone."),
    SILENCED("The microphone gives no sound. It may be muted, or in use by another app."),
    DEAD("The microphone has stopped, or could not be opened."),
    ROUTE_CHANGED("The microphone has changed."),
}

/** A fault of the device, which says nothing about the person. */
class MicrophoneException(val fault: MicrophoneFault) : EdgeUQException(fault.words)

/**
 * Record one take, and give the answer for all takes. It blocks.
 *
 * @throws MicrophoneException The take is forgotten and earlier ones are kept, so call it again.
 */
fun Screener.recordTake(context: Context): Answer {
    var left = (takeSeconds * currentRate).toInt()
    try {
        record(context, currentRate, { left > 0 }) { chunk, count ->
            push(chunk, minOf(count, left))
            left -= count
        }
        // A muted microphone gives zeros without a word, as a silenced one did before Android 10.
        if (peek().reason == "silent") throw MicrophoneException(MicrophoneFault.SILENCED)
    } catch (error: MicrophoneException) {
        discard()
        throw error
    }
    return finish()
}

/**
 * Feed a screener that is monitoring, for as long as [more] gives true. It blocks.
 *
 * A change of route is a gap, and a silenced or dead recorder is an outage. The recorder is then
 * opened again, once a second until it works.
 *
 * @throws MicrophoneException Only if the permission is denied.
 */
fun Screener.listen(context: Context, more: () -> Boolean) {
    var untilMs = SystemClock.elapsedRealtime()
    fun elapsedSeconds(): Double {
        val fromMs = untilMs
        untilMs = SystemClock.elapsedRealtime()
        return minOf((untilMs - fromMs) / 1000.0, DAY_SECONDS)
    }

    var lost = false
    while (more()) {
        try {
            record(context, currentRate, more) { chunk, count ->
                val seconds = elapsedSeconds()
                if (lost) {
                    gap(maxOf(0.0, seconds - count.toDouble() / currentRate))
                    resume(currentRate)
                }
                lost = false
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

/** The microphone is open for this call alone. No chunk from after a fault is handed on. */
private fun record(context: Context, rate: Int, more: () -> Boolean, hear: (FloatArray, Int) -> Unit) {
    fun expect(well: Boolean, fault: MicrophoneFault) {
        if (!well) throw MicrophoneException(fault)
    }

    val permission = context.checkSelfPermission(Manifest.permission.RECORD_AUDIO)
    expect(permission == PackageManager.PERMISSION_GRANTED, MicrophoneFault.DENIED)
    val audio = context.getSystemService(Context.AUDIO_SERVICE) as AudioManager
    // The other sources have voice processing, which removes breath sounds.
    val raw = audio.getProperty(AudioManager.PROPERTY_SUPPORT_AUDIO_SOURCE_UNPROCESSED) == "true"
    val source = if (raw) AudioSource.UNPROCESSED else AudioSource.VOICE_RECOGNITION
    val chunk = FloatArray(BUFFER_SECONDS * rate)
    val format = AudioFormat.ENCODING_PCM_FLOAT
    val recorder = AudioRecord(source, rate, AudioFormat.CHANNEL_IN_MONO, format, chunk.size * Float.SIZE_BYTES)
    try {
        expect(recorder.state == AudioRecord.STATE_INITIALIZED, MicrophoneFault.DEAD)
        recorder.startRecording()
        expect(recorder.recordingState == AudioRecord.RECORDSTATE_RECORDING, MicrophoneFault.DEAD)
        var route: Int? = null
        var heardMs = SystemClock.elapsedRealtime()
        while (more()) {
            // A blocking read would wait for ever on a recorder that stalls.
            SystemClock.sleep(POLL_MS)
            val count = recorder.read(chunk, 0, chunk.size, AudioRecord.READ_NON_BLOCKING)
            // After a longer time, either nothing is coming or the buffer has overflowed.
            val nowMs = SystemClock.elapsedRealtime()
            expect(count >= 0 && nowMs - heardMs < BUFFER_SECONDS * 1000, MicrophoneFault.DEAD)
            val silenced = Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q &&
                recorder.activeRecordingConfiguration?.isClientSilenced == true
            expect(!silenced, MicrophoneFault.SILENCED)
            if (count == 0) continue
            val device = recorder.routedDevice?.id
            route = route ?: device
            expect(device == route, MicrophoneFault.ROUTE_CHANGED)
            heardMs = nowMs
            hear(chunk, count)
        }
    } finally {
        recorder.release()
    }
}
