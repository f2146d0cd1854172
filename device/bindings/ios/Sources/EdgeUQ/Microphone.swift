#if os(iOS)
import AVFoundation

private let stallSeconds = 2.0
private let retryNanoseconds: UInt64 = 1_000_000_000
private let daySeconds = 86400.0
private let maxWaitingChunks = 200

private func failure(_ fault: MicrophoneFault) -> EdgeUQError {
    EdgeUQError(description: fault.rawValue, fault: fault)
}

/// The app needs NSMicrophoneUsageDescription. The first recording asks for the person's permission.
public final class Microphone: Sendable {
    public init() throws { try Self.configure() }

    /// Open the screener at this rate. A recording moves it to the rate that the route then has.
    public var sampleRate: Int { Int(AVAudioSession.sharedInstance().sampleRate) }

    /// Record one take, and give the answer for all takes.
    ///
    /// - Throws: `EdgeUQError` with a `fault`, or `CancellationError`. The take is then forgotten and
    ///   earlier ones are kept, so call it again.
    public func recordTake(_ screener: Screener) async throws -> Answer {
        var left = screener.takeSeconds
        do {
            try await record { chunk, rate in
                if rate != screener.sampleRate { try screener.resume(sampleRate: rate) }
                try screener.push(chunk)
                left -= Double(chunk.count) / Double(rate)
                return left > 0
            }
            try Task.checkCancellation()
            // A muted microphone gives zeros without a word.
            if try screener.peek().reason == "silent" { throw failure(.silenced) }
        } catch {
            try screener.discard()
            throw error
        }
        return try screener.finish()
    }

    /// Feed a screener that is monitoring, until the task is cancelled.
    ///
    /// A change of route is a gap, and an interrupted or dead recorder is an outage. The recorder is
    /// then opened again, once a second until it works.
    ///
    /// - Throws: `EdgeUQError`, if the permission is denied.
    public func listen(_ screener: Screener) async throws {
        var (until, lost) = (Date(), false)
        func elapsedSeconds() -> Double {
            let from = until
            until = Date()
            return min(max(0, until.timeIntervalSince(from)), daySeconds)
        }

        while !Task.isCancelled {
            do {
                try await record { chunk, rate in
                    let seconds = elapsedSeconds()
                    if lost { try screener.gap(seconds: max(0, seconds - Double(chunk.count) / Double(rate))) }
                    if lost || rate != screener.sampleRate { try screener.resume(sampleRate: rate) }
                    lost = false
                    try screener.push(chunk)
                    return true
                }
            } catch let error as EdgeUQError where error.fault != nil {
                // A route that changes again before it gave any sound is as good as dead.
                let isGap = error.fault == .routeChanged && !lost
                lost = true
                if isGap { continue }
                try screener.outage(seconds: elapsedSeconds())
                if error.fault == .denied { throw error }
                try? await Task.sleep(nanoseconds: retryNanoseconds)
            }
        }
        if lost { try screener.gap(seconds: elapsedSeconds()) }
    }

    private static func configure() throws {
        // Other modes have voice processing, which removes breath sounds.
        try AVAudioSession.sharedInstance().setCategory(.record, mode: .measurement)
    }

    /// Hand each chunk and its rate to `hear` until it gives false, or the task is cancelled.
    private func record(_ hear: ([Float], Int) throws -> Bool) async throws {
        let session = AVAudioSession.sharedInstance()
        // Without permission iOS records silence, and gives no error.
        let allowed = await withCheckedContinuation { asked in
            session.requestRecordPermission { asked.resume(returning: $0) }
        }
        guard allowed else { throw failure(.denied) }
        guard (try? Self.configure()) != nil, (try? session.setActive(true)) != nil else { throw failure(.silenced) }
        defer { try? session.setActive(false, options: .notifyOthersOnDeactivation) }

        // An old engine keeps the last route's format, with which installTap would crash.
        let engine = AVAudioEngine()
        let format = engine.inputNode.outputFormat(forBus: 0)
        guard format.sampleRate > 0, format.channelCount > 0 else { throw failure(.dead) }
        let (chunks, sink) = AsyncThrowingStream.makeStream(
            of: [Float].self, bufferingPolicy: .bufferingOldest(maxWaitingChunks))

        let input = session.currentRoute.inputs.first?.uid
        let faults: [(Notification.Name, AnyObject?, @Sendable () -> MicrophoneFault?)] = [
            (.AVAudioEngineConfigurationChange, engine, { .routeChanged }),
            (AVAudioSession.routeChangeNotification, nil, {
                AVAudioSession.sharedInstance().currentRoute.inputs.first?.uid == input ? nil : .routeChanged
            }),
            (AVAudioSession.interruptionNotification, nil, { .silenced }),
            (AVAudioSession.mediaServicesWereResetNotification, nil, { .dead }),
        ]
        let observers = faults.map { name, sender, fault in
            NotificationCenter.default.addObserver(forName: name, object: sender, queue: nil) { _ in
                if let fault = fault() { sink.finish(throwing: failure(fault)) }
            }
        }
        let watchdog = DispatchSource.makeTimerSource()
        watchdog.setEventHandler { sink.finish(throwing: failure(.dead)) }
        watchdog.schedule(deadline: .now() + stallSeconds)
        watchdog.resume()
        engine.inputNode.installTap(onBus: 0, bufferSize: 4096, format: nil) { buffer, _ in
            guard let first = buffer.floatChannelData?[0] else { return }
            watchdog.schedule(deadline: .now() + stallSeconds)
            if case .dropped = sink.yield(Array(UnsafeBufferPointer(start: first, count: Int(buffer.frameLength)))) {
                sink.finish(throwing: failure(.dead))
            }
        }
        defer {
            engine.stop()
            engine.inputNode.removeTap(onBus: 0)
            watchdog.cancel()
            observers.forEach { NotificationCenter.default.removeObserver($0) }
        }
        guard (try? engine.start()) != nil else { throw failure(.dead) }
        for try await chunk in chunks {
            if try !hear(chunk, Int(format.sampleRate)) { return }
        }
    }
}
#endif
