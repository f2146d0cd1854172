// One opening of Android's recorder, on one input.
package edgeuq

import android.Manifest
import android.content.Context
import android.content.pm.PackageManager
import android.media.AudioDeviceInfo
import android.media.AudioFormat
import android.media.AudioManager
import android.media.AudioRecord
import android.media.MediaRecorder.AudioSource
import android.os.Build
import android.os.SystemClock

private const val BUFFER_SECONDS = 2
private const val POLL_MS = 100L

/** Bluetooth takes seconds to come up, and the phone's own microphone records until then. */
private const val ROUTING_MS = 5000L

/** Android sets the phone's own microphone 18 dB lower for UNPROCESSED than for VOICE_RECOGNITION. */
private const val UNPROCESSED_GAIN = 8f

private val BLUETOOTH = listOf(AudioDeviceInfo.TYPE_BLUETOOTH_SCO, AudioDeviceInfo.TYPE_BLE_HEADSET)
private val MICROPHONES = BLUETOOTH + listOf(
    AudioDeviceInfo.TYPE_BUILTIN_MIC,
    AudioDeviceInfo.TYPE_WIRED_HEADSET,
    AudioDeviceInfo.TYPE_USB_DEVICE,
    AudioDeviceInfo.TYPE_USB_HEADSET,
)

/** The inputs that an app may offer for [recordTake] and [listen]. */
fun microphones(context: Context): List<AudioDeviceInfo> =
    context.audio.getDevices(AudioManager.GET_DEVICES_INPUTS).filter { it.type in MICROPHONES }

internal val AudioDeviceInfo?.isBuiltIn get() = this?.type == AudioDeviceInfo.TYPE_BUILTIN_MIC

private val Context.audio get() = getSystemService(Context.AUDIO_SERVICE) as AudioManager

internal fun expect(well: Boolean, fault: MicrophoneFault) {
    if (!well) throw MicrophoneException(fault)
}

internal fun expectPermission(context: Context) = expect(
    context.checkSelfPermission(Manifest.permission.RECORD_AUDIO) == PackageManager.PERMISSION_GRANTED,
    MicrophoneFault.DENIED,
)

/** The microphone is open for this call alone. No chunk from another input, or after a fault, is handed on. */
internal fun record(
    context: Context,
    rate: Int,
    input: AudioDeviceInfo?,
    more: () -> Boolean,
    hear: (samples: FloatArray, count: Int, device: AudioDeviceInfo?) -> Unit,
) {
    expectPermission(context)
    val wanted = input?.let { connected(context, it) }
    // The other sources have voice processing, which removes breath sounds.
    val raw = context.audio.getProperty(AudioManager.PROPERTY_SUPPORT_AUDIO_SOURCE_UNPROCESSED) == "true"
    val source = if (raw) AudioSource.UNPROCESSED else AudioSource.VOICE_RECOGNITION
    val chunk = FloatArray(BUFFER_SECONDS * rate)
    val format = AudioFormat.ENCODING_PCM_FLOAT
    val recorder = AudioRecord(source, rate, AudioFormat.CHANNEL_IN_MONO, format, chunk.size * Float.SIZE_BYTES)
    val bluetooth = wanted?.takeIf { it.type in BLUETOOTH }
    try {
        expect(recorder.state == AudioRecord.STATE_INITIALIZED, MicrophoneFault.DEAD)
        bluetooth?.let { context.audio.startBluetooth(it) }
        wanted?.let { recorder.setPreferredDevice(it) }
        recorder.startRecording()
        expect(recorder.recordingState == AudioRecord.RECORDSTATE_RECORDING, MicrophoneFault.DEAD)
        val startMs = SystemClock.elapsedRealtime()
        var readMs = startMs
        var route: Int? = null
        while (more()) {
            // A blocking read would wait for ever on a recorder that stalls.
            SystemClock.sleep(POLL_MS)
            val count = recorder.read(chunk, 0, chunk.size, AudioRecord.READ_NON_BLOCKING)
            // After a longer time, either nothing is coming or the buffer has overflowed.
            val nowMs = SystemClock.elapsedRealtime()
            expect(count >= 0 && nowMs - readMs < BUFFER_SECONDS * 1000, MicrophoneFault.DEAD)
            val silenced = Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q &&
                recorder.activeRecordingConfiguration?.isClientSilenced == true
            expect(!silenced, MicrophoneFault.SILENCED)
            if (count == 0) continue
            readMs = nowMs
            val device = recorder.routedDevice
            if (wanted != null && device?.id != wanted.id) {
                expect(route == null && nowMs - startMs < ROUTING_MS, MicrophoneFault.INPUT_GONE)
                continue
            }
            val first = route == null
            route = route ?: device?.id
            expect(device?.id == route, MicrophoneFault.ROUTE_CHANGED)
            // The chunk in which the chosen input took over may start with another's sound.
            if (first && wanted != null) continue
            if (raw && device.isBuiltIn) for (i in 0 until count) chunk[i] *= UNPROCESSED_GAIN
            hear(chunk, count, device)
        }
    } finally {
        recorder.release()
        if (bluetooth != null) context.audio.stopBluetooth()
    }
}

/** A device that is plugged in again has a new id. */
private fun connected(context: Context, input: AudioDeviceInfo): AudioDeviceInfo {
    val alike = microphones(context).filter { it.type == input.type && "${it.productName}" == "${input.productName}" }
    return alike.find { it.id == input.id } ?: alike.firstOrNull() ?: throw MicrophoneException(MicrophoneFault.INPUT_GONE)
}

/** A Bluetooth microphone sends sound only while its headset is the device for calls. */
@Suppress("DEPRECATION")
private fun AudioManager.startBluetooth(input: AudioDeviceInfo) {
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.S) return startBluetoothSco()
    val headset = availableCommunicationDevices.find { it.type == input.type && it.address == input.address }
    expect(headset != null && setCommunicationDevice(headset), MicrophoneFault.INPUT_GONE)
}

@Suppress("DEPRECATION")
private fun AudioManager.stopBluetooth() =
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.S) stopBluetoothSco() else clearCommunicationDevice()
