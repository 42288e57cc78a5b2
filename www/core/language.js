/**
 * The language for a query that names none: the host page's, else the browser's.
 * @param {Element} [element]
 * @returns {import("#engine").Lang}
 */
export function defaultLanguage(element = globalThis.document?.documentElement) {
  const tags = [element?.closest("[lang]")?.getAttribute("lang"), ...(globalThis.navigator?.languages ?? [])];
  const spoken = tags.find((tag) => /^(en|ja)\b/i.test(tag ?? ""));
  return /^ja/i.test(spoken ?? "") ? "ja" : "en";
}
