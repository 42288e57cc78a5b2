// Views describe elements with `h`, and `patch` brings the page in line with the description.
// Elements are reused by position, so focus, selection and IME composition survive. All strings
// become text or attributes, never markup.

/**
 * @typedef {{ tag: string, props: Props, children: Child[] }} Description
 * @typedef {Description | string | false | null | undefined} Child
 * @typedef {Record<string, unknown>} Props Attributes, `on…` handlers, `value`, `checked`,
 *   `style` as an object, `ref` to be told the element, and `key` to force a new one.
 */

/**
 * @param {string} selector A tag and any classes: `p.note`.
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {Description}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || undefined }, children: children.flat() };
}

/** @type {WeakMap<Node, Description>} */
const descriptions = new WeakMap();

/**
 * @param {Element | ShadowRoot} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = child && typeof child === "object" ? element(old, child) : text(old, child || "");
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {ChildNode | undefined} old
 * @param {string} data
 */
function text(old, data) {
  if (!(old instanceof Text)) return new Text(data);
  if (old.data !== data) old.data = data;
  return old;
}

/**
 * @param {ChildNode | undefined} old
 * @param {Description} next
 */
function element(old, next) {
  const last = old && descriptions.get(old);
  const reused = last?.tag === next.tag && last.props.key === next.props.key;
  const node = reused ? /** @type {HTMLElement} */ (old) : document.createElement(next.tag);
  const before = reused ? last.props : {};
  for (const name in { ...before, ...next.props }) {
    if (before[name] !== next.props[name]) assign(node, name, next.props[name], before[name]);
  }
  descriptions.set(node, next);
  patch(node, next.children);
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {any} value
 * @param {any} before
 */
function assign(node, name, value, before) {
  if (name === "key") return;
  if (name === "ref") value?.(node);
  else if (name.startsWith("on")) {
    node.removeEventListener(name.slice(2), before);
    node.addEventListener(name.slice(2), value);
  } else if (name === "style") {
    // Through the CSSOM, which a host's CSP allows where it forbids style attributes.
    for (const key in { ...before, ...value }) node.style.setProperty(key, value?.[key] ?? null);
  } else if (name === "value" || name === "checked") {
    if (Reflect.get(node, name) !== value) Reflect.set(node, name, value ?? "");
  } else if (name.startsWith("aria-") && value !== undefined) node.setAttribute(name, String(value));
  else if (value === undefined || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : String(value));
}
