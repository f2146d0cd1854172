// Screens a mono 16-bit WAV file: ExampleKt decision.bin take.wav
fun main(paths: Array<String>) {
    val (model, bytes) = paths.map { java.io.File(it).readBytes() }
    val wav = java.nio.ByteBuffer.wrap(bytes).order(java.nio.ByteOrder.LITTLE_ENDIAN)
    edgeuq.Screener(model, sampleRate = wav.getInt(24)).use { screener ->
        screener.push(ShortArray((bytes.size - 44) / 2) { wav.getShort(44 + 2 * it) })
        val answer = screener.finish()
        println("${answer.decision.name.lowercase()}: ${answer.message}")
    }
}
