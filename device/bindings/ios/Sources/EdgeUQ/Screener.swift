import CEdgeUQ
import Foundation

/// It ends a saved state whose takes came through an input other than the phone's own.
private let externalMark = "+external"

public enum MicrophoneFault: String, Sendable {
    case denied = "The app is not allowed to use the microphone."
    case silenced = "The microphone gives no sound. It may be muted, or in use by another app."
    case dead = "The microphone has stopped, or could not be opened."
    case routeChanged = "The microphone has changed."
    case inputGone = "The chosen microphone is not connected."
}

public struct EdgeUQError: LocalizedError, CustomStringConvertible {
    public let description: String
    /// Set for a fault of the device, which says nothing about the person.
    public var fault: MicrophoneFault?
    public var errorDescription: String? { description }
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
    private let bridge = edgeuq_bridge_create()
    private var rate: Int
    private var listener: ((Notice) -> Void)?
    private var keeper: ((DiaryRecord) -> Void)?
    private var notices: [String] = []
    private var external = false

    /// How long a take should last.
    public private(set) var takeSeconds = 0.0

    /// How long a take must last to count even slow breathing, if the model counts breaths.
    public private(set) var breathingSeconds: Double?

    /// Open the contents of a kit's decision.bin, for a microphone of 1,000 to 768,000 Hz.
    public init(model: Data, sampleRate: Int) throws {
        rate = sampleRate
        let info: Fields = try model.withUnsafeBytes { try call("open", Double(sampleRate), $0) }
        takeSeconds = info.real("take_s")
        breathingSeconds = info.number("breathing_s")?.doubleValue
    }

    deinit { edgeuq_bridge_destroy(bridge) }

    /// The rate that it was opened at, or last resumed at.
    public var sampleRate: Int { locked { rate } }

    /// Whether this person's takes have come through an input other than the phone's own.
    var heardExternalInput: Bool {
        get { locked { external } }
        set { locked { external = newValue } }
    }

    /// It is handed each record of the diary that `setClock` starts. Set it before `restore`.
    public var diary: ((DiaryRecord) -> Void)? {
        get { locked { keeper } }
        set { locked { keeper = newValue } }
    }

    /// With an age, an answer says whether breathing is fast. With nil, it is unknown again.
    public func setAge(years: Double?) throws { try call("set_age", years ?? -1) }

    /// End the sound so far as a sound check: a few coughs from the bed. If it worked, it is used from now on.
    public func soundCheck() throws -> SoundCheck { SoundCheck(raw: try call("sound_check")) }

    /// Use the `coughDb` of an earlier night's check, or none.
    public func setSoundCheck(coughDb: Double?) throws { try call("set_sound_check", coughDb ?? Double.nan) }

    /// Add mono samples in -1 to 1. A bad chunk is refused whole.
    public func push(_ samples: [Float]) throws { _ = try samples.withUnsafeBytes { try call("push", 0, $0) } }

    /// Add mono 16-bit samples.
    public func push(pcm16 samples: [Int16]) throws {
        _ = try samples.withUnsafeBytes { try call("push_pcm16", 0, $0) }
    }

    /// Say that audio was lost, as when Bluetooth drops packets; 0 if for how long is unknown.
    public func gap(seconds: Double) throws { try call("gap", seconds) }

    /// Say that the recorder has been dead or silenced for this long. A monitor is then not hearing.
    public func outage(seconds: Double) throws { try call("outage", seconds) }

    /// Say that the recorder has been opened again, at this rate.
    public func resume(sampleRate: Int) throws {
        try locked {
            try call("resume", Double(sampleRate))
            rate = sampleRate
        }
    }

    /// Return the answer for this take so far, which goes on.
    public func peek() throws -> Answer { Answer(raw: try call("peek")) }

    /// End the take, or monitoring, and return the answer. After `rerecord`, push the next take.
    public func finish() throws -> Answer { Answer(raw: try call("finish")) }

    /// Forget the take under way and keep the earlier ones, as when the microphone has failed.
    public func discard() throws { try call("discard") }

    /// Keep the answer for the finished takes under this name, and start on the next site.
    public func keepSite(_ name: String) throws {
        _ = try Array(name.utf8).withUnsafeBytes { try call("keep_site", 0, $0) }
    }

    /// Return one answer for the sites that were kept. A finding at one is never outvoted.
    public func examine() throws -> Examination { Examination(raw: try call("examine")) }

    /// Forget all takes and sites, and start monitoring. The listener runs on the thread that pushes.
    public func monitor(_ listener: @escaping (Notice) -> Void = { _ in }) throws {
        try locked {
            try call("monitor")
            self.listener = listener
        }
    }

    /// Start a monitor's diary. After `restore` call it again: the time since, up to a day, is a gap.
    public func setClock(_ now: Date = Date()) throws { try call("set_clock", now.timeIntervalSince1970) }

    /// Sum up the monitoring so far, or after `finish` all of it.
    public func summary() throws -> Summary { Summary(raw: try call("summarise")) }

    /// Return the takes, the sites, the age, the sound check and a monitor's totals as text, with no audio.
    public func save() throws -> String {
        let state: String = try call("save").text("state")!
        return heardExternalInput ? state + externalMark : state
    }

    /// Go on from what `save` returned with the same model. The listener is for a monitor.
    public func restore(_ state: String, _ listener: @escaping (Notice) -> Void = { _ in }) throws {
        let marked = state.hasSuffix(externalMark)
        let digits = Array(state.dropLast(marked ? externalMark.count : 0).utf8)
        try locked {
            _ = try digits.withUnsafeBytes { try call("restore", 0, $0) }
            self.listener = listener
            external = marked
        }
    }

    /// Forget all takes and sites, the age and the sound check, and stop monitoring: for another person.
    public func reset() throws {
        try locked {
            try call("reset")
            (listener, external) = (nil, false)
        }
    }

    private func locked<T>(_ work: () throws -> T) rethrows -> T {
        lock.lock()
        defer { lock.unlock() }
        return try work()
    }

    /// edgeuq_bridge.h lists the calls, and describes the reply.
    @discardableResult
    private func call(_ name: String, _ number: Double = 0, _ data: UnsafeRawBufferPointer? = nil) throws -> Fields {
        try locked {
            let reply = String(cString: edgeuq_bridge_call(bridge, name, number, data?.baseAddress, data?.count ?? 0))
            notices += reply.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
            let last = try Fields.parse(notices.removeLast())
            if let words = last.text("error") { throw EdgeUQError(description: words) }
            while !notices.isEmpty {
                let raw = try Fields.parse(notices.removeFirst())
                if raw.text("time") != nil { keeper?(DiaryRecord(raw: raw)) }
                if raw.text("type") == "episode" || raw.text("type") == "status" { listener?(Notice(raw: raw)) }
            }
            return last
        }
    }
}
