// As much of Android as Microphone.kt uses, written from its reference, on a clock that only sleep moves.
package android.media

import android.os.SystemClock

object Phone {
    var sound = FloatArray(0)
    var open = 0
    private var planned = ""
    private var during = LongRange.EMPTY
    val fault get() = if (SystemClock.now in during) planned else ""
    val route get() = if (planned == "route" && SystemClock.now >= during.first) 2 else 1

    fun reset(sound: FloatArray, fault: String = "", during: LongRange = LongRange.EMPTY) {
        this.sound = sound
        this.during = during
        planned = fault
        SystemClock.now = 0
    }
}

object AudioFormat {
    const val ENCODING_PCM_FLOAT = 4
    const val CHANNEL_IN_MONO = 16
}

class MediaRecorder {
    object AudioSource {
        const val VOICE_RECOGNITION = 6
        const val UNPROCESSED = 9
    }
}

class AudioManager {
    fun getProperty(key: String): String? = "true".takeIf { key == PROPERTY_SUPPORT_AUDIO_SOURCE_UNPROCESSED }

    companion object {
        const val PROPERTY_SUPPORT_AUDIO_SOURCE_UNPROCESSED = "android.media.property.SUPPORT_AUDIO_SOURCE_UNPROCESSED"
    }
}

class AudioDeviceInfo(val id: Int)

class AudioRecordingConfiguration(val isClientSilenced: Boolean)

class AudioRecord(source: Int, private val rate: Int, channels: Int, format: Int, bufferBytes: Int) {
    private var readMs = 0L
    val state = STATE_INITIALIZED
    var recordingState = 1
    val routedDevice: AudioDeviceInfo? get() = AudioDeviceInfo(Phone.route)
    val activeRecordingConfiguration: AudioRecordingConfiguration?
        get() = AudioRecordingConfiguration(Phone.fault == "silenced")

    init {
        require(source == MediaRecorder.AudioSource.UNPROCESSED && channels == AudioFormat.CHANNEL_IN_MONO)
        require(format == AudioFormat.ENCODING_PCM_FLOAT && bufferBytes % 4 == 0)
        Phone.open++
    }

    fun startRecording() {
        if (Phone.fault != "busy") recordingState = RECORDSTATE_RECORDING
        readMs = SystemClock.now
    }

    fun read(samples: FloatArray, offset: Int, size: Int, mode: Int): Int {
        require(mode == READ_NON_BLOCKING)
        val (first, end) = listOf(readMs, SystemClock.now).map { (it * rate / 1000).toInt() }
        readMs = SystemClock.now
        if (Phone.fault == "dead") return ERROR_DEAD_OBJECT
        val count = if (Phone.fault == "stalled") 0 else minOf(size, end - first)
        val muted = Phone.fault in listOf("silenced", "zeros")
        repeat(count) { samples[offset + it] = if (muted) 0f else Phone.sound[(first + it) % Phone.sound.size] }
        return count
    }

    fun release() {
        Phone.open--
    }

    companion object {
        const val STATE_INITIALIZED = 1
        const val RECORDSTATE_RECORDING = 3
        const val READ_NON_BLOCKING = 1
        const val ERROR_DEAD_OBJECT = -6
    }
}
