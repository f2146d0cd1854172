// Chooses inputs, cancels a take and runs the service on a made-up phone, and prints what came of each.
package inputs

import android.app.Notification
import android.app.Service
import android.content.Context
import android.media.AudioDeviceInfo
import android.media.Phone
import android.os.Build
import android.os.PowerManager
import android.os.SystemClock
import edgeuq.*
import java.io.File
import java.util.concurrent.CancellationException
import java.util.concurrent.CompletableFuture
import tour.floats

private val USB = AudioDeviceInfo(7, AudioDeviceInfo.TYPE_USB_DEVICE)
private val HEADSET = AudioDeviceInfo(8, AudioDeviceInfo.TYPE_BLUETOOTH_SCO)

private fun outcomeOf(call: () -> Answer) = try {
    call().run { "$label $takes" }
} catch (error: MicrophoneException) {
    "${error.fault}"
} catch (error: CancellationException) {
    "cancelled"
}

fun main(arguments: Array<String>) {
    val (lung, cough, sounds) = arguments
    val (context, wheeze) = Context() to floats("$sounds/wheeze.wav")
    val chest = Screener(File(lung, "decision.bin").readBytes(), 8000)
    fun take(input: AudioDeviceInfo? = null, more: () -> Boolean = { true }): String {
        SystemClock.now = 0
        return outcomeOf { chest.recordTake(context, input, more = more) }
    }

    fun case(name: String, vararg plugged: AudioDeviceInfo, outcomes: () -> List<Any?>) {
        chest.reset()
        Phone.reset(wheeze)
        Phone.plugged = plugged.toList()
        println("$name: ${outcomes().joinToString(" ")}")
        check(Phone.open == 0 && !Phone.callsOverBluetooth) { "$name left something open" }
    }

    case("chosen", USB) {
        val input = microphones(context).single { it.type == USB.type }
        val midway = take(input) { true.also { if (SystemClock.now > 3000) Phone.plugged = emptyList() } }
        val absent = take(input)
        Phone.plugged = listOf(AudioDeviceInfo(9, USB.type))
        listOf(midway, absent, take(input))
    }
    case("unchosen", USB) {
        val first = take()
        Phone.plugged = emptyList()
        // A restart does not forget that the takes came through a stethoscope.
        chest.save().let { chest.reset(); chest.restore(it) }
        listOf(first, take(), chest.reset().let { take() })
    }
    case("bluetooth", HEADSET) { listOf(take(HEADSET)) }
    case("cancelled") { listOf(take { SystemClock.now < 3000 }, take()) }
    val room = Screener(File(cough, "decision.bin").readBytes(), 8000)
    case("breathing") { listOf(chest.recordTake(context, seconds = chest.breathingSeconds).judgedSeconds > 2 * chest.takeSeconds) }
    case("sound check") {
        Phone.sound = floats("$sounds/coughs.wav")
        listOf(room.recordSoundCheck(context).coughDb != null, room.finish().takes)
    }
    Build.VERSION.SDK_INT = 28
    case("android 9's bluetooth", HEADSET) { listOf(take(HEADSET)) }
    Build.VERSION.SDK_INT = 35

    for (plugged in listOf(arrayOf(), arrayOf(USB))) {
        case("level", *plugged) {
            chest.push(wheeze, (chest.takeSeconds * 8000).toInt())
            val direct = chest.finish().also { chest.reset() }
            listOf(chest.recordTake(context) == direct)
        }
    }

    fun night(): Exception? {
        val ended = CompletableFuture<Exception?>()
        Phone.sound = floats("$sounds/coughs.wav")
        SystemClock.onSleep = {
            Phone.inBackground = true
            if (SystemClock.now >= 20_000) ListeningService.stop()
        }
        room.monitor()
        ListeningService.start(context, room, Notification(), ended = ended::complete)
        return ended.get().also { room.finish() }
    }
    case("service") { listOf(night(), room.summary().listeningSeconds > 19, Service.running, PowerManager.held) }
    case("from the background") { listOf(night() is SecurityException, Service.running, PowerManager.held) }
}
