// An app that uses every call, and prints each answer's JSON and then its typed fields.
package tour

import edgeuq.*
import java.io.File
import java.nio.ByteBuffer
import java.nio.ByteOrder

fun pcm(path: String): ShortArray {
    val wav = ByteBuffer.wrap(File(path).readBytes()).order(ByteOrder.LITTLE_ENDIAN)
    return ShortArray((wav.limit() - 44) / 2) { wav.getShort(44 + 2 * it) }
}

fun floats(path: String) = pcm(path).map { it / 32768f }.toFloatArray()

private fun flat(field: Any?): List<String> = when (field) {
    is List<*> -> field.flatMap(::flat)
    is Map<*, *> -> field.entries.sortedBy { "${it.key}" }.flatMap { flat(listOf(it.key, it.value)) }
    is Event -> flat(listOf(field.startSeconds, field.endSeconds, field.label, field.confidence))
    is Enum<*> -> listOf(field.name.lowercase())
    else -> listOf("$field")
}

private fun show(vararg fields: Any?) = println(flat(fields.toList()).joinToString("\t"))

private fun fieldsOf(a: Answer) = with(a) {
    listOf(decision, label, reason, cause, message, messageId, messageValues, takes, judgedSeconds) +
        listOf(confidence, aleatoric, epistemic, unfamiliarity, quality, findings, probabilities, events)
}

private fun showAnswer(answer: Answer) = show(answer.json, fieldsOf(answer), answer.counts)

private fun refused(call: () -> Any) = println((runCatching(call).exceptionOrNull() as EdgeUQException).message)

fun main(arguments: Array<String>) {
    val (lung, cough, sounds) = arguments
    fun read(path: String) = File(path).readBytes()

    val chest = Screener(read("$lung/decision.bin"), 8000)
    chest.push(floats("$sounds/wheeze.wav"))
    showAnswer(chest.finish())
    chest.keepSite("左 \"upper\" 🫁")
    chest.push(pcm("$sounds/wheeze.wav"), 12000)
    showAnswer(chest.finish())
    chest.keepSite("right")
    with(chest.examine()) {
        val each = sites.mapValues { (_, site) -> listOf(site.decision, site.label, site.reason) }
        show(json, decision, label, message, messageId, messageValues, each)
    }

    val (room, coughs) = Screener(read("$cough/decision.bin"), 8000) to pcm("$sounds/coughs.wav")
    room.push(coughs)
    showAnswer(room.finish())
    room.monitor {
        when (it) {
            is Episode -> show(it.json, it.id, it.event)
            is StateChange -> show(it.json, it.state, it.reason, it.message, it.startSeconds)
        }
        room.summary()
    }
    room.push(coughs)
    room.outage(30.0)
    room.resume(8000)
    room.push(coughs)
    room.finish()
    with(room.summary()) {
        val seconds = listOf(listeningSeconds, cannotTellSeconds, notHearingSeconds, noisySeconds, lostSeconds)
        show(json, fieldsOf(answer), state, counts, perJudgedHour, judgedShare, seconds, gaps)
    }

    refused { Screener(read("$lung/decision.bin"), 999) }
    refused { Screener(read("$lung/decision.bin").copyOf(5000), 8000) }
    refused { chest.push(floatArrayOf(0f, Float.NaN)) }
    refused { chest.summary() }
    check(runCatching { chest.push(FloatArray(2), 3) }.exceptionOrNull() is EdgeUQException)
    repeat(2) { chest.close() }
    check(runCatching { chest.peek() }.exceptionOrNull() is EdgeUQException)
}
