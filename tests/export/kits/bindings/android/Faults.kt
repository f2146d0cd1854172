// Records through each fault of a made-up phone, and prints what became of the take and the monitor.
package faults

import android.content.Context
import android.media.Phone
import android.os.SystemClock
import edgeuq.*
import java.io.File
import tour.floats

private fun faultOf(call: () -> Any) = (runCatching(call).exceptionOrNull() as MicrophoneException?)?.fault

fun main(arguments: Array<String>) {
    val (lung, cough, sounds) = arguments
    for (fault in listOf("denied", "busy", "silenced", "zeros", "dead", "stalled", "route")) {
        val fromMs = if (fault in listOf("denied", "busy", "zeros")) 0L else 4000L
        Screener(File(lung, "decision.bin").readBytes(), 8000).use { screener ->
            screener.finish()
            val faults = List(3) {
                Phone.reset(floats("$sounds/wheeze.wav"), fault, fromMs until 60_000)
                faultOf { screener.recordTake(Context()) }
            }
            Phone.reset(floats("$sounds/wheeze.wav"))
            val answer = screener.recordTake(Context())
            println("take $fault ${faults.distinct().single()} ${answer.takes} ${answer.label} ${Phone.open}")
        }
        Screener(File(cough, "decision.bin").readBytes(), 8000).use { screener ->
            val states = mutableListOf<MonitorState>()
            screener.monitor { if (it is StateChange) states += it.state }
            Phone.reset(floats("$sounds/coughs.wav"), fault, if (fromMs > 0) 10_000L until 20_000 else 0L until 10_000)
            val thrown = faultOf { screener.listen(Context()) { SystemClock.now < 40_000 } }
            screener.finish()
            with(screener.summary()) {
                val whole = listeningSeconds + cannotTellSeconds + notHearingSeconds
                check(thrown != null || whole in 39.5..40.5) { "$fault: $whole s of 40 are accounted for" }
                println("monitor $fault $thrown ${MonitorState.NOT_HEARING in states} $state $gaps ${Phone.open}")
            }
        }
    }
}
