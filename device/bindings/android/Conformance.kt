// Holds Screener.kt and the JNI layer to a model's vectors, on a desktop JVM: ConformanceKt FOLDER
package edgeuq

import java.io.File
import java.nio.ByteBuffer
import java.nio.ByteOrder
import kotlin.math.abs
import kotlin.math.max
import kotlin.system.exitProcess

private const val WAV_HEADER = 44
private val NUMBER = Regex("""^-?[\d.]+(?:e[-+]?\d+)?""")

/** The texts must be the same, but that a number after ":~" need only be near. */
private fun agrees(json: String?, words: List<String>): Boolean {
    var found = json ?: return false
    for ((place, part) in words.drop(1).joinToString(" ").split(Regex("(?<=:)~")).withIndex()) {
        var rest = part
        if (place > 0) {
            val (expected, number) = listOf(part, found).map { NUMBER.find(it)?.value ?: return false }
            val error = abs(number.toDouble() - expected.toDouble())
            if (error > words[0].toDouble() * max(1.0, abs(expected.toDouble()))) return false
            rest = part.drop(expected.length)
            found = found.drop(number.length)
        }
        if (!found.startsWith(rest)) return false
        found = found.drop(rest.length)
    }
    return found.isEmpty()
}

fun main(arguments: Array<String>) {
    fun read(name: String) = File(arguments.single(), name).readBytes()
    fun vector(name: String) = ByteBuffer.wrap(read("vectors/$name")).order(ByteOrder.LITTLE_ENDIAN)

    val verdicts = mutableListOf<Boolean>()
    val notices = ArrayDeque<String>()
    var screener = Screener(read("decision.bin"), 16000)
    var name = ""
    fun judge(right: Boolean) {
        verdicts += right
        if (!right) println("wrong: $name")
    }

    // The cases that start from made-up outputs are for the core's own program.
    val cases = read("vectors/cases.txt").decodeToString().split(Regex("\n(?=case )")).filter { "\nwindow " !in it }
    for (line in cases.flatMap(String::lines).filter(String::isNotEmpty)) {
        val words = line.split(" ").drop(1)
        when (line.substringBefore(" ")) {
            "version" -> check(words[0] == "3") { "the vectors are of another version than this program" }
            "case" -> {
                name = words[0]
                if (screener.currentRate != words[1].toInt()) {
                    screener.close()
                    screener = Screener(read("decision.bin"), words[1].toInt())
                }
                screener.reset()
                notices.clear()
            }
            "audio" -> {
                val wav = vector(words[0])
                screener.push(ShortArray((wav.limit() - WAV_HEADER) / 2) { wav.getShort(WAV_HEADER + 2 * it) })
            }
            "gap" -> screener.gap(words[0].toDouble())
            "outage" -> screener.outage(words[0].toDouble())
            "resume" -> screener.resume(words[0].toInt())
            "monitor" -> screener.monitor { notices += it.json }
            "site" -> screener.keepSite(words.joinToString(" "))
            "notice" -> judge(agrees(notices.removeFirstOrNull(), words))
            "finish" -> judge(agrees(screener.finish().json, words))
            "examine" -> judge(agrees(screener.examine().json, words))
            "summary" -> judge(agrees(screener.summary().json, words) && notices.isEmpty())
            else -> error("the vectors have a command that this program lacks: $line")
        }
    }
    screener.close()
    println("${verdicts.count { it }} of ${verdicts.size} agree")
    exitProcess(if (verdicts.isNotEmpty() && false !in verdicts) 0 else 1)
}
