// Finding and changing elements. Updates change them in place, so that focus survives.

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) {
    throw new Error(`The page has no ${selector}`);
  }
  return /** @type {HTMLElement} */ (element);
}

/**
 * Set a text only if it is new, because a screen reader speaks each change.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * @param {Element} icon
 * @param {string | null} name The id of a symbol in index.html, or null for no icon.
 */
export function setIcon(icon, name) {
  icon.toggleAttribute("hidden", !name);
  find("use", icon).setAttribute("href", `#${name ?? ""}`);
}

/**
 * Give a parent this many copies of a template, keeping those that it has, and return them.
 * @param {HTMLElement} parent
 * @param {string} templateId
 * @param {number} count
 */
export function copiesIn(parent, templateId, count) {
  const template = /** @type {HTMLTemplateElement} */ (find(templateId));
  const copies = [...parent.querySelectorAll(":scope > .copy")];
  for (const spare of copies.splice(count)) {
    spare.remove();
  }
  while (copies.length < count) {
    const copy = document.importNode(find("*", template.content), true);
    copy.classList.add("copy");
    parent.append(copy);
    copies.push(copy);
  }
  return /** @type {HTMLElement[]} */ (copies);
}
