// As much of Android as the module uses, written from its reference, on a clock that only sleep moves.
package android.media

import android.os.Build
import android.os.SystemClock

object Phone {
    var sound = FloatArray(0)
    var open = 0
    private var planned = ""
    private var during = LongRange.EMPTY
    val fault get() = if (SystemClock.now in during) planned else ""
    val builtIn get() = AudioDeviceInfo(if (planned == "route" && SystemClock.now >= during.first) 2 else 1)
    var plugged = emptyList<AudioDeviceInfo>()
    var callsOverBluetooth = false
    var hasForegroundService = false
    var inBackground = false
    val isSilenced get() = fault == "silenced" || (inBackground && !hasForegroundService)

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
    fun getDevices(flags: Int) = (Phone.plugged + Phone.builtIn).toTypedArray()
    val availableCommunicationDevices get() = Phone.plugged.also { check(Build.VERSION.SDK_INT >= 31) }
    fun setCommunicationDevice(device: AudioDeviceInfo) = true.also { startBluetoothSco() }
    fun clearCommunicationDevice() = stopBluetoothSco()

    fun startBluetoothSco() {
        Phone.callsOverBluetooth = true
    }

    fun stopBluetoothSco() {
        Phone.callsOverBluetooth = false
    }

    companion object {
        const val GET_DEVICES_INPUTS = 1
        const val PROPERTY_SUPPORT_AUDIO_SOURCE_UNPROCESSED = "android.media.property.SUPPORT_AUDIO_SOURCE_UNPROCESSED"
    }
}

class AudioDeviceInfo(val id: Int, val type: Int = TYPE_BUILTIN_MIC) {
    val productName: CharSequence = "a device of type $type"
    val address = ""

    companion object {
        const val TYPE_WIRED_HEADSET = 3
        const val TYPE_BLUETOOTH_SCO = 7
        const val TYPE_USB_DEVICE = 11
        const val TYPE_BUILTIN_MIC = 15
        const val TYPE_USB_HEADSET = 22
        const val TYPE_BLE_HEADSET = 26
    }
}

class AudioRecordingConfiguration(val isClientSilenced: Boolean)

class AudioRecord(source: Int, private val rate: Int, channels: Int, format: Int, bufferBytes: Int) {
    private var readMs = 0L
    val state = STATE_INITIALIZED
    var recordingState = 1
    private var preferred: AudioDeviceInfo? = null

    /** Bluetooth must be asked for, and takes 2 s. Without a word, the phone's own microphone stands in. */
    val routedDevice: AudioDeviceInfo?
        get() = Phone.plugged.find {
            it.type != AudioDeviceInfo.TYPE_BLUETOOTH_SCO ||
                (it == preferred && Phone.callsOverBluetooth && SystemClock.now > 2000)
        } ?: Phone.builtIn
    val activeRecordingConfiguration: AudioRecordingConfiguration?
        get() = AudioRecordingConfiguration(Phone.isSilenced)

    init {
        require(source == MediaRecorder.AudioSource.UNPROCESSED && channels == AudioFormat.CHANNEL_IN_MONO)
        require(format == AudioFormat.ENCODING_PCM_FLOAT && bufferBytes % 4 == 0)
        Phone.open++
    }

    fun setPreferredDevice(device: AudioDeviceInfo) = true.also { preferred = device }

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
        val muted = Phone.isSilenced || Phone.fault == "zeros"
        val gain = if (muted) 0f else if (routedDevice?.type == AudioDeviceInfo.TYPE_BUILTIN_MIC) 0.125f else 1f
        repeat(count) { samples[offset + it] = gain * Phone.sound[(first + it) % Phone.sound.size] }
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
