// With no Gradle project, Android's autolinking builds this as a pure C++ module.
module.exports = {
  dependency: {
    platforms: {
      android: {
        cxxModuleCMakeListsModuleName: "react_native_edgeuq",
        cxxModuleCMakeListsPath: "CMakeLists.txt",
        cxxModuleHeaderName: "NativeEdgeUQ",
      },
    },
  },
};
