// Holds the package to a model's vectors: swift run Conformance MODEL_FOLDER
import EdgeUQ
import Foundation

let wavHeader = 44

func read(_ name: String) throws -> Data {
    try Data(contentsOf: URL(fileURLWithPath: CommandLine.arguments[1]).appendingPathComponent(name))
}

func takeNumber(from text: inout Substring) -> Double {
    let digits = text.prefix { "+-.0123456789e".contains($0) }
    text = text.dropFirst(digits.count)
    return Double(digits) ?? .nan
}

/// The texts must be the same, but that a number after ":~" need only be near.
func agrees(_ json: String?, _ words: [String]) -> Bool {
    var (found, expected) = (Substring(json ?? ""), Substring(words.dropFirst().joined(separator: " ")))
    while let letter = expected.popFirst() {
        guard found.popFirst() == letter else { return false }
        guard letter == ":", expected.first == "~" else { continue }
        expected.removeFirst()
        let (number, wanted) = (takeNumber(from: &found), takeNumber(from: &expected))
        guard abs(number - wanted) <= Double(words[0])! * max(1, abs(wanted)) else { return false }
    }
    return found.isEmpty
}

var screener: Screener!
var name = ""
var notices: [String] = []
var verdicts: [Bool] = []
// The cases that start from made-up outputs are for the core's own program.
let cases = String(decoding: try read("vectors/cases.txt"), as: UTF8.self).components(separatedBy: "\ncase ")
let script = cases.filter { !$0.contains("\nwindow ") }.joined(separator: "\ncase ")
for line in script.split(whereSeparator: \.isNewline) {
    var words = line.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
    var right: Bool?
    switch words.removeFirst() {
    case "version": precondition(words == ["3"], "the vectors are of another version than this program")
    case "case":
        (name, notices) = (words[0], [])
        let rate = Int(words[1])!
        if screener?.sampleRate != rate { screener = try Screener(model: read("decision.bin"), sampleRate: rate) }
        try screener.reset()
    case "audio":
        let pcm = try read("vectors/\(words[0])").dropFirst(wavHeader)
        try screener.push(pcm16: pcm.withUnsafeBytes { Array($0.bindMemory(to: Int16.self)) })
    case "gap": try screener.gap(seconds: Double(words[0])!)
    case "outage": try screener.outage(seconds: Double(words[0])!)
    case "resume": try screener.resume(sampleRate: Int(words[0])!)
    case "monitor": try screener.monitor { notices.append($0.json) }
    case "site": try screener.keepSite(words.joined(separator: " "))
    case "notice": right = agrees(notices.isEmpty ? nil : notices.removeFirst(), words)
    case "finish": right = agrees(try screener.finish().json, words)
    case "examine": right = agrees(try screener.examine().json, words)
    case "summary": right = agrees(try screener.summary().json, words) && notices.isEmpty
    default: preconditionFailure("the vectors have a command that this program lacks: \(line)")
    }
    if let right { verdicts.append(right) }
    if right == false { print("wrong: \(name)") }
}
print("\(verdicts.filter { $0 }.count) of \(verdicts.count) agree")
exit(verdicts.isEmpty || verdicts.contains(false) ? 1 : 0)
