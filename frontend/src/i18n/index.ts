export { type Formats, formats, moneyDigits, useFormat } from "./format";
export {
  type Bilingual,
  count,
  type Language,
  language,
  LANGUAGES,
  strings,
  useLanguage,
  useMessage,
  useStrings,
} from "./strings";
export { terms } from "./terms";
export { common, labelOf, vocabulary } from "./vocabulary";
