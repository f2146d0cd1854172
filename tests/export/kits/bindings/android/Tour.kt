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
    is Site -> with(field) { flat(listOf(decision, label, reason, verdicts, breathsPerMinute)) }
    is Enum<*> -> listOf(field.name.lowercase())
    else -> listOf("$field")
}

private fun show(vararg fields: Any?) = println(flat(fields.toList()).joinToString("\t"))

private fun fieldsOf(a: Answer) = with(a) {
    listOf(decision, label, reason, cause, message, messageId, messageValues, takes, judgedSeconds) +
        listOf(confidence, aleatoric, epistemic, unfamiliarity, quality, findings, probabilities) +
        listOf(verdicts, breathsPerMinute, fastBreathing, source, microphoneMoved, validated, events)
}

private fun showAnswer(answer: Answer) = show(answer.json, fieldsOf(answer), answer.counts)

private fun showRecord(record: DiaryRecord) = with(record) {
    val seconds = listOf(listeningSeconds, cannotTellSeconds, notHearingSeconds, noisySeconds)
    show("[$json]", type, time, label, count, seconds, cause, breathsPerMinute)
}

private fun refused(call: () -> Any) = println((runCatching(call).exceptionOrNull() as EdgeUQException).message)

fun main(arguments: Array<String>) {
    val (lung, cough, sounds) = arguments
    fun read(path: String) = File(path).readBytes()

    val (chest, chestAgain) = List(2) { Screener(read("$lung/decision.bin"), 8000) }
    val (first, room, roomAgain) = List(3) { Screener(read("$cough/decision.bin"), 8000) }
    show(null, chest.takeSeconds, chest.breathingSeconds, room.breathingSeconds)

    chest.setAge(3.0)
    chest.push(floats("$sounds/wheeze.wav"))
    showAnswer(chest.finish())
    chest.keepSite("左 \"upper\" 🫁")
    chest.push(pcm("$sounds/wheeze.wav"), 12000)
    showAnswer(chest.finish())
    chestAgain.restore(chest.save())
    for (each in listOf(chest, chestAgain)) {
        each.finish()
        showAnswer(each.finish())
        each.keepSite("right")
        with(each.examine()) {
            show(json, decision, label, message, messageId, messageValues, verdicts, breathsPerMinute, fastBreathing, sites)
        }
    }

    val coughs = pcm("$sounds/coughs.wav")
    first.push(coughs + coughs)
    val soundCheck = first.soundCheck()
    show(soundCheck.json, soundCheck.coughDb, soundCheck.message)
    room.setSoundCheck(soundCheck.coughDb)
    room.push(coughs)
    showAnswer(room.finish())

    fun tell(notice: Notice) {
        when (notice) {
            is Episode -> show(notice.json, notice.id, notice.event)
            is StateChange -> show(notice.json, notice.state, notice.reason, notice.message, notice.startSeconds)
        }
        room.summary()
    }
    room.diary = ::showRecord
    room.monitor(::tell)
    room.setClock(1_700_000_000_250)
    room.push(coughs)
    room.outage(30.0)
    roomAgain.diary = ::showRecord
    roomAgain.restore(room.save(), ::tell)
    roomAgain.setClock(1_700_000_120_250)
    roomAgain.resume(8000)
    roomAgain.push(coughs)
    roomAgain.finish()
    with(roomAgain.summary()) {
        val seconds = listOf(listeningSeconds, cannotTellSeconds, notHearingSeconds, noisySeconds, lostSeconds)
        show(json, fieldsOf(answer), state, counts, perJudgedHour, judgedShare, seconds, gaps)
    }

    refused { Screener(read("$lung/decision.bin"), 999) }
    refused { Screener(read("$lung/decision.bin").copyOf(5000), 8000) }
    refused { chest.push(floatArrayOf(0f, Float.NaN)) }
    refused { chest.summary() }
    refused { chest.restore(chest.save().drop(2)) }
    refused { chest.restore(room.save()) }
    check(runCatching { chest.push(FloatArray(2), 3) }.exceptionOrNull() is EdgeUQException)
    repeat(2) { chest.close() }
    check(runCatching { chest.peek() }.exceptionOrNull() is EdgeUQException)
}
