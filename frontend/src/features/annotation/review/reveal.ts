/** A ref that scrolls its element's own pane to it, and leaves the conversation where it is. */
export function reveal(element: HTMLElement | null): void {
  const pane = element?.offsetParent;
  if (!element || !pane) return;
  const top = element.offsetTop - pane.scrollTop;
  if (top < 0 || top + element.offsetHeight > pane.clientHeight) {
    pane.scrollTo({ top: element.offsetTop - pane.clientHeight / 4 });
  }
}
