// As much of AVFoundation as Microphone.swift uses, written from its reference.
@_exported import Foundation

/// Each engine that starts gives `seconds` of the sound at once, and then has the next fault.
public enum Phone {
    public static var sound: [Float] = []
    public static var plan: [(seconds: Int, fault: String)] = []
    public static var (route, rate, open) = (0, 8000.0, 0)
    public static var whenPlanEnds = {}
    public static var plugged: [AVAudioSessionPortDescription] = []
    static var (inBackground, suspended) = (false, false)
    static var fault: String { plan.first?.fault ?? "" }
}

extension Notification.Name {
    public static let AVAudioEngineConfigurationChange = Notification.Name("configuration")
}

public let AVAudioSessionInterruptionTypeKey = "type"

public struct AVAudioSessionPortDescription: Equatable {
    public let uid: String
    public let portType: AVAudioSession.Port

    public init(uid: String, portType: AVAudioSession.Port) { (self.uid, self.portType) = (uid, portType) }
}

public final class AVAudioSession {
    public enum Category { case playback, playAndRecord }
    public enum Mode { case `default`, measurement }
    public enum SetActiveOptions { case none, notifyOthersOnDeactivation }
    public enum Port { case builtInMic, usbAudio, bluetoothHFP }
    public enum InterruptionType: UInt { case ended, began }
    public struct Route { public let inputs: [AVAudioSessionPortDescription] }

    public struct CategoryOptions: OptionSet {
        public let rawValue: Int
        public init(rawValue: Int) { self.rawValue = rawValue }
        public static let (mixWithOthers, allowBluetooth) = (Self(rawValue: 1), Self(rawValue: 4))
        public static let defaultToSpeaker = Self(rawValue: 8)
    }

    public static let routeChangeNotification = Notification.Name("route")
    public static let interruptionNotification = Notification.Name("interruption")
    public static let mediaServicesWereResetNotification = Notification.Name("reset")
    private static let shared = AVAudioSession()
    public static func sharedInstance() -> AVAudioSession { shared }

    public private(set) var (category, mode, categoryOptions) = (Category.playback, Mode.default, CategoryOptions())
    public private(set) var preferredInput: AVAudioSessionPortDescription?
    public var sampleRate: Double { Phone.rate }
    public var currentRoute: Route { Route(inputs: [availableInputs!.first { $0 == preferredInput } ?? availableInputs![0]]) }

    public var availableInputs: [AVAudioSessionPortDescription]? {
        Phone.plugged.filter { $0.portType != .bluetoothHFP || categoryOptions.contains(.allowBluetooth) }
            + [AVAudioSessionPortDescription(uid: "\(Phone.route)", portType: .builtInMic)]
    }

    public func setPreferredInput(_ port: AVAudioSessionPortDescription?) throws { preferredInput = port }
    public func requestRecordPermission(_ response: @escaping (Bool) -> Void) { response(Phone.fault != "denied") }

    public func setCategory(_ category: Category, mode: Mode, options: CategoryOptions) throws {
        (self.category, self.mode, categoryOptions) = (category, mode, options)
    }

    /// In the background only a session that mixes can start, and an app that gives its own up is suspended.
    public func setActive(_ active: Bool, options: SetActiveOptions = .none) throws {
        if active, Phone.inBackground, Phone.suspended || !categoryOptions.contains(.mixWithOthers) {
            throw CocoaError(.featureUnsupported)
        }
        (Phone.open, Phone.suspended) = (active ? 1 : 0, !active)
    }
}

public struct AVAudioFormat {
    public let sampleRate: Double
    public let channelCount: UInt32
}

public struct AVAudioPCMBuffer {
    public let floatChannelData: UnsafePointer<UnsafeMutablePointer<Float>>?
    public let frameLength: UInt32
    public let format: AVAudioFormat
}

public final class AVAudioInputNode {
    var tap: ((AVAudioPCMBuffer, Double) -> Void)?

    public func outputFormat(forBus bus: Int) -> AVAudioFormat { AVAudioFormat(sampleRate: Phone.rate, channelCount: 1) }
    public func inputFormat(forBus bus: Int) -> AVAudioFormat {
        Phone.fault == "no input" ? AVAudioFormat(sampleRate: 0, channelCount: 0) : outputFormat(forBus: bus)
    }

    public func removeTap(onBus bus: Int) { tap = nil }

    public func installTap(
        onBus bus: Int, bufferSize: UInt32, format: AVAudioFormat?, block: @escaping (AVAudioPCMBuffer, Double) -> Void
    ) {
        precondition(inputFormat(forBus: bus).sampleRate > 0, "iOS would throw an exception that Swift cannot catch")
        tap = block
    }
}

public final class AVAudioEngine: NSObject {
    public let inputNode = AVAudioInputNode()

    public func stop() {}

    public func start() throws {
        let (seconds, fault) = Phone.plan.removeFirst()
        if fault == "busy" { throw CocoaError(.featureUnsupported) }
        let (count, repeats) = (Int(Phone.rate), Int(Phone.rate) / 8000)
        for second in 0..<seconds {
            let chunk = (0..<count).map { fault == "zeros" ? 0 : Phone.sound[(second * count + $0) / repeats % Phone.sound.count] }
            var samples = (fault == "dead channel" ? chunk.map { _ in Float(0) } : []) + chunk
            let format = AVAudioFormat(sampleRate: Phone.rate, channelCount: UInt32(samples.count / count))
            samples.withUnsafeMutableBufferPointer { all in
                [all.baseAddress!, all.baseAddress! + count].withUnsafeBufferPointer {
                    inputNode.tap?(AVAudioPCMBuffer(floatChannelData: $0.baseAddress, frameLength: UInt32(count), format: format), 0)
                }
            }
        }
        let centre = NotificationCenter.default
        switch fault {
        case "silenced": centre.post(name: AVAudioSession.interruptionNotification, object: nil)
        case "alarm":
            Phone.inBackground = true
            centre.post(name: AVAudioSession.interruptionNotification, object: nil)
        case "unplugged":
            Phone.plugged = []
            centre.post(name: AVAudioSession.routeChangeNotification, object: nil)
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
