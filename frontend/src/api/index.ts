export {
  api,
  AS_OPENED,
  download,
  fetchRaw,
  ifUnchanged,
  saveFile,
  type Schemas,
  unwrap,
  upload,
} from "./client";
export { ApiError } from "./problem";
