// This file needs no other, so that an app may also take it in as a source.
package edgeuq

import java.nio.ByteBuffer
import java.nio.ByteOrder

open class EdgeUQException(message: String) : RuntimeException(message)

enum class Decision { ACCEPT, RERECORD, REFER }

/** Its name is not State, which would clash with Compose's. */
enum class MonitorState { LISTENING, CANNOT_TELL, NOT_HEARING }

/** Where a finding was heard, in seconds from the start of the audio. */
data class Event(
    val startSeconds: Double,
    val endSeconds: Double,
    val label: String,
    val confidence: Double,
)

/** Unless it is accepted, show the person the message alone. With no sound the numbers are NaN. */
data class Answer(
    val decision: Decision,
    val label: String?,
    val reason: String?,
    val message: String,
    val takes: Int,
    val judgedSeconds: Double,
    val confidence: Double,
    val aleatoric: Double,
    val epistemic: Double,
    val unfamiliarity: Double,
    val quality: Double,
    val findings: Map<String, Double>,
    val probabilities: Map<String, Double>,
    val events: List<Event>,
    /** How often each finding was heard, if the model counts them and the answer is accepted. */
    val counts: Map<String, Long> = emptyMap(),
    /** With the values, all that an app needs to say the message in its own words. */
    val messageId: String = "",
    val messageValues: Map<String, String> = emptyMap(),
    /** The answer as text to store or send, with the keys that Python gives it. */
    val json: String = "",
)

data class Site(val decision: Decision, val label: String?, val reason: String?)

/** One answer for several sites on one chest. */
data class Examination(
    val decision: Decision,
    val label: String?,
    val message: String,
    val sites: Map<String, Site>,
    val messageId: String,
    val messageValues: Map<String, String>,
    val json: String,
)

sealed interface Notice {
    val json: String
}

/** One cough, or one stretch of a lasting finding. Each is told once. */
data class Episode(val id: Long, val event: Event, override val json: String) : Notice

/** A monitor starts as LISTENING. In any other state, no episode does not mean no cough. */
data class StateChange(
    val state: MonitorState,
    val reason: String?,
    val message: String,
    val startSeconds: Double,
    override val json: String,
) : Notice

/** All that a monitor has heard so far. */
data class Summary(
    val answer: Answer,
    val state: MonitorState,
    /** The episodes of each finding. */
    val counts: Map<String, Long>,
    /** The same, for each hour of listening. They are NaN until there has been some. */
    val perJudgedHour: Map<String, Double>,
    val judgedShare: Double,
    val listeningSeconds: Double,
    val cannotTellSeconds: Double,
    val notHearingSeconds: Double,
    /** The part of [cannotTellSeconds] in which noise would have hidden a cough. */
    val noisySeconds: Double,
    val gaps: Long,
    val lostSeconds: Double,
    val json: String = answer.json,
)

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
 * @constructor As the other constructor, but it also checks that [graph] is this model's model.onnx.
 */
class Screener(graph: ByteArray, settings: ByteArray, val sampleRate: Int) : AutoCloseable {
    /** Open the bytes of a kit's decision.bin, for a microphone of 1,000 to 768,000 Hz. */
    constructor(model: ByteArray, sampleRate: Int) : this(NO_GRAPH, model, sampleRate)

    private var handle = Native.create()
    private var listener: ((Notice) -> Unit)? = null
    private val notices = ArrayDeque<Notice>()
    internal var currentRate = sampleRate

    /** How long a take should last. */
    val takeSeconds: Double = try {
        call { Native.open(it, graph.takeIf { _ -> graph !== NO_GRAPH }, settings, sampleRate) }.real()
    } catch (error: Throwable) {
        close()
        throw error
    }

    /** Add mono samples in -1 to 1. A bad chunk is refused whole. */
    fun push(samples: FloatArray, count: Int = samples.size) = tell { Native.push(it, samples, count) }

    /** Add mono 16-bit samples. */
    fun push(samples: ShortArray, count: Int = samples.size) = tell { Native.pushPcm16(it, samples, count) }

    /** Say that audio was lost, as when Bluetooth drops packets; 0 if for how long is unknown. */
    fun gap(seconds: Double) = tell { Native.gap(it, seconds) }

    /** Say that the recorder has been dead or silenced for this long. A monitor is then not hearing. */
    fun outage(seconds: Double) = tell { Native.outage(it, seconds) }

    /** Say that the recorder has been opened again, at this rate. */
    fun resume(sampleRate: Int) {
        tell { Native.resume(it, sampleRate) }
        currentRate = sampleRate
    }

    /** Give the answer for this take so far, which goes on. */
    fun peek(): Answer = call { Native.answer(it, false) }.answer()

