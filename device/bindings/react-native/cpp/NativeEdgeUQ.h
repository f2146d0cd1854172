// The bridge as a Turbo Module, for Android and iOS alike. src/NativeEdgeUQ.ts is its spec.
#pragma once

#include <EdgeUQSpecJSI.h>

#include <memory>
#include <string>

namespace facebook::react {

class NativeEdgeUQ : public NativeEdgeUQCxxSpec<NativeEdgeUQ> {
 public:
  explicit NativeEdgeUQ(std::shared_ptr<CallInvoker> invoker) : NativeEdgeUQCxxSpec(std::move(invoker)) {}

  jsi::Object createBridge(jsi::Runtime &runtime);
  std::string callWithBytes(
      jsi::Runtime &runtime, jsi::Object bridge, std::string name, double value, jsi::ArrayBuffer data);
  std::string callWithText(jsi::Runtime &runtime, jsi::Object bridge, std::string name, double value, std::string data);
  void closeBridge(jsi::Runtime &runtime, jsi::Object bridge);
};

} // namespace facebook::react
