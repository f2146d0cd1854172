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

func maybe<T>(_ field: T?) -> Any {
    if let field { return field }
    return "null"
}

func fieldsOf(_ a: Answer) -> [Any] {
    let words: [Any] = [a.decision, a.label ?? "null", a.reason ?? "null", a.cause ?? "null", a.message, a.messageID, a.messageValues]
    let numbers = [a.judgedSeconds, a.confidence, a.aleatoric, a.epistemic, a.unfamiliarity, a.quality]
    let more: [Any] = [maybe(a.breathsPerMinute), maybe(a.fastBreathing), maybe(a.source), maybe(a.microphoneMoved)]
    return [words, a.takes, numbers, a.findings, a.probabilities, a.verdicts, more, a.validated, a.events]
}

func showAnswer(_ answer: Answer) { show(answer.json, fieldsOf(answer), answer.counts) }

func showExamination(_ e: Examination) {
    let sites: [String: [Any]] = e.sites.mapValues {
        [$0.decision, maybe($0.label), maybe($0.reason), $0.verdicts, maybe($0.breathsPerMinute)]
    }
    let words: [Any] = [e.decision, maybe(e.label), e.message, e.messageID, e.messageValues]
    show(e.json, words, e.verdicts, maybe(e.breathsPerMinute), maybe(e.fastBreathing), sites)
}

func showRecord(_ r: DiaryRecord) {
    let seconds = [r.listeningSeconds, r.cannotTellSeconds, r.notHearingSeconds, r.noisySeconds]
    show("[\(r.json)]", r.type, r.time, maybe(r.label), maybe(r.count), seconds, maybe(r.cause), maybe(r.breathsPerMinute))
}

func opened(_ folder: String) throws -> Screener { try Screener(model: read("\(folder)/decision.bin"), sampleRate: 8000) }

func refused(_ call: () throws -> Any) {
    do { _ = try call() } catch { print((error as! EdgeUQError).description) }
}

let (chest, chestAgain) = try (opened(lung), opened(lung))
let (first, room, roomAgain) = try (opened(cough), opened(cough), opened(cough))
show("null", chest.takeSeconds, maybe(chest.breathingSeconds), maybe(room.breathingSeconds))

try chest.setAge(years: 3)
try chest.push(pcm("wheeze").map { Float($0) / 32768 })
showAnswer(try chest.finish())
try chest.keepSite("左 \"upper\" 🫁")
try chest.push(pcm16: Array(pcm("wheeze").prefix(12000)))
showAnswer(try chest.finish())
try chestAgain.restore(chest.save())
for screener in [chest, chestAgain] {
    _ = try screener.finish()
    showAnswer(try screener.finish())
    try screener.keepSite("right")
    showExamination(try screener.examine())
}

try first.push(pcm16: pcm("coughs") + pcm("coughs"))
let check = try first.soundCheck()
show(check.json, maybe(check.coughDb), check.message)
try room.setSoundCheck(coughDb: check.coughDb)
try room.push(pcm16: pcm("coughs"))
showAnswer(try room.finish())

let tell: (Notice) -> Void = { notice in
    switch notice.kind {
    case let .episode(id, event): show(notice.json, id, event)
    case let .state(state, reason, message, start): show(notice.json, state.rawValue, reason ?? "null", message, start)
    }
    _ = try! room.summary()
}
room.diary = showRecord
try room.monitor(tell)
try room.setClock(Date(timeIntervalSince1970: 1_700_000_000.25))
try room.push(pcm16: pcm("coughs"))
try room.outage(seconds: 30)
roomAgain.diary = showRecord
try roomAgain.restore(room.save(), tell)
try roomAgain.setClock(Date(timeIntervalSince1970: 1_700_000_120.25))
try roomAgain.resume(sampleRate: 8000)
try roomAgain.push(pcm16: pcm("coughs"))
_ = try roomAgain.finish()
let s = try roomAgain.summary()
let seconds = [s.listeningSeconds, s.cannotTellSeconds, s.notHearingSeconds, s.noisySeconds, s.lostSeconds]
show(s.json, fieldsOf(s.answer), s.state.rawValue, s.counts, s.perJudgedHour, s.judgedShare, seconds, s.gaps)

refused { try Screener(model: read("\(lung)/decision.bin"), sampleRate: 999) }
refused { try Screener(model: read("\(lung)/decision.bin").prefix(5000), sampleRate: 8000) }
refused { try chest.push([0, .nan]) }
refused { try chest.summary() }
refused { try chest.restore(String(chest.save().dropFirst(2))) }
refused { try chest.restore(room.save()) }
