/** Without the spaces and dashes that the formatter adds to line a table up. */
export const unpadded = (page) => page.replace(/ +\|/g, " |").replace(/-{4,}/g, "---");