    /** End the take, or monitoring, and give the answer. After RERECORD, push the next take. */
    fun finish(): Answer = call { Native.answer(it, true) }.answer()

    /** Forget the take under way and keep the earlier ones, as when the microphone has failed. */
    fun discard() = tell(Native::discard)

    /** Keep the answer for the finished takes under this name, and start on the next site. */
    fun keepSite(name: String) = tell { Native.keepSite(it, name.encodeToByteArray() + 0) }

    /** Give one answer for the sites that were kept. A finding at one is never outvoted. */
    fun examine(): Examination = call(Native::examine).examination()

    /** Reset, and start monitoring. The listener runs on the thread that pushes, and may call back. */
    @Synchronized
    fun monitor(listener: (Notice) -> Unit = {}) {
        tell(Native::monitor)
        this.listener = listener
    }

    /** Sum up the monitoring so far, or after [finish] all of it. */
    fun summary(): Summary = call(Native::summarise).summary()

    /** Forget all takes and sites, and stop monitoring: for another person. */
    fun reset() = tell(Native::reset)

    @Synchronized
    override fun close() {
        if (handle != 0L) Native.close(handle)
        handle = 0
    }

    internal fun pushOutputs(firstFrame: Int, clipped: Double, silent: Double, outputs: FloatArray) =
        tell { Native.pushOutputs(it, firstFrame, clipped, silent, outputs, outputs.size) }

    private fun tell(native: (Long) -> ByteArray?) {
        call(native)
    }

    @Synchronized
    private fun call(native: (Long) -> ByteArray?): Reply {
        if (handle == 0L) throw EdgeUQException("the screener is closed")
        val reply = Reply(native(handle) ?: throw OutOfMemoryError())
        notices += generateSequence(reply::notice)
        reply.textOrNull()?.let { throw EdgeUQException(it) }
        while (notices.isNotEmpty()) notices.removeFirst().let { listener?.invoke(it) }
        return reply
    }
}

private val NO_GRAPH = ByteArray(0)

/** It reads what edgeuq_jni.c wrote, in the same order. */
private class Reply(bytes: ByteArray) {
    private val buffer = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder())

    fun real() = buffer.double
    fun whole() = real().toLong()
    fun int() = real().toInt()
    fun text() = textOrNull()!!
    fun textOrNull() = int().takeIf { it >= 0 }?.let { ByteArray(it).also(buffer::get).decodeToString() }
    fun <T> named(read: () -> T) = List(int()) { text() to read() }.toMap()
    fun decision() = Decision.values()[int()]
    fun state() = MonitorState.values()[int()]
    fun event() = Event(real(), real(), text(), real())

    fun answer() = Answer(
        decision(), textOrNull(), textOrNull(), text(), int(),
        real(), real(), real(), real(), real(), real(),
        named(::real), named(::real), List(int()) { event() }, named(::whole), text(), named(::text), text(),
    )

    fun examination() = Examination(
        decision(), textOrNull(), text(), named { Site(decision(), textOrNull(), textOrNull()) },
        text(), named(::text), text(),
    )

    fun summary() = Summary(
        answer(), state(), named(::whole), named(::real), real(), real(), real(), real(), real(), whole(), real(),
    )

    fun notice(): Notice? = when (int()) {
        0 -> Episode(whole(), event(), text())
        1 -> StateChange(state(), textOrNull(), text(), real(), text())
        else -> null
    }
}

internal object Native {
    init {
        System.loadLibrary("edgeuq")
    }

    external fun create(): Long
    external fun close(handle: Long)
    external fun open(handle: Long, graph: ByteArray?, model: ByteArray, rate: Int): ByteArray?
    external fun push(handle: Long, samples: FloatArray, count: Int): ByteArray?
    external fun pushPcm16(handle: Long, samples: ShortArray, count: Int): ByteArray?
    external fun pushOutputs(
        handle: Long, frame: Int, clipped: Double, silent: Double, outputs: FloatArray, count: Int,
    ): ByteArray?
    external fun gap(handle: Long, seconds: Double): ByteArray?
    external fun outage(handle: Long, seconds: Double): ByteArray?
    external fun resume(handle: Long, rate: Int): ByteArray?
    external fun answer(handle: Long, finish: Boolean): ByteArray?
    external fun discard(handle: Long): ByteArray?
    external fun keepSite(handle: Long, name: ByteArray): ByteArray?
    external fun examine(handle: Long): ByteArray?
    external fun monitor(handle: Long): ByteArray?
    external fun summarise(handle: Long): ByteArray?
    external fun reset(handle: Long): ByteArray?
}
