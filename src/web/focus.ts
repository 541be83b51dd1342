/** Where the keyboard goes on from, in order of preference. */
const FALLBACKS = ["dialog[open]", ".tray", "main .actions .primary", "main", "h1"];

function takesFocus(element: Element | null | undefined): boolean {
  if (!(element instanceof HTMLElement)) return false;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus();
  return document.activeElement === element;
}

/** Most actions replace their own button, which would send a keyboard back to the top of the page. */
export function keepFocus(): void {
  let byKeys = false;
  /** The last control outside the dice tray, to come back to once the dice are in. */
  let opener: Element | undefined;
  addEventListener("keydown", () => (byKeys = true), true);
  addEventListener("pointerdown", () => (byKeys = false), true);
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches("button, a, input") && !target.closest(".tray")) opener = target;
  });
  const restore = (): void => {
    const { activeElement, body } = document;
    if (!byKeys || (activeElement !== body && !activeElement?.matches(":disabled"))) return;
    const [dialog, tray, ...others] = FALLBACKS.map((selector) => [...document.querySelectorAll(selector)].at(-1));
    [dialog, tray, opener, ...others].some(takesFocus);
  };
  new MutationObserver(restore).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
