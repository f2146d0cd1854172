package android.app

import android.content.Context
import android.content.Intent
import android.content.pm.ServiceInfo
import android.media.Phone
import android.os.IBinder

class Notification

abstract class Service : Context() {
    abstract fun onBind(intent: Intent?): IBinder?
    open fun onStartCommand(intent: Intent?, flags: Int, startId: Int) = 0
    open fun onDestroy() {}

    /** Android 14 refuses a microphone service with no type, or one started from the background. */
    fun startForeground(id: Int, notification: Notification, type: Int = 0) {
        if (type != ServiceInfo.FOREGROUND_SERVICE_TYPE_MICROPHONE || Phone.inBackground) throw SecurityException()
        Phone.hasForegroundService = true
    }

    fun stopSelf(startId: Int) {
        running--
        Phone.hasForegroundService = false
        onDestroy()
    }

    companion object {
        const val START_NOT_STICKY = 2
        var running = 0
    }
}
