import js from "@eslint/js";

export default [
    js.configs.recommended,
    {
        rules: {
            "no-undef": "off", // tsc checks this, and knows each environment's globals
            "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            "max-lines-per-function": ["error", 80],
            eqeqeq: "error",
        },
    },
];
