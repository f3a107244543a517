// Paths are from the root of the project, where `./dev lint` runs ESLint.
import js from "@eslint/js";
import globals from "globals";

const tiledGlobals = ["tiled", "Qt", "Process", "File", "FileInfo", "TextFile", "console"];

export default [
    { ignores: ["build/", "bindings/javascript/src/generated/"] },
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
    {
        // The page has these one after another, in one script.
        files: ["apps/web/page/*.js"],
        languageOptions: { sourceType: "script", globals: globals.browser },
    },
    { files: ["bindings/javascript/**/*.js"], languageOptions: { globals: globals.browser } },
    {
        files: ["apps/web/worker/*.js"],
        languageOptions: { sourceType: "script", globals: globals.serviceworker },
    },
    {
        files: ["tests/web/*.mjs", "tests/bindings/*.mjs", "bench/**/*.mjs"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
    {
        // For the engine in Tiled.
        files: ["tiled/*.js", "tests/apps/*.js"],
        languageOptions: {
            sourceType: "script",
            ecmaVersion: 2017,
            globals: Object.fromEntries(tiledGlobals.map((name) => [name, "readonly"])),
        },
    },
];
