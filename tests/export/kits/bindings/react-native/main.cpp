// Runs a script on React Native's own JSI and JavaScriptCore runtime, with the package's Turbo Module
// made as autolinking makes it: host SCRIPT ARGUMENTS...
#include <JSCRuntime.h>

#include <cstring>
#include <fstream>
#include <iostream>

#include MODULE_HEADER

using namespace facebook;

static std::string contentOf(const std::string &path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

int main(int count, char **arguments) {
  auto runtime = jsc::makeJSCRuntime();
  jsi::Runtime &rt = *runtime;
  auto define = [&](const char *name, std::function<jsi::Value(const jsi::Value &)> body) {
    auto call = [body](jsi::Runtime &, const jsi::Value &, const jsi::Value *values, size_t) { return body(*values); };
    rt.global().setProperty(rt, name, jsi::Function::createFromHostFunction(rt, jsi::PropNameID::forAscii(rt, name), 1, call));
  };
  int status = 2; // It stays so if the script never ends.
  define("exit", [&](auto &code) { return status = static_cast<int>(code.asNumber()); });
  define("print", [&](auto &line) { return !!(std::cout << line.asString(rt).utf8(rt) << "\n"); });
  define("textOf", [&](auto &bytes) {
    jsi::ArrayBuffer buffer = bytes.asObject(rt).getArrayBuffer(rt);
    return jsi::String::createFromUtf8(rt, buffer.data(rt), buffer.size(rt));
  });
  define("readFile", [&](auto &path) {
    std::string content = contentOf(path.asString(rt).utf8(rt));
    jsi::Value buffer = rt.global().getPropertyAsFunction(rt, "ArrayBuffer").callAsConstructor(rt, double(content.size()));
    std::memcpy(buffer.asObject(rt).getArrayBuffer(rt).data(rt), content.data(), content.size());
    return buffer;
  });

  jsi::Array argv(rt, count);
  for (int i = 0; i < count; i++) argv.setValueAtIndex(rt, i, jsi::String::createFromUtf8(rt, arguments[i]));
  rt.global().setProperty(rt, "argv", argv);
  jsi::Object modules(rt);
  auto module = std::make_shared<react::MODULE_CLASS>(nullptr);
  modules.setProperty(rt, std::string(react::MODULE_CLASS::kModuleName).c_str(), jsi::Object::createFromHostObject(rt, module));
  rt.global().setProperty(rt, "turboModules", modules);
  rt.evaluateJavaScript(std::make_shared<jsi::StringBuffer>(contentOf(arguments[1])), arguments[1]);
  return status;
}
