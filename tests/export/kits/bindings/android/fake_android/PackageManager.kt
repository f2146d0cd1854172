package android.content.pm

object PackageManager {
    const val PERMISSION_GRANTED = 0
}

object ServiceInfo {
    const val FOREGROUND_SERVICE_TYPE_MICROPHONE = 128
}
