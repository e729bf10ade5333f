// Naming a card: by a few letters, or by a photo.

import { ask, scan } from "./connection.js";
import { outlinedPhoto } from "./outlines.js";
import { refuse, say, send, working } from "./page.js";

const MOST_PHOTO_BYTES = 30e6;
let searching = Promise.resolve();

const choices = (form) => form.querySelector(".choices");

async function search(input) {
  const typed = input.value;
  const reply = typed.trim() && (await ask(`/cards?${input.form.dataset.query}&q=${encodeURIComponent(typed)}`));
  const html = reply?.status === 200 ? await reply.data.text() : "";
  if (typed !== input.value || !input.isConnected) return;
  choices(input.form).innerHTML = html;
  choices(input.form).firstElementChild?.scrollIntoView({ block: "nearest" });
}

export async function read(query, source) {
  const reply = await scan(`/photo?${query}`, source);
  if (reply?.headers["content-type"] === "application/json") return JSON.parse(await reply.data.text());
  return { refusal: "The photo was not read, as the referee did not answer. Take it again." };
}

export async function use(form, seen) {
  const fields = new URLSearchParams(new FormData(form));
  if ("many" in form.dataset) {
    for (const [code] of seen.sightings) fields.append("code", code);
    for (const note of seen.notes) fields.append("note", note);
    if (seen.fresh) fields.set("live", "");
    for (const code of seen.fresh ?? []) fields.append("new", code);
    fields.set("sightings", JSON.stringify(seen.sightings));
    return send(form, fields);
  }
  choices(form).innerHTML = seen.choices;
  const [only, other] = choices(form).querySelectorAll("button");
  // A card that merely lies in view must not replace one in the game.
  if (!only || other || (seen.fresh && fields.has("piece"))) return only?.focus();
  fields.set("code", only.value);
  return send(form, fields);
}

async function sendPhoto(input) {
  const [form, photo] = [input.form, input.files[0]];
  if (!photo) return;
  say("Reading the photo");
  const tooLarge = { refusal: "This photo is larger than the limit of 30 MB. Send a smaller one." };
  const seen = photo.size > MOST_PHOTO_BYTES ? tooLarge : await read(form.dataset.query, photo);
  input.value = "";
  if (seen.refusal) return refuse(seen.refusal);
  if (seen.sightings.length) await use(form, seen);
  else refuse(seen.notes.join(" "));
  const figure = document.getElementById("photo");
  if (!figure) return;
  const words = `Read ${seen.sightings.length} of the cards in your photo, outlined in green.`;
  const caption = Object.assign(document.createElement("figcaption"), { className: "muted", textContent: words });
  figure.replaceChildren(outlinedPhoto(seen.picture || URL.createObjectURL(photo), seen), caption);
  figure.hidden = false;
}

export function startPickers() {
  document.addEventListener("input", ({ target }) => target.matches(".picker [type=search]") && (searching = search(target)));
  document.addEventListener("change", ({ target }) => target.matches(".picker [type=file]") && working(() => sendPhoto(target)));
  document.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || !event.target.matches(".picker input:not([type=file])")) return;
    event.preventDefault();
    await searching;
    const [only, other] = choices(event.target.form).querySelectorAll("button");
    if (other) only.focus();
    else only?.click();
  });
}
