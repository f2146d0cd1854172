// As much of AVFoundation as Microphone.swift uses, written from its reference.
@_exported import Foundation

/// Each engine that starts gives `seconds` of the sound at once, and then has the next fault.
public enum Phone {
    public static var sound: [Float] = []
    public static var plan: [(seconds: Int, fault: String)] = []
    public static var (route, rate, open) = (0, 8000.0, 0)
    public static var whenPlanEnds = {}
    static var fault: String { plan.first?.fault ?? "" }
}

extension Notification.Name {
    public static let AVAudioEngineConfigurationChange = Notification.Name("configuration")
}

public final class AVAudioSession {
    public enum Category { case record }
    public enum Mode { case measurement }
    public enum SetActiveOptions { case none, notifyOthersOnDeactivation }
    public struct Port { public let uid: String }
    public struct Route { public let inputs: [Port] }

    public static let routeChangeNotification = Notification.Name("route")
    public static let interruptionNotification = Notification.Name("interruption")
    public static let mediaServicesWereResetNotification = Notification.Name("reset")
    public static func sharedInstance() -> AVAudioSession { AVAudioSession() }

    public var sampleRate: Double { Phone.rate }
    public var currentRoute: Route { Route(inputs: [Port(uid: "\(Phone.route)")]) }
    public func setCategory(_ category: Category, mode: Mode) throws {}
    public func requestRecordPermission(_ response: @escaping (Bool) -> Void) { response(Phone.fault != "denied") }

    public func setActive(_ active: Bool, options: SetActiveOptions = .none) throws {
        Phone.open += active ? 1 : -1
    }
}

public struct AVAudioFormat {
    public let sampleRate: Double
    public let channelCount: UInt32
}

public struct AVAudioPCMBuffer {
    public let floatChannelData: UnsafePointer<UnsafeMutablePointer<Float>>?
    public let frameLength: UInt32
}

public final class AVAudioInputNode {
    var tap: ((AVAudioPCMBuffer, Double) -> Void)?

    public func outputFormat(forBus bus: Int) -> AVAudioFormat { AVAudioFormat(sampleRate: Phone.rate, channelCount: 1) }
    public func removeTap(onBus bus: Int) { tap = nil }

    public func installTap(
        onBus bus: Int, bufferSize: UInt32, format: AVAudioFormat?, block: @escaping (AVAudioPCMBuffer, Double) -> Void
    ) { tap = block }
}

public final class AVAudioEngine: NSObject {
    public let inputNode = AVAudioInputNode()

    public func stop() {}

    public func start() throws {
        let (seconds, fault) = Phone.plan.removeFirst()
        if fault == "busy" { throw CocoaError(.featureUnsupported) }
        let (count, repeats) = (Int(Phone.rate), Int(Phone.rate) / 8000)
        for second in 0..<seconds {
            var chunk = (0..<count).map { fault == "zeros" ? 0 : Phone.sound[(second * count + $0) / repeats % Phone.sound.count] }
            chunk.withUnsafeMutableBufferPointer {
                withUnsafePointer(to: $0.baseAddress!) {
                    inputNode.tap?(AVAudioPCMBuffer(floatChannelData: $0, frameLength: UInt32(count)), 0)
                }
            }
        }
        let centre = NotificationCenter.default
        switch fault {
        case "silenced": centre.post(name: AVAudioSession.interruptionNotification, object: nil)
        case "dead": centre.post(name: AVAudioSession.mediaServicesWereResetNotification, object: nil)
        case "route":
            Phone.route += 1
            centre.post(name: AVAudioSession.routeChangeNotification, object: nil)
        case "rate":
            Phone.rate = 16000
            centre.post(name: .AVAudioEngineConfigurationChange, object: self)
        default: centre.post(name: AVAudioSession.routeChangeNotification, object: nil)
        }
        if Phone.plan.isEmpty { Phone.whenPlanEnds() }
    }
}
