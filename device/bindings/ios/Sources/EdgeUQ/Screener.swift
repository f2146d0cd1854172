import CEdgeUQ
import Foundation

public enum MicrophoneFault: String, Sendable {
    case denied = "The app is not allowed to use the microphone."
    case silenced = "The microphone gives no sound. It may be muted, or in use by another app."
    case dead = "The microphone has stopped, or could not be opened."
    case routeChanged = "The microphone has changed."
}

public struct EdgeUQError: LocalizedError, CustomStringConvertible {
    public let description: String
    /// Set for a fault of the device, which says nothing about the person.
    public var fault: MicrophoneFault?
    public var errorDescription: String? { description }
}

private func check(_ status: edgeuq_status) throws {
    if status != EDGEUQ_OK { throw EdgeUQError(description: String(cString: edgeuq_explain(status))) }
}

/// One open model. It judges takes, examines several sites, or monitors for hours.
///
/// Any thread may call it, but about once a second a push runs the model, so push off the main one.
/// Bad input and a call out of turn throw `EdgeUQError` and change nothing.
///
///     let screener = try Screener(model: decisionData, sampleRate: 48000)
///     try screener.push(samples)
///     print(try screener.finish().message)
public final class Screener: @unchecked Sendable {
    private let lock = NSRecursiveLock()
    private var handle: OpaquePointer?
    private var rate: Int
    private var listener: ((Notice) -> Void)?
    private var notices: [Notice] = []

    /// Open the contents of a kit's decision.bin, for a microphone of 1,000 to 768,000 Hz.
    public init(model: Data, sampleRate: Int) throws {
        rate = sampleRate
        var options = edgeuq_options()
        (options.sample_rate, options.max_events) = (Int32(clamping: sampleRate), EDGEUQ_MAX_EVENTS)
        try check(edgeuq_open_model([UInt8](model), model.count, &options, &handle))
    }

    /// As the other initialiser, but it also checks that `graph` is this model's model.onnx.
    public init(graph: Data, settings: Data, sampleRate: Int) throws {
        rate = sampleRate
        let whole = Int32(clamping: sampleRate)
        try check(edgeuq_open([UInt8](graph), graph.count, [UInt8](settings), settings.count, whole, &handle))
    }

    deinit { edgeuq_close(handle) }

    /// The rate that it was opened at, or last resumed at.
    public var sampleRate: Int { locked { rate } }

    /// How long a take should last.
    public var takeSeconds: Double { edgeuq_take_s(handle) }

    /// Add mono samples in -1 to 1. A bad chunk is refused whole.
    public func push(_ samples: [Float]) throws { try tell { edgeuq_push($0, samples, samples.count) } }

    /// Add mono 16-bit samples.
    public func push(pcm16 samples: [Int16]) throws { try tell { edgeuq_push_pcm16($0, samples, samples.count) } }

    /// Say that audio was lost, as when Bluetooth drops packets; 0 if for how long is unknown.
    public func gap(seconds: Double) throws { try tell { edgeuq_gap($0, seconds) } }

    /// Say that the recorder has been dead or silenced for this long. A monitor is then not hearing.
    public func outage(seconds: Double) throws { try tell { edgeuq_outage($0, seconds) } }

    /// Say that the recorder has been opened again, at this rate.
    public func resume(sampleRate: Int) throws {
        try call({ edgeuq_resume($0, Int32(clamping: sampleRate)) }) { rate = sampleRate }
    }

    /// Give the answer for this take so far, which goes on.
    public func peek() throws -> Answer { try ask(edgeuq_peek, edgeuq_result(), Answer.init) }

    /// End the take, or monitoring, and give the answer. After `rerecord`, push the next take.
    public func finish() throws -> Answer { try ask(edgeuq_finish, edgeuq_result(), Answer.init) }

    /// Forget the take under way and keep the earlier ones, as when the microphone has failed.
    public func discard() throws { try tell(edgeuq_discard) }

    /// Keep the answer for the finished takes under this name, and start on the next site.
    public func keepSite(_ name: String) throws { try tell { edgeuq_keep_site($0, name) } }

    /// Give one answer for the sites that were kept. A finding at one is never outvoted.
    public func examine() throws -> Examination { try ask(edgeuq_examine, edgeuq_examination(), Examination.init) }

    /// Reset, and start monitoring. The listener runs on the thread that pushes, and may call back.
    public func monitor(_ listener: @escaping (Notice) -> Void = { _ in }) throws {
        let queue: @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<edgeuq_notice>?) -> Void = {
            let screener = Unmanaged<Screener>.fromOpaque($0!).takeUnretainedValue()
            screener.notices.append(Notice($1!.pointee, screener.handle))
        }
        try call({ edgeuq_monitor($0, queue, Unmanaged.passUnretained(self).toOpaque()) }) { self.listener = listener }
    }

    /// Sum up the monitoring so far, or after `finish` all of it.
    public func summary() throws -> Summary { try ask(edgeuq_summarise, edgeuq_summary(), Summary.init) }

    /// Forget all takes and sites, and stop monitoring: for another person.
    public func reset() throws { try call(edgeuq_reset) { listener = nil } }

    /// In place of audio, for the conformance vectors.
    public func push(outputs: [Float], firstFrame: Int32, clipped: Double, silent: Double) throws {
        try tell { edgeuq_push_outputs($0, firstFrame, clipped, silent, outputs, outputs.count) }
    }

    private func locked<T>(_ work: () throws -> T) rethrows -> T {
        lock.lock()
        defer { lock.unlock() }
        return try work()
    }

    /// The listener runs last, since a call that it makes would end the life of the core's answer.
    private func call<T>(_ core: (OpaquePointer?) -> edgeuq_status, then read: () -> T) throws -> T {
        try locked {
            try check(core(handle))
            let answer = read()
            while !notices.isEmpty {
                let notice = notices.removeFirst()
                listener?(notice)
            }
            return answer
        }
    }

    private func tell(_ core: (OpaquePointer?) -> edgeuq_status) throws { try call(core) {} }

    private func ask<Raw, T>(
        _ core: (OpaquePointer?, UnsafeMutablePointer<Raw>?) -> edgeuq_status,
        _ empty: Raw,
        _ read: (Raw, OpaquePointer?) -> T
    ) throws -> T {
        var raw = empty
        return try call({ core($0, &raw) }) { read(raw, handle) }
    }
}
