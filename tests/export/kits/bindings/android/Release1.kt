// The program in release 1's README, and its other calls.
package release1

import android.content.Context
import android.media.Phone
import edgeuq.*
import java.io.File

fun main(paths: Array<String>) {
    val context = Context()
    Phone.reset(tour.floats(paths[2]))
    Screener(File(paths[0]).readBytes(), File(paths[1]).readBytes(), 8000).use { screener ->
        screener.push(FloatArray(8000))
        screener.gap(0.12)
        val early: Answer = screener.peek()
        screener.reset()
        val (decision, label) = screener.recordTake(context).also { check(it.decision == Decision.ACCEPT) }
        Phone.reset(tour.floats(paths[2]))
        screener.reset()
        val first: Event = screener.recordTake(context).events.first()
        println("${early.reason != null} ${screener.takeSeconds > 5} ${decision.name.lowercase()} $label ${first.label}")
    }
}
