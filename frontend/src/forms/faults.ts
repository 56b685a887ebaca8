import { ApiError } from "@/api";

type Failure = Error | null | undefined;

export function faultsOf(error: Failure) {
  return error instanceof ApiError ? error.fields : [];
}

function within(path: string, field: string): boolean {
  return path === field || path.startsWith(`${field}.`);
}

/** What the server said against `field`, or against something inside it. */
export function faultAt(error: Failure, field: string): string | undefined {
  return faultsOf(error).find((fault) => within(fault.field, field))?.message;
}

/** The error, unless all of it is already shown under these fields. */
export function unplaced(error: Failure, ...fields: string[]): Failure {
  const faults = faultsOf(error);
  const placed = faults.every((fault) => fields.some((field) => within(fault.field, field)));
  return faults.length > 0 && placed ? null : error;
}
