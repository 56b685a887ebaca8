import katex from "katex";
import "katex/dist/katex.min.css";

/**
 * Draws a formula into `target`. The Content-Security-Policy refuses `style` attributes, which KaTeX
 * writes, so they are carried under another name and applied through the style object.
 */
export function typeset(target: HTMLElement, tex: string, displayMode: boolean): void {
  const options = {
    displayMode,
    throwOnError: false,
    errorColor: "var(--warning)",
    strict: false,
    maxSize: 20,
  };
  const markup = katex.renderToString(tex, options).replaceAll(' style="', ' data-style="');
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  target.replaceChildren(...body.childNodes);
  for (const element of target.querySelectorAll<HTMLElement>("[data-style]")) {
    element.style.cssText = element.dataset.style ?? "";
  }
}
