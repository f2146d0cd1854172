package edgeuq

import java.nio.ByteBuffer
import java.nio.ByteOrder
import org.json.JSONObject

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

    /** How long a take should last. */
    val takeSeconds: Double = try {
        JSONObject(ask("open", sampleRate, model)).getDouble("take_s")
    } catch (error: Throwable) {
        close()
        throw error
    }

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

    /** Reset, and start monitoring. The listener runs on the thread that pushes, and may call back. */
    @Synchronized
    fun monitor(listener: (Notice) -> Unit = {}) {
        tell("monitor")
        this.listener = listener
    }

    /** Sum up the monitoring so far, or after [finish] all of it. */
    fun summary() = Summary(ask("summarise"))

    /** Forget all takes and sites, and stop monitoring: for another person. */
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
        while (notices.isNotEmpty()) notices.removeFirst().let { listener?.invoke(noticeOf(it)) }
        return lines.last()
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
