// IndexedDB's requests as promises.

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
export function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * A full disk shows only here, after every request has succeeded.
 * @param {IDBTransaction} transaction
 */
export function commitOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was aborted"));
  });
}

/**
 * All of an object store, by key.
 * @template Value
 * @param {IDBObjectStore} store
 * @returns {Promise<Map<string, Value>>}
 */
export async function recordsOf(store) {
  const [keys, values] = await Promise.all([
    answerTo(store.getAllKeys()),
    answerTo(store.getAll()),
  ]);
  return new Map(keys.map((key, at) => [String(key), values[at]]));
}
