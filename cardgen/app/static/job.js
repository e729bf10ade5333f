// @ts-check
import { h, update } from "./dom.js";
import { stopped } from "./server.js";

/**
 * @typedef {object} Job
 * @property {{ name: string, path: string }[]} files
 * @property {any[]} problems
 * @property {string[]} notes
 * @property {any[]} changes
 */

const POLL_MS = 120;

/**
 * Shows its progress in this element, and leaves that empty.
 * @param {HTMLElement} element
 * @returns {Promise<Job>}
 */
export async function finishedJob(element) {
  try {
    for (;;) {
      const job = await (await fetch("/job")).json();
      if (job.is_done) return job;
      update(element, [h("label", {}, job.doing, h("progress", { value: job.share }))]);
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    }
  } catch {
    throw stopped();
  } finally {
    element.replaceChildren();
  }
}

/** @param {Job} job */
export function linksTo({ files }) {
  return files.map(({ name }, number) => {
    const href = `/downloads/${number}/${encodeURIComponent(name)}`;
    return h("a", { class: "button", href, download: name }, name);
  });
}
