import { useMutation } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import { api, unwrap } from "@/api";
import { strings, useStrings } from "@/i18n";
import { Button, MenuItem, toastError } from "@/ui";

const text = strings({ en: { signOut: "Sign out" }, fr: { signOut: "Se déconnecter" } });

/** Loads the app afresh, so that whoever sits down next finds no question or draft in this tab. */
export function leave(): void {
  try {
    sessionStorage.clear();
  } catch {
    // Storage is denied, so it holds nothing.
  }
  location.assign("/sign-in");
}

function useSignOut() {
  return useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/auth/sign-out")),
    onSuccess: leave,
    onError: toastError,
  });
}

export function SignOutItem() {
  const signOut = useSignOut();
  return (
    <MenuItem icon={LogOut} onClick={() => signOut.mutate()}>
      {useStrings(text).signOut}
    </MenuItem>
  );
}

export function SignOutButton() {
  const signOut = useSignOut();
  return (
    <Button variant="ghost" icon={LogOut} busy={signOut.isPending} onClick={() => signOut.mutate()}>
      {useStrings(text).signOut}
    </Button>
  );
}
