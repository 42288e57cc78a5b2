// What a blogger pastes into a post.

/**
 * @typedef {object} Embed
 * @property {string} page The address of the full page.
 * @property {string} address The full page's address for this scenario.
 * @property {string} query The query of the embed.
 * @property {string} title
 * @property {number} height
 * @property {string} picture Where the PNG was uploaded to.
 */

/** A lone `&` is left readable: none of our keys is the name of a character. */
const html = (/** @type {string} */ text) =>
  text.replace(/["<>]|&(?![a-z]+=)/g, (sign) => `&#${sign.charCodeAt(0)};`);

const markdown = (/** @type {string} */ text) => text.replace(/[\\`*_[\]<>&|~$]/g, "\\$&");

const destination = (/** @type {string} */ address) =>
  address.trim().replace(/[ ()<>\\"]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

/** @satisfies {Record<string, (embed: Embed) => string>} */
export const SNIPPETS = {
  iframe: ({ page, query, title, height }) =>
    `<iframe src="${html(`${page}?${query}`)}" title="${html(title)}" width="100%" height="${height}" loading="lazy" allow="clipboard-write" style="border:0"></iframe>`,

  // The link inside shows where the script cannot run, as in a feed reader.
  script: ({ page, address, query, title, height }) =>
    `<script type="module" src="${html(new URL("korokoro.js", page).href)}"></script>\n` +
    `<korokoro-sim query="${html(query)}" style="display:block;min-height:${height}px"><a href="${html(address)}">${html(title)}</a></korokoro-sim>`,

  image: ({ address, title, picture }) =>
    `[![${markdown(title)}](${destination(picture)})](${destination(address)})`,
};
