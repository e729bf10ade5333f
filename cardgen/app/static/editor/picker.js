import { $, h, update } from "../dom.js";
import { tell } from "../server.js";

const dialog = $("#picker");

/** `find` takes what is typed, and gives names, each with a character of the icon font or "". */
export function pick(title, find, isFont = false) {
  return new Promise((resolve) => {
    const search = $("input", dialog);
    const list = async () => {
      const typed = search.value;
      const found = Object.entries(await find(typed));
      const choose = (name) => () => {
        resolve(name);
        dialog.close();
      };
      const buttons = found.map(([name, icon]) => h("button", { "data-key": name, onclick: choose(name), style: isFont ? { "font-family": `${JSON.stringify(name)}, sans-serif` } : {} }, icon && h("span", { class: "icon", "aria-hidden": "true" }, icon), name));
      if (typed === search.value) update($("div", dialog), found.length ? buttons : [h("p", { class: "muted" }, "Nothing matches.")]);
    };
    $("h2", dialog).textContent = title;
    $("div", dialog).replaceChildren();
    Object.assign(search, { value: "", oninput: () => list().catch(tell) });
    dialog.onclose = () => resolve(null);
    dialog.showModal();
    list().catch(tell);
  });
}
