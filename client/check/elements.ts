type Child = Node | string | false | undefined;

export function fill(parent: Element, children: Child[]): void {
  parent.textContent = "";
  for (const child of children) {
    if (child) {
      parent.appendChild(typeof child === "string" ? document.createTextNode(child) : child);
    }
  }
}

export function element(tag: string, classes: string, ...children: Child[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = classes;
  fill(made, children);
  return made;
}

export function button(text: string, onPress: () => void): HTMLElement {
  const made = element("button", "button plain", text);
  made.onclick = onPress;
  return made;
}

export function link(look: "primary" | "plain", text: string, address: string): HTMLElement {
  const made = element("a", `button ${look}`, text);
  made.setAttribute("href", address);
  return made;
}
