import { Component, type ReactNode } from "react";
import { strings, useStrings } from "@/i18n";
import { Failed } from "@/ui";

const text = strings({
  en: { title: "This part of the page could not be shown" },
  fr: { title: "Cette partie de la page n’a pas pu s’afficher" },
});

/** Keeps a crash, or a script that an upgrade has replaced, from blanking the whole app. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  render() {
    return this.state.error ? <Crashed error={this.state.error} /> : this.props.children;
  }
}

function Crashed({ error }: { error: Error }) {
  return <Failed title={useStrings(text).title} error={error} onRetry={() => location.reload()} />;
}
