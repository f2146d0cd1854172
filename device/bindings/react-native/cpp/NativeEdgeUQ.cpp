#include "NativeEdgeUQ.h"

#include "edgeuq_bridge.h"

namespace facebook::react {
namespace {

// It hangs on a JavaScript object, so the garbage collector frees a screener that was never closed.
struct Held : jsi::NativeState {
  std::unique_ptr<edgeuq_bridge, void (*)(edgeuq_bridge *)> bridge{edgeuq_bridge_create(), edgeuq_bridge_destroy};
};

Held &heldBy(jsi::Runtime &runtime, const jsi::Object &bridge) {
  if (!bridge.hasNativeState<Held>(runtime)) throw jsi::JSError(runtime, "this is not a bridge of edgeuq's");
  return *bridge.getNativeState<Held>(runtime);
}

} // namespace

jsi::Object NativeEdgeUQ::createBridge(jsi::Runtime &runtime) {
  jsi::Object bridge(runtime);
  bridge.setNativeState(runtime, std::make_shared<Held>());
  return bridge;
}

std::string NativeEdgeUQ::callWithBytes(
    jsi::Runtime &runtime, jsi::Object bridge, std::string name, double value, jsi::ArrayBuffer data) {
  edgeuq_bridge *held = heldBy(runtime, bridge).bridge.get();
  return edgeuq_bridge_call(held, name.c_str(), value, data.data(runtime), data.size(runtime));
}

std::string NativeEdgeUQ::callWithText(
    jsi::Runtime &runtime, jsi::Object bridge, std::string name, double value, std::string data) {
  return edgeuq_bridge_call(heldBy(runtime, bridge).bridge.get(), name.c_str(), value, data.data(), data.size());
}

void NativeEdgeUQ::closeBridge(jsi::Runtime &runtime, jsi::Object bridge) {
  heldBy(runtime, bridge).bridge.reset();
}

} // namespace facebook::react
