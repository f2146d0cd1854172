// What a screener answers, and how each answer is read from the core's structs.
import CEdgeUQ

public enum Decision: String, Sendable {
    case accept, rerecord, refer

    init(_ decision: edgeuq_decision) {
        self = decision == EDGEUQ_ACCEPT ? .accept : decision == EDGEUQ_REFER ? .refer : .rerecord
    }
}

/// Its name is not State, which would clash with SwiftUI's.
public enum MonitorState: String, Sendable {
    case listening, cannotTell = "cannot_tell", notHearing = "not_hearing"

    init(_ state: edgeuq_state) {
        self = state == EDGEUQ_LISTENING ? .listening : state == EDGEUQ_CANNOT_TELL ? .cannotTell : .notHearing
    }
}

/// Where a finding was heard, in seconds from the start of the audio.
public struct Event: Sendable {
    public let startSeconds, endSeconds, confidence: Double
    public let label: String

    init(_ event: edgeuq_event, _ handle: OpaquePointer?) {
        (startSeconds, endSeconds, confidence) = (event.start_s, event.end_s, event.confidence)
        label = String(cString: edgeuq_info(handle).pointee.finding_names[Int(event.finding)]!)
    }
}

/// Unless it is accepted, show the person the message alone. With no sound the numbers are NaN.
public struct Answer: Sendable {
    public let decision: Decision
    public let label, reason: String?
    public let message: String
    /// With the values, all that an app needs to say the message in its own words.
    public let messageID: String
    public let messageValues: [String: String]
    public let takes: Int
    public let judgedSeconds, confidence, aleatoric, epistemic, unfamiliarity, quality: Double
    public let findings, probabilities: [(name: String, chance: Double)]
    public let events: [Event]
    /// How often each finding was heard, if the model counts them and the answer is accepted.
    public let counts: [String: Int]
    /// The answer as text to store or send, with the keys that Python gives it.
    public let json: String

    init(_ r: edgeuq_result, _ handle: OpaquePointer?) {
        decision = Decision(r.decision)
        (label, reason, message) = (text(r.label), text(r.reason), String(cString: r.message))
        (messageID, messageValues) = messageParts(handle)
        takes = Int(r.takes)
        (judgedSeconds, confidence, quality) = (r.judged_s, r.confidence, r.quality)
        (aleatoric, epistemic, unfamiliarity) = (r.aleatoric, r.epistemic, r.unfamiliarity)
        findings = (0..<Int(r.finding_count)).map { (String(cString: r.finding_names[$0]!), r.findings[$0]) }
        probabilities = (0..<Int(r.class_count)).map { (String(cString: r.class_names[$0]!), r.probabilities[$0]) }
        events = UnsafeBufferPointer(start: r.events, count: Int(r.event_count)).map { Event($0, handle) }
        counts = byFinding(edgeuq_details(handle).pointee.counts, r).mapValues { Int($0) }
        json = latestJSON(handle)
    }
}

/// One answer for several sites on one chest.
public struct Examination: Sendable {
    public let decision: Decision
    public let label: String?
    public let message, messageID: String
    public let messageValues: [String: String]
    public let sites: [(name: String, decision: Decision, label: String?, reason: String?)]
    public let json: String

    init(_ found: edgeuq_examination, _ handle: OpaquePointer?) {
        (decision, label, message) = (Decision(found.decision), text(found.label), String(cString: found.message))
        (messageID, messageValues) = messageParts(handle)
        sites = UnsafeBufferPointer(start: found.sites, count: Int(found.site_count)).map {
            (String(cString: $0.name), Decision($0.decision), text($0.label), text($0.reason))
        }
        json = latestJSON(handle)
    }
}

public struct Notice: Sendable {
    public enum Kind: Sendable {
        /// One cough, or one stretch of a lasting finding. Each is told once.
        case episode(id: Int, Event)
        /// A monitor starts as listening. In any other state, no episode does not mean no cough.
        case state(MonitorState, reason: String?, message: String, startSeconds: Double)
    }

    public let kind: Kind
    public let json: String

    init(_ n: edgeuq_notice, _ handle: OpaquePointer?) {
        if n.type == EDGEUQ_EPISODE {
            kind = .episode(id: Int(n.id), Event(n.episode, handle))
        } else {
            let message = String(cString: n.message)
            kind = .state(MonitorState(n.state), reason: text(n.reason), message: message, startSeconds: n.start_s)
        }
        json = latestJSON(handle)
    }
}

/// All that a monitor has heard so far.
public struct Summary: Sendable {
    public let answer: Answer
    public let state: MonitorState
    /// The episodes of each finding.
    public let counts: [String: Int]
    /// The same, for each hour of listening. They are NaN until there has been some.
    public let perJudgedHour: [String: Double]
    public let judgedShare, listeningSeconds, cannotTellSeconds, notHearingSeconds, lostSeconds: Double
    /// The part of `cannotTellSeconds` in which noise would have hidden a cough.
    public let noisySeconds: Double
    public let gaps: Int
    public var json: String { answer.json }

    init(_ s: edgeuq_summary, _ handle: OpaquePointer?) {
        (answer, state) = (Answer(s.result, handle), MonitorState(s.state))
        counts = byFinding(s.counts, s.result).mapValues { Int($0) }
        perJudgedHour = byFinding(s.per_judged_hour, s.result)
        (judgedShare, noisySeconds, lostSeconds, gaps) = (s.judged_share, s.noisy_s, s.lost_s, Int(s.gaps))
        (listeningSeconds, cannotTellSeconds, notHearingSeconds) = (s.listening_s, s.cannot_tell_s, s.not_hearing_s)
    }
}

private func text(_ pointer: UnsafePointer<CChar>?) -> String? { pointer.map { String(cString: $0) } }

private func byFinding<T>(_ values: UnsafePointer<T>?, _ r: edgeuq_result) -> [String: T] {
    guard let values else { return [:] }
    return (0..<Int(r.finding_count)).reduce(into: [:]) { $0[String(cString: r.finding_names[$1]!)] = values[$1] }
}

private func messageParts(_ handle: OpaquePointer?) -> (String, [String: String]) {
    let details = edgeuq_details(handle).pointee
    var values: [String: String] = [:]
    for pair in UnsafeBufferPointer(start: details.values, count: Int(details.value_count)) {
        values[String(cString: pair.name)] = String(cString: pair.value)
    }
    return (String(cString: details.message_id), values)
}

private func latestJSON(_ handle: OpaquePointer?) -> String {
    var bytes = [CChar](repeating: 0, count: edgeuq_json(handle, nil, 0) + 1)
    edgeuq_json(handle, &bytes, bytes.count)
    return bytes.withUnsafeBufferPointer { String(cString: $0.baseAddress!) }
}
