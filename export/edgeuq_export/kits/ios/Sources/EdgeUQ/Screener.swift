import CEdgeUQ
import Foundation

public struct EdgeUQError: Error, CustomStringConvertible {
    public let description: String
}

public enum Decision: String {
    case accept, rerecord, refer
}

public struct Event {
    public let startSeconds, endSeconds, confidence: Double
    public let label: String
}

/// Unless it is accepted, show the person the message alone. With no sound the numbers are NaN.
public struct Answer {
    public let decision: Decision
    public let label, reason: String?
    public let message: String
    public let takes: Int
    public let judgedSeconds, confidence, aleatoric, epistemic, unfamiliarity, quality: Double
    public let findings, probabilities: [(name: String, chance: Double)]
    public let events: [Event]

    init(_ r: edgeuq_result) {
        decision = r.decision == EDGEUQ_ACCEPT ? .accept : r.decision == EDGEUQ_REFER ? .refer : .rerecord
        label = r.label.map { String(cString: $0) }
        reason = r.reason.map { String(cString: $0) }
        message = String(cString: r.message)
        takes = Int(r.takes)
        (judgedSeconds, confidence, quality) = (r.judged_s, r.confidence, r.quality)
        (aleatoric, epistemic, unfamiliarity) = (r.aleatoric, r.epistemic, r.unfamiliarity)
        findings = (0..<Int(r.finding_count)).map { (String(cString: r.finding_names[$0]!), r.findings[$0]) }
        probabilities = (0..<Int(r.class_count)).map {
            (String(cString: r.class_names[$0]!), r.probabilities[$0])
        }
        events = UnsafeBufferPointer(start: r.events, count: Int(r.event_count)).map {
            let name = String(cString: r.finding_names[Int($0.finding)]!)
            return Event(startSeconds: $0.start_s, endSeconds: $0.end_s, confidence: $0.confidence, label: name)
        }
    }
}

private func check(_ status: edgeuq_status) throws {
    if status != EDGEUQ_OK { throw EdgeUQError(description: String(cString: edgeuq_explain(status))) }
}

/// It belongs to one thread or task at a time.
public final class Screener {
    public let sampleRate: Int
    private let handle: OpaquePointer?

    /// From the contents of model.onnx and decision.bin.
    public init(graph: Data, settings: Data, sampleRate: Int) throws {
        setenv("ORT_DISABLE_TELEMETRY", "1", 0)
        var opened: OpaquePointer?
        let rate = Int32(clamping: sampleRate)
        try check(edgeuq_open([UInt8](graph), graph.count, [UInt8](settings), settings.count, rate, &opened))
        self.handle = opened
        self.sampleRate = sampleRate
    }

    deinit { edgeuq_close(handle) }

    /// How long a take should last.
    public var takeSeconds: Double { edgeuq_take_s(handle) }

    /// Mono samples in -1 to 1.
    public func push(_ samples: [Float]) throws { try check(edgeuq_push(handle, samples, samples.count)) }

    /// Audio was lost, as when Bluetooth drops packets; 0 if for how long is unknown.
    public func gap(seconds: Double) throws { try check(edgeuq_gap(handle, seconds)) }

    /// The answer for this take so far, which goes on.
    public func peek() throws -> Answer { try answer(edgeuq_peek) }

    /// End the take, and give the answer for all takes. After `rerecord`, push the next one.
    public func finish() throws -> Answer { try answer(edgeuq_finish) }

    /// Forget all takes, for another person or another place on the chest.
    public func reset() throws { try check(edgeuq_reset(handle)) }

    /// In place of audio, for the conformance vectors.
    public func push(outputs: [Float], firstFrame: Int32, clipped: Double, silent: Double) throws {
        try check(edgeuq_push_outputs(handle, firstFrame, clipped, silent, outputs, outputs.count))
    }

    private func answer(
        _ ask: (OpaquePointer?, UnsafeMutablePointer<edgeuq_result>?) -> edgeuq_status
    ) throws -> Answer {
        var result = edgeuq_result()
        try check(ask(handle, &result))
        return Answer(result)
    }
}
