/** Whether this is `mitraille.html`, which has no server behind it. `scripts/one-file.mjs` leaves the mark. */
export const isOneFile = document.documentElement.hasAttribute("data-one-file");
