#if os(iOS)
import AVFoundation

private let stallSeconds = 2.0
private let retryNanoseconds: UInt64 = 1_000_000_000
private let routingNanoseconds: UInt64 = 100_000_000
private let routingTries = 50
private let daySeconds = 86400.0
private let soundCheckSeconds = 30.0
private let maxWaitingChunks = 200
/// A channel with less than this share of the strongest one's power is dead.
private let deadShare = 1e-3

private func failure(_ fault: MicrophoneFault) -> EdgeUQError {
    EdgeUQError(description: fault.rawValue, fault: fault)
}

private var session: AVAudioSession { AVAudioSession.sharedInstance() }

/// The app needs NSMicrophoneUsageDescription. The first recording asks for the person's permission.
public final class Microphone: Sendable {
    private let input: String?

    /// - Parameter input: The `uid` of one of `inputs()`. No other ever stands in for it.
    public init(input: String? = nil) { self.input = input }

    /// The inputs that an app may offer, Bluetooth included. Do not ask during a recording.
    public static func inputs() throws -> [AVAudioSessionPortDescription] {
        let restore = appsSettings()
        defer { restore() }
        try configure(bluetooth: true)
        return session.availableInputs ?? []
    }

    /// Open the screener at this rate. A recording moves it to the rate that the route then has.
    public var sampleRate: Int { Int(session.sampleRate) }

    /// Record one take, and return the answer for all takes.
    ///
    /// - Parameter seconds: How long to record. For a breathing rate, give the screener's `breathingSeconds`.
    /// - Throws: `EdgeUQError` with a `fault`, or `CancellationError`. The take is then forgotten and
    ///   earlier ones are kept, so call it again.
    public func recordTake(_ screener: Screener, seconds: Double? = nil) async throws -> Answer {
        try await feed(screener, seconds: seconds ?? screener.takeSeconds)
        return try screener.finish()
    }

    /// Record half a minute in which the person coughs a few times from the bed. It throws as `recordTake` does.
    public func recordSoundCheck(_ screener: Screener) async throws -> SoundCheck {
        try await feed(screener, seconds: soundCheckSeconds)
        return try screener.soundCheck()
    }

    private func feed(_ screener: Screener, seconds: Double) async throws {
        var (left, external) = (seconds, false)
        // A restored screener may hold part of a take. One that is monitoring refuses here.
        try screener.discard()
        do {
            try await withSession {
                try await record { chunk, rate, port in
                    external = port.map { $0.portType != .builtInMic } ?? false
                    // When a stethoscope goes between two takes, iOS records the room in its place.
                    if input == nil, screener.heardExternalInput, !external { throw failure(.inputGone) }
                    if rate != screener.sampleRate { try screener.resume(sampleRate: rate) }
                    try screener.push(chunk)
                    left -= Double(chunk.count) / Double(rate)
                    return left > 0
                }
            }
            try Task.checkCancellation()
            // A muted microphone gives zeros without a word.
            if try screener.peek().reason == "silent" { throw failure(.silenced) }
        } catch {
            if external { screener.heardExternalInput = true }
            try screener.discard()
            throw error
        }
        screener.heardExternalInput = external
    }

