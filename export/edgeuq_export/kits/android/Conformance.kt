// Holds Screener.kt and the JNI layer to the vectors, on a desktop JVM. Leave it out of an app.
package edgeuq

import java.io.File
import java.nio.ByteBuffer
import java.nio.ByteOrder
import kotlin.math.abs
import kotlin.math.max
import kotlin.system.exitProcess

private const val WAV_HEADER = 44

private fun agrees(answer: Answer, words: List<String>): Boolean {
    val (decision, label, reason, tolerance) = words
    val found = with(answer) {
        findings.values +
            listOf(judgedSeconds, confidence, unfamiliarity, aleatoric, epistemic, quality) +
            listOf(events.size.toDouble(), events.sumOf { it.startSeconds + it.endSeconds }) +
            probabilities.values
    }
    val near = words.drop(4).zip(found) { word, value ->
        val expected = word.toDoubleOrNull() ?: return@zip value.isNaN()
        abs(value - expected) <= tolerance.toDouble() * max(1.0, abs(expected))
    }
    return answer.decision.name.lowercase() == decision &&
        answer.probabilities.keys.indexOf(answer.label) == label.toInt() &&
        (answer.reason ?: "-") == reason &&
        false !in near
}

fun main(arguments: Array<String>) {
    fun read(name: String) = File(arguments.single(), name).readBytes()
    fun vector(name: String) = ByteBuffer.wrap(read("vectors/$name")).order(ByteOrder.LITTLE_ENDIAN)

    val outputs = vector("outputs.f32").asFloatBuffer()
    val screeners = mutableMapOf<String, Screener>()
    val verdicts = mutableListOf<Boolean>()
    lateinit var screener: Screener
    var name = ""
    for (line in read("vectors/cases.txt").decodeToString().lines()) {
        val words = line.split(" ").drop(1)
        when (line.substringBefore(" ")) {
            "version" -> check(words[0] == "1") { "the vectors are newer than this program" }
            "case" -> {
                name = words[0]
                screener = screeners.getOrPut(words[1]) {
                    Screener(read("model.onnx"), read("decision.bin"), words[1].toInt())
                }
                screener.reset()
            }
            "audio" -> {
                val wav = vector(words[0])
                val count = (wav.limit() - WAV_HEADER) / 2
                screener.push(FloatArray(count) { wav.getShort(WAV_HEADER + 2 * it) / 32768f })
            }
            "gap" -> screener.gap(words[0].toDouble())
            "window" -> {
                val (first, clipped, silent, at, count) = words.map(String::toDouble)
                val values = FloatArray(count.toInt()) { outputs[at.toInt() + it] }
                screener.pushOutputs(first.toInt(), clipped, silent, values)
            }
            "expect" -> {
                verdicts += agrees(screener.finish(), words)
                if (!verdicts.last()) println("wrong: $name")
            }
        }
    }
    screeners.values.forEach(Screener::close)
    println("${verdicts.count { it }} of ${verdicts.size} agree")
    exitProcess(if (verdicts.isNotEmpty() && false !in verdicts) 0 else 1)
}
