package android.os

object Build {
    object VERSION {
        var SDK_INT = 35
    }

    object VERSION_CODES {
        const val O = 26
        const val Q = 29
        const val R = 30
        const val S = 31
    }
}

interface IBinder

class PowerManager {
    class WakeLock {
        fun acquire() = held++
        fun release() = held--
    }

    fun newWakeLock(level: Int, tag: String) = WakeLock()

    companion object {
        const val PARTIAL_WAKE_LOCK = 1
        var held = 0
    }
}

object SystemClock {
    var now = 0L
    var onSleep = {}
    fun elapsedRealtime() = now

    fun sleep(ms: Long) {
        now += ms
        onSleep()
    }
}
