export { DomainsField } from "./DomainsField";
export { faultAt, faultsOf, unplaced } from "./faults";
export { PasswordField } from "./PasswordField";
export { SaveBar } from "./SaveBar";
export { Secret } from "./Secret";
export { type Edits, useEdits } from "./useEdits";
