// Describes elements, and brings the document in line with a description.
// Strings only ever become text nodes, so crawled text cannot turn into markup.

const SVG = 'http://www.w3.org/2000/svg';
const descriptions = new WeakMap();

/**
 * Describes an element. An attribute that is false or null is left out, and so is such a child. Some are special:
 * `onclick` and the like are listeners, `style` is an object, `value` and `checked` are properties, `key` makes a new
 * element whenever it changes, and `ondrawn` is called with the element each time that it has been drawn.
 */
export const h = (tag, attributes, ...children) => ({ tag, attributes, children: listed(children) });

const listed = (children) => children.flat(Infinity)
  .filter((child) => child !== false && child != null)
  .map((child) => (child.tag ? child : String(child)));

/** Elements that stay are kept, and with them the focus, the scrolling, and a click that is half done. */
export function draw(parent, ...children) {
  const hooks = [];
  patchChildren(parent, listed(children), hooks);
  hooks.forEach((hook) => hook());
}

function patchChildren(parent, children, hooks) {
  const unused = new Set(parent.childNodes);
  const nodes = children.map((child) => {
    const node = unused.values().find((each) => fits(each, child)) ?? create(parent, child);
    unused.delete(node);
    return node;
  });
  unused.forEach((node) => node.remove());
  nodes.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
    if (children[i].tag) patch(node, children[i], hooks);
    else if (node.data !== children[i]) node.data = children[i];
  });
}

const identity = ({ tag, attributes }) => `${tag} ${attributes.key ?? attributes.id ?? ''}`;

const fits = (node, child) =>
  (child.tag ? descriptions.has(node) && identity(descriptions.get(node)) === identity(child) : node instanceof Text);

function create(parent, child) {
  if (!child.tag) return new Text();
  return document.createElementNS(child.tag === 'svg' ? SVG : parent.namespaceURI, child.tag);
}

function patch(element, description, hooks) {
  const before = descriptions.get(element)?.attributes ?? {};
  const { attributes } = description;
  descriptions.set(element, description);
  patchChildren(element, description.children, hooks);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (name === 'ondrawn') hooks.push(() => value?.(element));
    else if (name.startsWith('on')) element.addEventListener(name.slice(2), dispatch);
    else if (name === 'style') setStyle(element, value);
    else if (name === 'value' || name === 'checked') setProperty(element, name, value);
    else if (name !== 'key' && value !== before[name]) setAttribute(element, name, value);
  }
}

function dispatch(event) {
  descriptions.get(event.currentTarget).attributes[`on${event.type}`]?.(event);
}

function setStyle(element, properties = {}) {
  element.style.cssText = '';
  Object.entries(properties).forEach(([name, value]) => element.style.setProperty(name, value));
}

/** Setting even the same text would move the caret, and end what an input method is composing. */
function setProperty(element, name, value) {
  if (element[name] !== value) element[name] = value;
}

function setAttribute(element, name, value) {
  if (value == null || (value === false && !name.startsWith('aria-'))) element.removeAttribute(name);
  else element.setAttribute(name, value);
}
