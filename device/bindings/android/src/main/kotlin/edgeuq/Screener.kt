package edgeuq

import java.nio.ByteBuffer
import java.nio.ByteOrder
import org.json.JSONObject

/** It ends a saved state whose takes came through an input other than the phone's own. */
private const val EXTERNAL = "+external"

open class EdgeUQException(message: String) : RuntimeException(message)

/**
 * One open model. It judges takes, examines several sites, or monitors for hours.
 *
 * Any thread may call it, but about once a second a push runs the model, so push off the main one.
 * Bad input, a call out of turn and a call after [close] throw [EdgeUQException] and change nothing.
 *
 * ```
 * Screener(decisionBytes, 48000).use { it.push(samples); println(it.finish().message) }
 * ```
 *
 * @param model The bytes of a kit's decision.bin.
 * @param sampleRate The microphone's, from 1,000 to 768,000 Hz.
 */
class Screener(model: ByteArray, val sampleRate: Int) : AutoCloseable {
    private var bridge: Long? = Native.create()
    private var listener: ((Notice) -> Unit)? = null
    private val notices = ArrayDeque<String>()
    internal var currentRate = sampleRate

    /** Whether this person's takes have come through an input other than the phone's own. */
    @Volatile internal var heardExternalInput = false

    /** It is handed each record of the diary that [setClock] starts. Set it before [restore]. */
    @Volatile var diary: ((DiaryRecord) -> Unit)? = null

    private val info = try {
        JSONObject(ask("open", sampleRate, model))
    } catch (error: Throwable) {
        close()
        throw error
    }

    /** How long a take should last. */
    val takeSeconds = info.getDouble("take_s")

    /** How long a take must last to count even slow breathing, if the model counts breaths. */
    val breathingSeconds = info.real("breathing_s")

    /** With an age, an answer says whether breathing is fast. With null, it is unknown again. */
    fun setAge(years: Double?) = tell("set_age", years ?: -1.0)

    /** End the sound so far as a sound check: a few coughs from the bed. If it worked, it is used from now on. */
    fun soundCheck() = SoundCheck(ask("sound_check"))

    /** Use the `coughDb` of an earlier night's check, or none. */
    fun setSoundCheck(coughDb: Double?) = tell("set_sound_check", coughDb ?: Double.NaN)

    /** Add mono samples in -1 to 1. A bad chunk is refused whole. */
    fun push(samples: FloatArray, count: Int = samples.size) {
        val bytes = bufferFor(count, samples.size, Float.SIZE_BYTES)
        bytes.asFloatBuffer().put(samples, 0, count)
        tell("push", data = bytes.array())
    }

    /** Add mono 16-bit samples. */
    fun push(samples: ShortArray, count: Int = samples.size) {
        val bytes = bufferFor(count, samples.size, Short.SIZE_BYTES)
        bytes.asShortBuffer().put(samples, 0, count)
        tell("push_pcm16", data = bytes.array())
    }

    /** Say that audio was lost, as when Bluetooth drops packets; 0 if for how long is unknown. */
    fun gap(seconds: Double) = tell("gap", seconds)

    /** Say that the recorder has been dead or silenced for this long. A monitor is then not hearing. */
    fun outage(seconds: Double) = tell("outage", seconds)

    /** Say that the recorder has been opened again, at this rate. */
    fun resume(sampleRate: Int) {
        tell("resume", sampleRate)
        currentRate = sampleRate
    }

    /** Return the answer for this take so far, which goes on. */
    fun peek() = Answer(ask("peek"))

    /** End the take, or monitoring, and return the answer. After RERECORD, push the next take. */
    fun finish() = Answer(ask("finish"))

    /** Forget the take under way and keep the earlier ones, as when the microphone has failed. */
    fun discard() = tell("discard")

    /** Keep the answer for the finished takes under this name, and start on the next site. */
    fun keepSite(name: String) = tell("keep_site", data = name.encodeToByteArray())

    /** Return one answer for the sites that were kept. A finding at one is never outvoted. */
    fun examine() = Examination(ask("examine"))

    /** Forget all takes and sites, and start monitoring. The listener runs on the thread that pushes. */
    @Synchronized
    fun monitor(listener: (Notice) -> Unit = {}) {
        tell("monitor")
        this.listener = listener
    }

    /** Start a monitor's diary. After [restore] call it again: the time since, up to a day, is a gap. */
    fun setClock(epochMillis: Long = System.currentTimeMillis()) = tell("set_clock", epochMillis / 1000.0)

    /** Sum up the monitoring so far, or after [finish] all of it. */
    fun summary() = Summary(ask("summarise"))

    /** Return the takes, the sites, the age, the sound check and a monitor's totals as text, with no audio. */
    fun save(): String = JSONObject(ask("save")).getString("state") + if (heardExternalInput) EXTERNAL else ""

    /** Go on from what [save] returned with the same model. The listener is for a monitor. */
    @Synchronized
    fun restore(state: String, listener: (Notice) -> Unit = {}) {
        tell("restore", data = state.removeSuffix(EXTERNAL).encodeToByteArray())
        heardExternalInput = state.endsWith(EXTERNAL)
        this.listener = listener
    }

    /** Forget all takes and sites, the age and the sound check, and stop monitoring: for another person. */
    fun reset() {
        tell("reset")
        heardExternalInput = false
    }

    @Synchronized
    override fun close() {
        bridge?.let(Native::destroy)
        bridge = null
    }

    private fun tell(name: String, number: Number = 0, data: ByteArray = ByteArray(0)) {
        ask(name, number, data)
    }

    /** edgeuq_bridge.h lists the calls, and describes the reply. */
    @Synchronized
    private fun ask(name: String, number: Number = 0, data: ByteArray = ByteArray(0)): String {
        val open = bridge ?: throw EdgeUQException("the screener is closed")
        val lines = Native.call(open, name, number.toDouble(), data).decodeToString().split("\n")
        notices += lines.dropLast(1)
        if (lines.last().startsWith("{\"error\"")) throw EdgeUQException(JSONObject(lines.last()).getString("error"))
        while (notices.isNotEmpty()) handOn(notices.removeFirst())
        return lines.last()
    }

    private fun handOn(json: String) {
        val raw = JSONObject(json)
        if (raw.has("time")) diary?.invoke(DiaryRecord(json))
        when (raw.getString("type")) {
            "episode" -> listener?.invoke(Episode(json))
            "status" -> listener?.invoke(StateChange(json))
        }
    }
}

private fun bufferFor(count: Int, size: Int, sampleBytes: Int): ByteBuffer {
    if (count !in 0..size) throw EdgeUQException("the count is $count, and there are $size samples")
    return ByteBuffer.allocate(Math.multiplyExact(count, sampleBytes)).order(ByteOrder.nativeOrder())
}

internal object Native {
    init {
        System.loadLibrary("edgeuq")
    }

    external fun create(): Long
    external fun call(bridge: Long, name: String, number: Double, data: ByteArray): ByteArray
    external fun destroy(bridge: Long)
}
