package android.content

import android.media.AudioManager
import android.media.Phone

class Context {
    fun checkSelfPermission(name: String) = if (Phone.fault == "denied" || "RECORD_AUDIO" !in name) -1 else 0
    fun getSystemService(name: String): Any? = AudioManager().takeIf { name == AUDIO_SERVICE }

    companion object {
        const val AUDIO_SERVICE = "audio"
    }
}
