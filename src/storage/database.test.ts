import "fake-indexeddb/auto";
import { forceCloseDatabase, IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { byKind, RECORD_KINDS } from "../engine/formats/recordKinds.ts";

let database: typeof import("./database.ts");
const ids = async (kind = "weapons") => (await database.readRecords())[kind].map(({ id }) => id);
const put = (id, more) => database.commit((transaction) => transaction.put("weapons", { id, ...more }));
const lost = () => {
  throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
};

beforeEach(async () => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.resetModules();
  database = await import("./database.ts");
});
afterEach(() => vi.restoreAllMocks());

test("a commit that fails part of the way stores nothing, tells no one and is not tried again", async () => {
  const listener = vi.fn();
  database.onChange(listener);
  const work = vi.fn((transaction) => {
    transaction.put("weapons", { id: "a" });
    transaction.put("collections", { id: "b" });
    throw new DOMException("No room.", "QuotaExceededError");
  });
  await expect(database.commit(work)).rejects.toThrow("No room.");
  expect(await database.readRecords()).toEqual(byKind(() => []));
  expect(work).toHaveBeenCalledOnce();
  expect(listener).not.toHaveBeenCalled();
});

test("a commit names the weapons that it touched", async () => {
  const listener = vi.fn();
  database.onChange(listener);
  await database.commit((transaction) => {
    transaction.put("weapons", { id: "a" });
    transaction.delete("weapons", "b");
    transaction.put("collections", { id: "c" });
  });
  expect(listener.mock.calls).toEqual([[["a", "b"]]]);
});

test.each([
  ["closed without a word", (connection) => connection.close()],
  ["closed by force", (connection) => forceCloseDatabase(connection)],
])("reads and writes that meet a connection %s all succeed", async (_, drop) => {
  const opened = vi.spyOn(IDBDatabase.prototype, "transaction");
  await put("a");
  drop(opened.mock.contexts[0]);
  const [, , read] = await Promise.all([put("b"), put("c"), ids()]);
  expect(read).toContain("a");
  expect(await ids()).toEqual(["a", "b", "c"]);
});

test("a connection that is lost in the middle of a commit gets one more try, which stores it once", async () => {
  let tries = 0;
  await database.commit((transaction) => {
    transaction.put("weapons", { id: `try ${++tries}` });
    if (tries === 1) lost();
  });
  expect(await ids()).toEqual(["try 2"]);
});

test("a connection that is lost twice is a failure, and the next call starts afresh", async () => {
  const work = vi.fn(lost);
  await expect(database.commit(work)).rejects.toThrow("server lost");
  expect(work).toHaveBeenCalledTimes(2);
  await put("a");
  expect(await ids()).toEqual(["a"]);
});

async function existing(version, stores) {
  const made = await openDB("weapon-workshop", version, {
    upgrade(connection) {
      for (const store of stores) connection.createObjectStore(store, { keyPath: "id" }).put({ id: store });
    },
  });
  made.close();
}

test.each([
  ["release 0.2 made", 1, ["weapons", "collections"], 2],
  ["release 0.3 made", 2, RECORD_KINDS, 3],
  ["a later release upgraded", 7, [...RECORD_KINDS, "pictures", "spells"], 7],
  ["lacks the store of a kind", 1, ["weapons"], 2],
])("a database that %s opens with its records", async (_, version, stores, versionAfter) => {
  await existing(version, stores);
  await database.commit((transaction) => transaction.put("collections", { id: "new" }));
  expect(await ids()).toEqual(["weapons"]);
  expect(await ids("collections")).toContain("new");
  expect(await indexedDB.databases()).toEqual([{ name: "weapon-workshop", version: versionAfter }]);
});

test("weapons are read by their dates, or in batches by their keys", async () => {
  await Promise.all([put("a", { savedAt: 2 }), put("b", { savedAt: 3 }), put("c", { savedAt: 1 })]);
  expect(await database.readLatestWeapons(2)).toMatchObject([{ id: "b" }, { id: "a" }]);
  expect(await database.readWeaponsAfter("a", 1)).toMatchObject([{ id: "b" }]);
});
