package edgeuq

class EdgeUQException(message: String) : RuntimeException(message)

enum class Decision { ACCEPT, RERECORD, REFER }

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
)

/** From the bytes of model.onnx and decision.bin. Call it off the main thread. */
class Screener(graph: ByteArray, settings: ByteArray, val sampleRate: Int) : AutoCloseable {
    private var handle = Native.open(graph, settings, sampleRate)

    /** How long a take should last. */
    val takeSeconds = Native.takeSeconds(handle)

    /** Mono samples in -1 to 1. */
    @Synchronized
    fun push(samples: FloatArray, count: Int = samples.size) = Native.push(handle, samples, count)

    /** Audio was lost, as when Bluetooth drops packets; 0 if for how long is unknown. */
    @Synchronized fun gap(seconds: Double) = Native.gap(handle, seconds)

    /** The answer for this take so far, which goes on. */
    @Synchronized fun peek() = unpack(Native.answer(handle, false))

    /** End the take, and give the answer for all takes. After RERECORD, push the next one. */
    @Synchronized fun finish() = unpack(Native.answer(handle, true))

    /** Forget all takes, for another person or another place on the chest. */
    @Synchronized fun reset() = Native.reset(handle)

    @Synchronized
    override fun close() {
        Native.close(handle)
        handle = 0
    }

    @Synchronized
    internal fun pushOutputs(firstFrame: Int, clipped: Double, silent: Double, outputs: FloatArray) =
        Native.pushOutputs(handle, firstFrame, clipped, silent, outputs)

    private fun unpack(parts: Array<Any?>): Answer {
        val numbers = (parts[0] as DoubleArray).toList()
        val texts = parts.drop(1).map { (it as ByteArray?)?.decodeToString() }
        val names = texts.drop(3).requireNoNulls()
        val chances = names.zip(numbers.drop(10))
        val findingCount = numbers[8].toInt()
        return Answer(
            decision = Decision.values()[numbers[0].toInt()],
            label = texts[0],
            reason = texts[1],
            message = texts[2]!!,
            takes = numbers[1].toInt(),
            judgedSeconds = numbers[2],
            confidence = numbers[3],
            aleatoric = numbers[4],
            epistemic = numbers[5],
            unfamiliarity = numbers[6],
            quality = numbers[7],
            findings = chances.take(findingCount).toMap(),
            probabilities = chances.drop(findingCount).toMap(),
            events = numbers.drop(10 + names.size).chunked(4) { (start, end, finding, confidence) ->
                Event(start, end, names[finding.toInt()], confidence)
            },
        )
    }
}

internal object Native {
    init {
        System.loadLibrary("edgeuq")
    }

    external fun open(graph: ByteArray, settings: ByteArray, rate: Int): Long
    external fun push(handle: Long, samples: FloatArray, count: Int)
    external fun pushOutputs(handle: Long, first: Int, clipped: Double, silent: Double, outputs: FloatArray)
    external fun gap(handle: Long, seconds: Double)
    external fun answer(handle: Long, finish: Boolean): Array<Any?>
    external fun reset(handle: Long)
    external fun close(handle: Long)
    external fun takeSeconds(handle: Long): Double
}
