// What a screener answers. Each answer is the core's JSON, with a property for each key.
import Foundation

/// Only `rerecord` asks for another take. `partial` has no label, and its verdicts say what is known.
public enum Decision: String, Sendable { case accept, rerecord, refer, partial }

public enum Verdict: String, Sendable { case present, absent, unsure }

/// Its name is not State, which would clash with SwiftUI's.
public enum MonitorState: String, Sendable {
    case listening, cannotTell = "cannot_tell", notHearing = "not_hearing"
}

/// Where a finding was heard, in seconds from the start of the audio.
public struct Event: Sendable {
    let raw: Fields
    public var startSeconds: Double { raw.real("start_s") }
    public var endSeconds: Double { raw.real("end_s") }
    public var label: String { raw.text("label")! }
    public var confidence: Double { raw.real("confidence") }
}

/// Unless it is accepted, show only the message and the verdicts. With no sound the numbers are NaN.
public struct Answer: Sendable {
    let raw: Fields
    public var decision: Decision { raw.choice("decision") }
    public var label: String? { raw.text("label") }
    public var reason: String? { raw.text("reason") }
    /// It is finer than the reason, such as "noise".
    public var cause: String? { raw.text("cause") }
    public var verdicts: [String: Verdict] { raw.verdicts }
    /// It is nil where the model cannot tell.
    public var breathsPerMinute: Int? { raw.number("breaths_per_minute")?.intValue }
    /// By the WHO's limits, so it needs a rate and an age under five.
    public var fastBreathing: Bool? { raw.flag("fast_breathing") }
    /// The labelled recordings that this one sounds like, if any.
    public var source: String? { raw.text("source") }
    /// Whether the model is validated for that source.
    public var validated: Bool { raw.object("model").flag("validated")! }
    /// Whether coughs are far louder or fainter than in the sound check.
    public var microphoneMoved: Bool? { raw.flag("microphone_moved") }
    public var message: String { raw.text("message")! }
    /// With the values, all that an app needs to say the message in its own words.
    public var messageID: String { raw.text("message_id")! }
    public var messageValues: [String: String] { raw.named("message_values") { $0.text($1)! } }
    public var takes: Int { raw.whole("takes") }
    public var judgedSeconds: Double { raw.real("judged_s") }
    public var confidence: Double { raw.real("confidence") }
    public var aleatoric: Double { raw.real("aleatoric") }
    public var epistemic: Double { raw.real("epistemic") }
    public var unfamiliarity: Double { raw.real("unfamiliarity") }
    public var quality: Double { raw.real("quality") }
    public var findings: [String: Double] { raw.named("findings") { $0.real($1) } }
    public var probabilities: [String: Double] { raw.named("probabilities") { $0.real($1) } }
    public var events: [Event] { raw.objects("events").map(Event.init) }
    /// How often each finding was heard, if the model counts them and the answer is accepted.
    public var counts: [String: Int] { raw.named("counts") { $0.whole($1) } }
    /// The answer as text to store or send, with the keys that Python gives it.
    public var json: String { raw.json }
}

public struct Site: Sendable {
    let raw: Fields
    public var decision: Decision { raw.choice("decision") }
    public var label: String? { raw.text("label") }
    public var reason: String? { raw.text("reason") }
    public var verdicts: [String: Verdict] { raw.verdicts }
    public var breathsPerMinute: Int? { raw.number("breaths_per_minute")?.intValue }
}

/// One answer for several sites on one chest.
public struct Examination: Sendable {
    let raw: Fields
    public var decision: Decision { raw.choice("decision") }
    public var label: String? { raw.text("label") }
    public var message: String { raw.text("message")! }
    public var messageID: String { raw.text("message_id")! }
    public var messageValues: [String: String] { raw.named("message_values") { $0.text($1)! } }
    public var verdicts: [String: Verdict] { raw.verdicts }
    public var breathsPerMinute: Int? { raw.number("breaths_per_minute")?.intValue }
    public var fastBreathing: Bool? { raw.flag("fast_breathing") }
    public var sites: [String: Site] { raw.named("sites") { Site(raw: $0.object($1)) } }
    public var json: String { raw.json }
}

public struct SoundCheck: Sendable {
    let raw: Fields
    /// How loud the person's coughs are here. It is nil if the check failed.
    public var coughDb: Double? { raw.number("cough_db")?.doubleValue }
    public var message: String { raw.text("message")! }
    public var json: String { raw.json }
}

