// Makes a node like a fresh one, keeping the elements that both have. A reply may arrive at any
// moment, and a press or the focus would be lost with the element that it is on.
export function patch(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  const isSame = node instanceof Element && node.nodeName === fresh.nodeName && node.id === fresh.id;
  if (!isSame) return node.replaceWith(fresh);
  for (const name of node.getAttributeNames()) if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  const children = [...node.childNodes];
  const freshChildren = [...fresh.childNodes];
  for (const spare of children.splice(freshChildren.length)) spare.remove();
  freshChildren.forEach((child, place) => (children[place] ? patch(children[place], child) : node.append(child)));
}