    /// Feed a screener that is monitoring, until the task is cancelled.
    ///
    /// A change of route is a gap. An interrupted or dead recorder, or a chosen input that is gone, is
    /// an outage. The recorder is then opened again, once a second until it works.
    ///
    /// - Throws: `EdgeUQError`, if the permission is denied.
    public func listen(_ screener: Screener) async throws {
        var (until, lost) = (Date(), false)
        func elapsedSeconds() -> Double {
            let from = until
            until = Date()
            return min(max(0, until.timeIntervalSince(from)), daySeconds)
        }

        try await withSession {
            while !Task.isCancelled {
                do {
                    var first = true
                    try await record { chunk, rate, _ in
                        let missed = elapsedSeconds() - Double(chunk.count) / Double(rate)
                        // Waiting for the permission or for Bluetooth, at the start, is lost time too.
                        if lost || (first && missed > 1) { try screener.gap(seconds: max(0, missed)) }
                        if lost || rate != screener.sampleRate { try screener.resume(sampleRate: rate) }
                        (lost, first) = (false, false)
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
        }
        if lost { try screener.gap(seconds: elapsedSeconds()) }
    }

    /// Returns what puts the app's own settings back.
    private static func appsSettings() -> () -> Void {
        let (category, mode, options) = (session.category, session.mode, session.categoryOptions)
        let preferred = session.preferredInput
        return {
            try? session.setPreferredInput(preferred)
            try? session.setCategory(category, mode: mode, options: options)
        }
    }

    /// In the background iOS lets only a session that mixes start again, as after an alarm or a call.
    /// Modes other than `.measurement` have voice processing, which removes breath sounds.
    private static func configure(bluetooth: Bool) throws {
        var options: AVAudioSession.CategoryOptions = [.mixWithOthers, .defaultToSpeaker]
        if bluetooth { options.insert(.allowBluetooth) }
        try session.setCategory(.playAndRecord, mode: .measurement, options: options)
    }

    /// The session is given up only at the very end, since doing so in the background suspends the app.
    private func withSession(_ work: () async throws -> Void) async rethrows {
        let restore = Self.appsSettings()
        defer {
            try? session.setActive(false, options: .notifyOthersOnDeactivation)
            restore()
        }
        try await work()
    }

    /// Returns the input that the session then has.
    private func activate() async throws -> AVAudioSessionPortDescription? {
        // Without permission iOS records silence, and gives no error.
        let allowed = await withCheckedContinuation { asked in
            session.requestRecordPermission { asked.resume(returning: $0) }
        }
        guard allowed else { throw failure(.denied) }
        // Unless it was chosen, a headset's narrow microphone must not take over.
        guard (try? Self.configure(bluetooth: input != nil)) != nil, (try? session.setActive(true)) != nil
        else { throw failure(.silenced) }
        guard let input else { return session.currentRoute.inputs.first }
        guard let port = session.availableInputs?.first(where: { $0.uid == input }),
              (try? session.setPreferredInput(port)) != nil
        else { throw failure(.inputGone) }
        // Bluetooth takes seconds to come up.
        for _ in 0..<routingTries {
            if session.currentRoute.inputs.first?.uid == input || Task.isCancelled { return port }
            try? await Task.sleep(nanoseconds: routingNanoseconds)
        }
        throw failure(.inputGone)
    }

    /// Hand each chunk, its rate and its input to `hear` until it returns false, or the task is cancelled.
    private func record(_ hear: ([Float], Int, AVAudioSessionPortDescription?) throws -> Bool) async throws {
        let port = try await activate()
        if Task.isCancelled { return }

        // An old engine keeps the last route's format, and installTap crashes unless the two agree.
        let engine = AVAudioEngine()
        let format = engine.inputNode.inputFormat(forBus: 0)
        guard format.sampleRate > 0, format.channelCount > 0,
              engine.inputNode.outputFormat(forBus: 0).sampleRate == format.sampleRate
        else { throw failure(.dead) }
        let (chunks, sink) = AsyncThrowingStream.makeStream(
            of: [[Float]].self, bufferingPolicy: .bufferingOldest(maxWaitingChunks))

        let (uid, moved) = (port?.uid, input == nil ? MicrophoneFault.routeChanged : .inputGone)
        let routeFault: @Sendable () -> MicrophoneFault? = { session.currentRoute.inputs.first?.uid == uid ? nil : moved }
        let faults: [(Notification.Name, AnyObject?, @Sendable (Notification) -> MicrophoneFault?)] = [
            (.AVAudioEngineConfigurationChange, engine, { _ in routeFault() ?? .routeChanged }),
            (AVAudioSession.routeChangeNotification, nil, { _ in routeFault() }),
            // The end of an interruption may be announced after the recorder has started again.
            (AVAudioSession.interruptionNotification, nil, {
                let type = $0.userInfo?[AVAudioSessionInterruptionTypeKey] as? UInt
                return type == AVAudioSession.InterruptionType.ended.rawValue ? nil : .silenced
            }),
            (AVAudioSession.mediaServicesWereResetNotification, nil, { _ in .dead }),
        ]
        let observers = faults.map { name, sender, fault in
            NotificationCenter.default.addObserver(forName: name, object: sender, queue: nil) { notification in
                if let fault = fault(notification) { sink.finish(throwing: failure(fault)) }
            }
        }
        let watchdog = DispatchSource.makeTimerSource()
        watchdog.setEventHandler { sink.finish(throwing: failure(.dead)) }
        watchdog.schedule(deadline: .now() + stallSeconds)
        watchdog.resume()
        engine.inputNode.installTap(onBus: 0, bufferSize: 4096, format: nil) { buffer, _ in
            guard let data = buffer.floatChannelData else { return }
            watchdog.schedule(deadline: .now() + stallSeconds)
            let channels = (0..<Int(buffer.format.channelCount)).map {
                Array(UnsafeBufferPointer(start: data[$0], count: Int(buffer.frameLength)))
            }
            if case .dropped = sink.yield(channels) { sink.finish(throwing: failure(.dead)) }
        }
        defer {
            engine.stop()
            engine.inputNode.removeTap(onBus: 0)
            watchdog.cancel()
            observers.forEach { NotificationCenter.default.removeObserver($0) }
        }
        guard (try? engine.start()) != nil else { throw failure(.dead) }

        // Channels are not mixed, since one may be dead or inverted.
        var powers: [Double] = []
        for try await channels in chunks {
            if powers.count != channels.count { powers = channels.map { _ in 0 } }
            powers = zip(powers, channels).map { total, samples in samples.reduce(total) { $0 + Double($1 * $1) } }
            let live = powers.firstIndex { $0 >= deadShare * powers.max()! } ?? 0
            if try !hear(channels[live], Int(format.sampleRate), port) { return }
        }
    }
}
#endif
