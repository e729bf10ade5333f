// The database's file, kept in IndexedDB. Sites on one host each have their own.

export const NAME = `cardgen ${new URL("..", import.meta.url).pathname}`;

const finished = (request, event = "success") =>
  new Promise((done, fail) => {
    request.addEventListener(event, () => done(request.result));
    for (const failure of ["error", "abort"]) request.addEventListener(failure, () => fail(request.error));
  });

// Opened each time, since iOS drops the connection of a page that has been in the background.
async function within(mode, work) {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await finished(opening);
  try {
    const transaction = database.transaction("files", mode, { durability: "strict" });
    const request = work(transaction.objectStore("files"));
    await finished(transaction, "complete");
    return request.result;
  } finally {
    database.close();
  }
}

export const load = (key) => within("readonly", (files) => files.get(key));

export const save = (entries) => within("readwrite", (files) => Object.entries(entries).map(([key, value]) => files.put(value, key))[0]);