/// One line of a diary. Store its `json` unchanged, and `edgeuq history --import` reads it.
public struct DiaryRecord: Sendable {
    let raw: Fields
    /// It is "diary", "minute", "bout", "episode" or "status".
    public var type: String { raw.text("type")! }
    /// When it began, as ISO 8601 in UTC.
    public var time: String { raw.text("time")! }
    /// The finding of an episode or a bout.
    public var label: String? { raw.text("label") }
    /// A bout's coughs.
    public var count: Int? { raw.number("count")?.intValue }
    /// A minute has the rest, and elsewhere they are NaN or nil. The time listening was judged.
    public var listeningSeconds: Double { raw.real("listening_s") }
    public var cannotTellSeconds: Double { raw.real("cannot_tell_s") }
    public var notHearingSeconds: Double { raw.real("not_hearing_s") }
    public var noisySeconds: Double { raw.real("noisy_s") }
    public var cause: String? { raw.text("cause") }
    public var breathsPerMinute: Int? { raw.number("breaths_per_minute")?.intValue }
    public var json: String { raw.json }
}

public struct Notice: Sendable {
    public enum Kind: Sendable {
        /// One cough, or one stretch of a lasting finding. Each is told once.
        case episode(id: Int, Event)
        /// A monitor starts as listening. In any other state, no episode does not mean no cough.
        case state(MonitorState, reason: String?, message: String, startSeconds: Double)
    }

    let raw: Fields
    public var json: String { raw.json }
    public var kind: Kind {
        if raw.text("type") == "episode" { return .episode(id: raw.whole("id"), Event(raw: raw)) }
        let (reason, message) = (raw.text("reason"), raw.text("message")!)
        return .state(raw.choice("state"), reason: reason, message: message, startSeconds: raw.real("start_s"))
    }
}

/// All that a monitor has heard so far.
public struct Summary: Sendable {
    let raw: Fields
    public var answer: Answer { Answer(raw: raw) }
    public var state: MonitorState { raw.choice("state") }
    /// The episodes of each finding.
    public var counts: [String: Int] { answer.counts }
    /// The same, for each hour of listening. They are NaN until there has been some.
    public var perJudgedHour: [String: Double] { raw.named("per_judged_hour") { $0.real($1) } }
    public var judgedShare: Double { raw.real("judged_share") }
    public var listeningSeconds: Double { raw.real("listening_s") }
    public var cannotTellSeconds: Double { raw.real("cannot_tell_s") }
    public var notHearingSeconds: Double { raw.real("not_hearing_s") }
    /// The part of `cannotTellSeconds` in which noise would have hidden a cough.
    public var noisySeconds: Double { raw.real("noisy_s") }
    public var gaps: Int { raw.whole("gaps") }
    public var lostSeconds: Double { raw.real("lost_s") }
    public var json: String { raw.json }
}

/// A JSON object of the core's. Nothing changes it, so any thread may read it.
struct Fields: @unchecked Sendable {
    var json = ""
    var values: [String: Any] = [:]

    static func parse(_ json: String) throws -> Fields {
        if json.isEmpty { return Fields() }
        return Fields(json: json, values: try JSONSerialization.jsonObject(with: Data(json.utf8)) as! [String: Any])
    }

    func text(_ key: String) -> String? { values[key] as? String }
    func number(_ key: String) -> NSNumber? { values[key] as? NSNumber }
    func real(_ key: String) -> Double { number(key)?.doubleValue ?? .nan }
    func flag(_ key: String) -> Bool? { number(key)?.boolValue }
    func whole(_ key: String) -> Int { Int(real(key)) }
    func choice<T: RawRepresentable<String>>(_ key: String) -> T { T(rawValue: text(key)!)! }
    func object(_ key: String) -> Fields { Fields(values: values[key] as? [String: Any] ?? [:]) }
    func objects(_ key: String) -> [Fields] { (values[key] as! [[String: Any]]).map { Fields(values: $0) } }
    var verdicts: [String: Verdict] { named("verdicts") { Verdict(rawValue: $0.text($1)!)! } }

    func named<T>(_ key: String, _ read: (Fields, String) -> T) -> [String: T] {
        let inner = object(key)
        return Dictionary(uniqueKeysWithValues: inner.values.keys.map { ($0, read(inner, $0)) })
    }
}
