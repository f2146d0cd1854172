// Holds the Swift wrapper to the vectors: Conformance KIT_FOLDER
import EdgeUQ
import Foundation

let wavHeader = 44

func read(_ name: String) throws -> Data {
    try Data(contentsOf: URL(fileURLWithPath: CommandLine.arguments[1]).appendingPathComponent(name))
}

func agrees(_ a: Answer, _ words: [String]) -> Bool {
    let times: Double = a.events.reduce(0) { $0 + $1.startSeconds + $1.endSeconds }
    var found: [Double] = a.findings.map { $0.chance }
    found += [a.judgedSeconds, a.confidence, a.unfamiliarity, a.aleatoric, a.epistemic, a.quality]
    found += [Double(a.events.count), times] + a.probabilities.map { $0.chance }
    let tolerance = Double(words[3])!
    let near = zip(words[4...], found).allSatisfy { word, value in
        let expected = Double(word)!
        return expected.isNaN ? value.isNaN : abs(value - expected) <= tolerance * max(1, abs(expected))
    }
    let label = a.probabilities.firstIndex { $0.name == a.label } ?? -1
    return near && [a.decision.rawValue, String(label), a.reason ?? "-"] == Array(words[..<3])
}

let outputs = try read("vectors/outputs.f32").withUnsafeBytes { Array($0.bindMemory(to: Float.self)) }
var screener: Screener!
var name = ""
var verdicts: [Bool] = []
for line in String(decoding: try read("vectors/cases.txt"), as: UTF8.self).split(whereSeparator: \.isNewline) {
    var words = line.split(separator: " ").map(String.init)
    switch words.removeFirst() {
    case "case":
        name = words[0]
        let rate = Int(words[1])!
        if screener?.sampleRate != rate {
            screener = try Screener(graph: read("model.onnx"), settings: read("decision.bin"), sampleRate: rate)
        }
        try screener.reset()
    case "audio":
        let pcm = try read("vectors/\(words[0])").dropFirst(wavHeader)
        try screener.push(pcm.withUnsafeBytes { $0.bindMemory(to: Int16.self).map { Float($0) / 32768 } })
    case "gap":
        try screener.gap(seconds: Double(words[0])!)
    case "window":
        let n = words.map { Double($0)! }
        let values = Array(outputs[Int(n[3])..<Int(n[3] + n[4])])
        try screener.push(outputs: values, firstFrame: Int32(n[0]), clipped: n[1], silent: n[2])
    case "expect":
        verdicts.append(agrees(try screener.finish(), words))
        if verdicts.last == false { print("wrong: \(name)") }
    default:
        precondition(words == ["1"], "the vectors are newer than this program")
    }
}
print("\(verdicts.filter { $0 }.count) of \(verdicts.count) agree")
exit(verdicts.isEmpty || verdicts.contains(false) ? 1 : 0)
