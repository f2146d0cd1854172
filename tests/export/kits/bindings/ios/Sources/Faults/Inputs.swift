// Chooses inputs, cancels a take and listens in the background on a made-up phone.
import AVFoundation
@testable import EdgeUQ

func tryInputs(_ chest: Screener, _ room: Screener) async throws {
    let session = AVAudioSession.sharedInstance()
    let usb = AVAudioSessionPortDescription(uid: "usb", portType: .usbAudio)
    func take(_ input: String? = nil, _ fault: String = "", seconds: Int = 20) async -> String {
        Phone.plan = [(seconds, fault)]
        do {
            let answer = try await Microphone(input: input).recordTake(chest)
            return "\(answer.label ?? "null") \(answer.takes)"
        } catch {
            return (error as? EdgeUQError).map { "\($0.fault!)" } ?? "cancelled"
        }
    }
    func run(_ name: String, _ plugged: [AVAudioSessionPortDescription], _ outcomes: () async throws -> [Any]) async throws {
        try chest.reset()
        (Phone.sound, Phone.rate, Phone.whenPlanEnds, Phone.plugged) = (floats("wheeze"), 8000, {}, plugged)
        print("\(name):", try await outcomes().map { "\($0)" }.joined(separator: " "))
        precondition(Phone.open == 0 && session.category == .playback && session.preferredInput == nil, name)
    }

    try await run("chosen", [usb]) {
        let failures = [await take("usb", "unplugged", seconds: 3), await take("usb")]
        Phone.plugged = [usb]
        return failures + [await take("usb")]
    }
    try await run("unchosen", [usb]) {
        let first = await take()
        Phone.plugged = []
        // A restart does not forget that the takes came through a stethoscope.
        let saved = try chest.save()
        try chest.reset()
        try chest.restore(saved)
        let second = await take()
        try chest.reset()
        return [first, second, await take()]
    }
    try await run("bluetooth", [AVAudioSessionPortDescription(uid: "headset", portType: .bluetoothHFP)]) {
        [await take(try Microphone.inputs().first { $0.portType == .bluetoothHFP }!.uid)]
    }
    try await run("cancelled", []) {
        Phone.whenPlanEnds = { withUnsafeCurrentTask { $0!.cancel() } }
        let first = await Task.detached { await take(seconds: 3) }.value
        Phone.whenPlanEnds = {}
        return [first, await take()]
    }
    try await run("breathing", []) {
        Phone.plan = [(40, "")]
        let answer = try await Microphone().recordTake(chest, seconds: chest.breathingSeconds)
        return [answer.judgedSeconds > 2 * chest.takeSeconds]
    }
    try await run("sound check", []) {
        (Phone.sound, Phone.plan) = (floats("coughs"), [(40, "")])
        let check = try await Microphone().recordSoundCheck(room)
        return [check.coughDb != nil, try room.finish().takes]
    }
    try await run("dead channel", []) { [await take(nil, "dead channel")] }
    try await run("no input format", []) { [await take(nil, "no input")] }
    try await run("alarm at night", []) {
        (Phone.sound, Phone.plan) = (floats("coughs"), [(10, "alarm"), (10, "")])
        Phone.whenPlanEnds = { withUnsafeCurrentTask { $0!.cancel() } }
        try room.monitor()
        let listening = Task.detached { try await Microphone().listen(room) }
        DispatchQueue.global().asyncAfter(deadline: .now() + 60) { listening.cancel() }
        try await listening.value
        _ = try room.finish()
        return [try room.summary().state, try room.summary().listeningSeconds > 19]
    }
}
