package android.os

object Build {
    object VERSION {
        val SDK_INT = 35
    }

    object VERSION_CODES {
        const val Q = 29
    }
}

object SystemClock {
    var now = 0L
    fun elapsedRealtime() = now

    fun sleep(ms: Long) {
        now += ms
    }
}
