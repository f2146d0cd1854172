// Screens a mono 16-bit WAV file: swift run Example decision.bin take.wav
import EdgeUQ
import Foundation

let files = try CommandLine.arguments.dropFirst().map { try Data(contentsOf: URL(fileURLWithPath: $0)) }
let rate = files[1].withUnsafeBytes { $0.load(fromByteOffset: 24, as: UInt32.self) }
let screener = try Screener(model: files[0], sampleRate: Int(rate))
try screener.push(pcm16: files[1].dropFirst(44).withUnsafeBytes { Array($0.bindMemory(to: Int16.self)) })
let answer = try screener.finish()
print("\(answer.decision): \(answer.message)")
