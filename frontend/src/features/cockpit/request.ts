/** A recorded request, as its messages (a search has none) and all the rest. */
export function requestParts(request: unknown) {
  const { messages, ...rest } = (request ?? {}) as { messages?: { role: string; content: unknown }[] };
  return {
    messages: (messages ?? []).map((message) => ({
      role: message.role,
      content:
        message.content && typeof message.content === "string"
          ? message.content
          : JSON.stringify(message, null, 2),
    })),
    parameters: JSON.stringify(rest, null, 2),
  };
}
