// The cards that were read, drawn over the photo or the camera's picture.

function element(name, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, value);
  return made;
}

export function drawOutlines(svg, { size, outlines }) {
  svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  const groups = outlines.map(({ corners, at: [x, y], label }) => {
    const group = element("g", { class: label ? "" : "unread" });
    const words = element("text", { x, y, "font-size": Math.max(...size) / 30 });
    words.textContent = label || "?";
    group.append(element("polygon", { points: corners.join(" ") }), words);
    return group;
  });
  svg.replaceChildren(...groups);
}

export function outlinedPhoto(source, seen) {
  const frame = Object.assign(document.createElement("div"), { className: "outlined" });
  const svg = element("svg", { "aria-hidden": "true" });
  drawOutlines(svg, seen);
  frame.append(Object.assign(new Image(), { src: source, alt: "Your photo" }), svg);
  return frame;
}
