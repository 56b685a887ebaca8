export { api, download, fetchRaw, saveFile, type Schemas, unwrap, upload } from "./client";
export { ApiError } from "./problem";
