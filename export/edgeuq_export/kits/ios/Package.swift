// swift-tools-version:5.9
import PackageDescription

// The app links onnxruntime, and puts its headers where edgeuq.c finds them: see README.md.
let package = Package(
    name: "EdgeUQ",
    platforms: [.iOS(.v15), .macOS(.v12)],
    products: [.library(name: "EdgeUQ", targets: ["EdgeUQ"])],
    targets: [
        .target(name: "CEdgeUQ"),
        .target(name: "EdgeUQ", dependencies: ["CEdgeUQ"]),
        .executableTarget(name: "Conformance", dependencies: ["EdgeUQ"]),
    ]
)
