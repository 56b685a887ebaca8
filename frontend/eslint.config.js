import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const NEVER_HTML = "Text from users, documents and models is never HTML: render it as React nodes.";

export default defineConfig(
  { ignores: ["src/api/schema.d.ts"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    plugins: { "react-hooks": reactHooks },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-console": "error",
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: NEVER_HTML },
        { selector: "MemberExpression[property.name=/^(inner|outer)HTML$/]", message: NEVER_HTML },
      ],
    },
  },
);
