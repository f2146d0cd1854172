// Does what an app's build would with the installed package: autolinking, codegen and bundling.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";

import { buildSync } from "esbuild";

const require = createRequire(import.meta.url);
const root = dirname(require.resolve("react-native-edgeuq/package.json"));
const { codegenConfig } = require(join(root, "package.json"));
const { android } = require(join(root, "react-native.config.js")).dependency.platforms;
const linked = require("@react-native-community/cli-config-android").dependencyConfig(root, android);
if (!linked.isPureCxxDependency) throw new Error("autolinking would look for a Gradle project");
const settings = {
  MODULE_FOLDER: dirname(linked.cxxModuleCMakeListsPath),
  MODULE_TARGET: linked.cxxModuleCMakeListsModuleName,
  MODULE_CLASS: linked.cxxModuleHeaderName,
  LIBRARY_NAME: linked.libraryName,
};
writeFileSync("linked.cmake", Object.entries(settings).map(([key, value]) => `set(${key} "${value}")\n`).join(""));

const { combineSchemasInFileList } = require("@react-native/codegen/lib/cli/combine/combine-js-to-schema.js");
const schema = combineSchemasInFileList([join(root, codegenConfig.jsSrcsDir)], "android");
require("@react-native/codegen/lib/generators/RNCodegen.js").generate(
  { libraryName: codegenConfig.name, schema, outputDirectory: "generated", packageName: "edgeuq" },
  { generators: ["modulesCxx", "modulesAndroid", "modulesIOS"] },
);

// The web package's programs run unchanged, as scripts that may await at the top.
const host = resolve("host.js");
buildSync({
  entryPoints: ["conformance.mjs", "tour.mts"],
  outdir: "bundles",
  bundle: true,
  format: "esm",
  inject: [host],
  alias: { "react-native": host, "node:fs": host, "edgeuq-kit": "react-native-edgeuq" },
  banner: { js: "(async () => {" },
  footer: { js: "})().then(() => exit(exitCode), (error) => (print(`${error}`), exit(1)));" },
});
