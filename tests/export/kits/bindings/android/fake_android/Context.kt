package android.content

import android.app.Service
import android.media.AudioManager
import android.media.Phone
import android.os.PowerManager

class Intent(context: Context, val target: Class<*>)

open class Context {
    fun checkSelfPermission(name: String) = if (Phone.fault == "denied" || "RECORD_AUDIO" !in name) -1 else 0
    fun getSystemService(name: String): Any? = if (name == AUDIO_SERVICE) AudioManager() else PowerManager()
    fun startService(intent: Intent): Unit = error("from Android 8 a foreground service is started by its own call")

    fun startForegroundService(intent: Intent) {
        (intent.target.getConstructor().newInstance() as Service).onStartCommand(intent, 0, ++Service.running)
    }

    companion object {
        const val AUDIO_SERVICE = "audio"
        const val POWER_SERVICE = "power"
    }
}
