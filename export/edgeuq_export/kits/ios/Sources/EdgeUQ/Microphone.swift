#if os(iOS)
import AVFoundation

/// The app needs NSMicrophoneUsageDescription, and the person's permission.
public final class Microphone {
    private let engine = AVAudioEngine()

    public init() throws {
        // Other modes have voice processing, which removes breath sounds.
        try AVAudioSession.sharedInstance().setCategory(.record, mode: .measurement)
        try AVAudioSession.sharedInstance().setActive(true)
    }

    /// Open the screener at this rate.
    public var sampleRate: Int { Int(engine.inputNode.outputFormat(forBus: 0).sampleRate) }

    /// Records one take and gives the answer so far. What came before an interruption is judged.
    public func recordTake(_ screener: Screener) async throws -> Answer {
        guard sampleRate == screener.sampleRate else {
            throw EdgeUQError(description: "the microphone's rate has changed: open a new screener")
        }
        let (chunks, sink) = AsyncStream.makeStream(of: [Float].self)
        engine.inputNode.installTap(onBus: 0, bufferSize: 4096, format: nil) { buffer, _ in
            let first = buffer.floatChannelData?[0]
            sink.yield(Array(UnsafeBufferPointer(start: first, count: first == nil ? 0 : Int(buffer.frameLength))))
        }
        defer {
            engine.stop()
            engine.inputNode.removeTap(onBus: 0)
        }
        try engine.start()
        DispatchQueue.global().asyncAfter(deadline: .now() + screener.takeSeconds + 3) { sink.finish() }
        var left = Int(screener.takeSeconds * Double(sampleRate))
        for await chunk in chunks {
            try screener.push(chunk)
            left -= chunk.count
            if left <= 0 { break }
        }
        return try screener.finish()
    }
}
#endif
