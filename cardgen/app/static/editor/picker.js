import { $, h, update } from "../dom.js";
import { tell } from "../server.js";

const dialog = $("#picker");

function drawing(path, size = [512, 512]) {
  const [svg, shape] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  svg.setAttribute("aria-hidden", "true");
  shape.setAttribute("d", path);
  svg.append(shape);
  return svg;
}

/** `find` takes what is typed, and gives things with a `name`, and perhaps an icon's `character` or `path`. */
export function pick(title, find, isFont = false) {
  return new Promise((resolve) => {
    const search = $("input", dialog);
    const button = ({ name, character, path, size }) => {
      const onclick = () => {
        resolve(name);
        dialog.close();
      };
      const style = isFont ? { "font-family": `${JSON.stringify(name)}, sans-serif` } : {};
      const picture = path ? drawing(path, size) : character && h("span", { class: "icon", "aria-hidden": "true" }, character);
      return h("button", { "data-key": name, title: name, class: picture ? "pictured" : "", onclick, style }, picture, h("span", {}, name.replace(/^game:/, "")));
    };
    const list = async () => {
      const typed = search.value;
      const found = await find(typed);
      if (typed === search.value) update($("div", dialog), found.length ? found.map(button) : [h("p", { class: "muted" }, "Nothing matches.")]);
    };
    $("h2", dialog).textContent = title;
    $("div", dialog).replaceChildren(h("p", { class: "muted" }, "Looking…"));
    Object.assign(search, { value: "", oninput: () => list().catch(tell) });
    dialog.onclose = () => resolve(null);
    dialog.showModal();
    list().catch(tell);
  });
}
