import { remembered } from "@/lib/remembered";

/** The address that this browser asked access for. The server cannot say, or it would tell which exist. */
export const requested = remembered("access.requested", "");
