// swift-tools-version:5.9
import PackageDescription

let package = Package(
    name: "EdgeUQ",
    platforms: [.iOS(.v15), .macOS(.v12)],
    products: [.library(name: "EdgeUQ", targets: ["EdgeUQ"])],
    targets: [
        .target(name: "CEdgeUQ"),
        .target(name: "EdgeUQ", dependencies: ["CEdgeUQ"]),
        .executableTarget(name: "Conformance", dependencies: ["EdgeUQ"]),
        .executableTarget(name: "Example", dependencies: ["EdgeUQ"]),
    ]
)
