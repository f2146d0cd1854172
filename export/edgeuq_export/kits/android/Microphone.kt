package edgeuq

import android.content.Context
import android.media.AudioFormat
import android.media.AudioManager
import android.media.AudioRecord
import android.media.MediaRecorder.AudioSource

/** Records one take and gives the answer so far. It blocks, and needs RECORD_AUDIO and API 24. */
fun Screener.recordTake(context: Context): Answer {
    val audio = context.getSystemService(Context.AUDIO_SERVICE) as AudioManager
    // The other sources have voice processing, which removes breath sounds.
    val raw = audio.getProperty(AudioManager.PROPERTY_SUPPORT_AUDIO_SOURCE_UNPROCESSED) == "true"
    val source = if (raw) AudioSource.UNPROCESSED else AudioSource.VOICE_RECOGNITION
    val format = AudioFormat.ENCODING_PCM_FLOAT
    val twoSeconds = 2 * sampleRate * Float.SIZE_BYTES
    val recorder = AudioRecord(source, sampleRate, AudioFormat.CHANNEL_IN_MONO, format, twoSeconds)
    try {
        if (recorder.state != AudioRecord.STATE_INITIALIZED) {
            throw EdgeUQException("cannot open the microphone: is RECORD_AUDIO granted?")
        }
        recorder.startRecording()
        val chunk = FloatArray(sampleRate / 10)
        var left = (takeSeconds * sampleRate).toInt()
        while (left > 0) {
            val count = recorder.read(chunk, 0, minOf(left, chunk.size), AudioRecord.READ_BLOCKING)
            if (count <= 0) break // what it gave before stopping is judged
            push(chunk, count)
            left -= count
        }
    } finally {
        recorder.release()
    }
    return finish()
}
