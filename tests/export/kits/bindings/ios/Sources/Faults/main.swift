// Records through each fault of a made-up phone, and prints what became of the take and the monitor.
import AVFoundation
@testable import EdgeUQ

let (lung, cough) = (CommandLine.arguments[1], CommandLine.arguments[2])
func read(_ path: String) -> Data { FileManager.default.contents(atPath: path)! }
func floats(_ name: String) -> [Float] {
    read("\(CommandLine.arguments[3])/\(name).wav").dropFirst(44).withUnsafeBytes { $0.bindMemory(to: Int16.self).map { Float($0) / 32768 } }
}

func faultOf(_ call: () async throws -> Any) async -> String {
    do { _ = try await call() } catch { return "\((error as! EdgeUQError).fault!)" }
    return "null"
}

if CommandLine.arguments.last == "inputs" {
    let (chest, room) = (read("\(lung)/decision.bin"), read("\(cough)/decision.bin"))
    try await tryInputs(Screener(model: chest, sampleRate: 8000), Screener(model: room, sampleRate: 8000))
    exit(0)
}

let microphone = Microphone()
for fault in ["denied", "busy", "silenced", "zeros", "dead", "stalled", "route", "rate"] {
    (Phone.sound, Phone.rate, Phone.whenPlanEnds) = (floats("wheeze"), 8000, {})
    let chest = try Screener(model: read("\(lung)/decision.bin"), sampleRate: microphone.sampleRate)
    _ = try chest.finish()
    var faults: Set<String> = []
    for _ in 0..<3 {
        Phone.plan = [(fault == "zeros" ? 20 : 4, fault)]
        faults.insert(await faultOf { try await microphone.recordTake(chest) })
    }
    Phone.plan = [(20, "")]
    let answer = try await microphone.recordTake(chest)
    print("take", fault, faults.joined(), answer.takes, answer.label ?? "null", Phone.open)

    (Phone.sound, Phone.rate, Phone.plan) = (floats("coughs"), 8000, [(10, fault), (20, "")])
    let room = try Screener(model: read("\(cough)/decision.bin"), sampleRate: 8000)
    var deaf = false
    try room.monitor { if case .state(.notHearing, _, _, _) = $0.kind { deaf = true } }
    // What the last engine gave is still heard after the task is cancelled.
    Phone.whenPlanEnds = { withUnsafeCurrentTask { $0!.cancel() } }
    let thrown = await Task.detached { await faultOf { try await microphone.listen(room) } }.value
    _ = try room.finish()
    let summary = try room.summary()
    print("monitor", fault, thrown, deaf, summary.state, summary.gaps, Phone.open)
}
