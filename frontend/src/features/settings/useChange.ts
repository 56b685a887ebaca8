import { useMutation, useQueryClient } from "@tanstack/react-query";

/**
 * A change of settings. One bears on many others, and on what the composer offers, so whatever is on screen
 * is read again before it counts as done.
 */
export function useChange<Given = void, Result = unknown>(mutationFn: (given: Given) => Promise<Result>) {
  const client = useQueryClient();
  return useMutation({
    mutationFn,
    onSuccess: () => client.invalidateQueries({ predicate: ({ meta }) => !meta?.outsideSettings }),
  });
}
