// An app that uses every call, and prints each answer's JSON and then its typed fields.
import EdgeUQ
import Foundation

let (lung, cough, sounds) = (CommandLine.arguments[1], CommandLine.arguments[2], CommandLine.arguments[3])
func read(_ path: String) -> Data { FileManager.default.contents(atPath: path)! }
func pcm(_ name: String) -> [Int16] {
    read("\(sounds)/\(name).wav").dropFirst(44).withUnsafeBytes { Array($0.bindMemory(to: Int16.self)) }
}

func flat(_ field: Any) -> [String] {
    if let list = field as? [Any] { return list.flatMap(flat) }
    if let named = field as? [String: Any] { return named.keys.sorted().flatMap { [$0] + flat(named[$0]!) } }
    if let e = field as? Event { return flat([e.startSeconds, e.endSeconds, e.label, e.confidence] as [Any]) }
    return ["\(field)"]
}

func show(_ fields: Any...) { print(flat(fields).joined(separator: "\t")) }

func fieldsOf(_ a: Answer) -> [Any] {
    let words: [Any] = [a.decision, a.label ?? "null", a.reason ?? "null", a.cause ?? "null", a.message, a.messageID, a.messageValues]
    let numbers = [a.judgedSeconds, a.confidence, a.aleatoric, a.epistemic, a.unfamiliarity, a.quality]
    return [words, a.takes, numbers, a.findings, a.probabilities, a.events]
}

func showAnswer(_ answer: Answer) { show(answer.json, fieldsOf(answer), answer.counts) }

func refused(_ call: () throws -> Any) {
    do { _ = try call() } catch { print((error as! EdgeUQError).description) }
}

let chest = try Screener(model: read("\(lung)/decision.bin"), sampleRate: 8000)
try chest.push(pcm("wheeze").map { Float($0) / 32768 })
showAnswer(try chest.finish())
try chest.keepSite("左 \"upper\" 🫁")
try chest.push(pcm16: Array(pcm("wheeze").prefix(12000)))
showAnswer(try chest.finish())
try chest.keepSite("right")
let found = try chest.examine()
let sites: [String: [Any]] = found.sites.mapValues { [$0.decision, $0.label ?? "null", $0.reason ?? "null"] }
show(found.json, found.decision, found.label ?? "null", found.message, found.messageID, found.messageValues, sites)

let room = try Screener(model: read("\(cough)/decision.bin"), sampleRate: 8000)
try room.push(pcm16: pcm("coughs"))
showAnswer(try room.finish())
try room.monitor { notice in
    switch notice.kind {
    case let .episode(id, event): show(notice.json, id, event)
    case let .state(state, reason, message, start): show(notice.json, state.rawValue, reason ?? "null", message, start)
    }
    _ = try! room.summary()
}
try room.push(pcm16: pcm("coughs"))
try room.outage(seconds: 30)
try room.resume(sampleRate: 8000)
try room.push(pcm16: pcm("coughs"))
_ = try room.finish()
let s = try room.summary()
let seconds = [s.listeningSeconds, s.cannotTellSeconds, s.notHearingSeconds, s.noisySeconds, s.lostSeconds]
show(s.json, fieldsOf(s.answer), s.state.rawValue, s.counts, s.perJudgedHour, s.judgedShare, seconds, s.gaps)

refused { try Screener(model: read("\(lung)/decision.bin"), sampleRate: 999) }
refused { try Screener(model: read("\(lung)/decision.bin").prefix(5000), sampleRate: 8000) }
refused { try chest.push([0, .nan]) }
refused { try chest.summary() }
