package edgeuq

import android.app.Notification
import android.app.Service
import android.content.Context
import android.content.Intent
import android.content.pm.ServiceInfo
import android.media.AudioDeviceInfo
import android.os.Build
import android.os.IBinder
import android.os.PowerManager
import java.util.concurrent.ConcurrentLinkedQueue
import kotlin.concurrent.thread

private const val NOTIFICATION_ID = 0xED6E

/** A foreground service that feeds a monitor. Without one, Android silences an app that is not on screen. */
class ListeningService : Service() {
    private class Job(
        val screener: Screener,
        val notification: Notification,
        val input: AudioDeviceInfo?,
        val ended: (Exception?) -> Unit,
    ) {
        @Volatile var running = true
    }

    private var job: Job? = null

    override fun onBind(intent: Intent?): IBinder? = null

    override fun onStartCommand(intent: Intent?, flags: Int, startId: Int): Int {
        job = waiting.poll()
        job?.let { begin(it, startId) } ?: stopSelf(startId)
        // Started again by the system it would have no screener, and Android 14 would deny it the microphone.
        return START_NOT_STICKY
    }

    override fun onDestroy() {
        job?.running = false
    }

    private fun begin(job: Job, startId: Int) {
        fun end(error: Exception?) {
            // With the id, this does not stop a later start.
            stopSelf(startId)
            job.ended(error)
        }

        try {
            if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
                startForeground(NOTIFICATION_ID, job.notification, ServiceInfo.FOREGROUND_SERVICE_TYPE_MICROPHONE)
            } else {
                startForeground(NOTIFICATION_ID, job.notification)
            }
        } catch (error: RuntimeException) {
            return end(error)
        }
        // A recorder keeps the phone awake, but nothing else would while a dead one is tried again.
        val power = getSystemService(Context.POWER_SERVICE) as PowerManager
        val awake = power.newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "edgeuq:listening").apply { acquire() }
        thread(name = "edgeuq") {
            val error = try {
                job.screener.listen(this, job.input) { job.running }
                null
            } catch (error: Exception) {
                error
            } finally {
                awake.release()
            }
            end(error)
        }
    }

    companion object {
        private val waiting = ConcurrentLinkedQueue<Job>()
        private var latest: Job? = null

        /**
         * Feed a screener that is monitoring until [stop], in place of any earlier one. Call it while
         * the app is on screen.
         *
         * @param notification What Android shows meanwhile.
         * @param ended It is called once, on any thread, when the microphone has closed: with null
         *   after [stop], or with the reason.
         * @throws MicrophoneException If the permission is denied.
         */
        @Synchronized
        fun start(
            context: Context,
            screener: Screener,
            notification: Notification,
            input: AudioDeviceInfo? = null,
            ended: (Exception?) -> Unit,
        ) {
            expectPermission(context)
            stop()
            val (job, intent) = Job(screener, notification, input, ended) to Intent(context, ListeningService::class.java)
            latest = job
            waiting += job
            try {
                if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.O) {
                    context.startForegroundService(intent)
                } else {
                    context.startService(intent)
                }
            } catch (error: RuntimeException) {
                waiting -= job
                throw error
            }
        }

        @Synchronized
        fun stop() {
            latest?.running = false
            latest = null
        }
    }
}
