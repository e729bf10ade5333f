import { $, h, update } from "../dom.js";
import { ask, tell } from "../server.js";
import { open, send, state } from "./state.js";

const dialog = $("#designs");

export async function showDesigns() {
  const list = $("div", dialog);
  list.replaceChildren(h("p", { class: "muted" }, "Drawing your cards…"));
  dialog.showModal();
  const { width, height, cut } = state.view.outline;
  const style = { "aspect-ratio": width / height, "--grown": `${(100 * (width + 6)) / width}%` };
  const choose = (design) => async () => {
    dialog.close();
    await send("design", { design });
  };
  const { designs } = await ask("/editor/designs", open).catch((error) => tell(error) ?? { designs: [] });
  update(list, designs.map(({ name, title, pictures }) =>
    h("button", { class: "design", onclick: choose(name) }, h("span", { class: "fan" }, pictures.map((src) => h("span", { class: cut, style }, h("img", { src: `${src}?pixels=480`, alt: "" })))), h("b", {}, title))));
}
