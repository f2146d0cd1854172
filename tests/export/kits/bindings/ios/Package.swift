// swift-tools-version:5.9
// An app that depends on the kit's package. The test adds the kit's Microphone.swift to Faults.
import PackageDescription

let kit: Target.Dependency = .product(name: "EdgeUQ", package: "ios")
let package = Package(
    name: "App",
    platforms: [.macOS(.v12)],
    dependencies: [.package(path: "../ios")],
    targets: [
        .target(name: "AVFoundation"),
        .executableTarget(name: "Tour", dependencies: [kit]),
        .executableTarget(name: "Faults", dependencies: [kit, "AVFoundation"]),
    ]
)
