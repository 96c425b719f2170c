import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { RawRecord, Records } from "../engine/formats/records.ts";
import { dateOf, setDate } from "./safety.ts";

export type Shelf = keyof Records;
export type Key = RawRecord["id"];

/** The keys of the weapons that a commit touched; collections may have changed too. Null when anything may have. */
export type Change = Key[] | null;

/** The armory inside one transaction. Await nothing else while you hold it. */
export interface Transaction {
  get(shelf: Shelf, key: Key): Promise<RawRecord | undefined>;
  all(shelf: Shelf): Promise<RawRecord[]>;
  put<Stored extends RawRecord>(shelf: Shelf, record: Stored): void;
  delete(shelf: Shelf, key: Key): void;
}

const NAME = "weapon-workshop";
const SETTLE_MS = 1000;
const SHELVES: Shelf[] = ["weapons", "collections"];

const otherTabs = new BroadcastChannel(NAME);
const listeners = new Set<(change: Change) => void>();
let connection: Promise<IDBPDatabase> | undefined;

function announce(change: Change): void {
  for (const listener of listeners) listener(change);
}

otherTabs.onmessage = ({ data }) => announce(data);

/** Hears of every commit, in this tab or another. Returns the way to stop. */
export function onChange(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function disconnect(): void {
  void connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** The database is being upgraded or cleared, and cannot be opened again until that is over. */
function letGo(): void {
  disconnect();
  setTimeout(announce, SETTLE_MS, null);
}

function connect(): Promise<IDBPDatabase> {
  // No version is asked for, so that a database which a later release has upgraded still opens.
  return openDB(NAME, undefined, {
    upgrade(database) {
      database.createObjectStore("weapons", { keyPath: "id" }).createIndex("savedAt", "savedAt");
      database.createObjectStore("collections", { keyPath: "id" });
      if (dateOf("firstSave")) setDate("wiped", Date.now());
      setDate("firstSave", undefined);
    },
    blocking: letGo,
    terminated: letGo,
  });
}

/** After a failure the next call connects afresh, since browsers drop connections without a word. */
async function using<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  try {
    connection ??= connect();
    return await work(await connection);
  } catch (error) {
    disconnect();
    throw error;
  }
}

/** All of `work` is stored, or none. Resolves once it is on disk. */
export function commit<Result>(work: (transaction: Transaction) => Promise<Result> | Result): Promise<Result> {
  return using(async (database) => {
    const transaction = database.transaction(SHELVES, "readwrite", { durability: "strict" });
    const touched: Key[] = [];
    function track(shelf: Shelf, key: Key, request: Promise<unknown>): void {
      if (shelf === "weapons") touched.push(key);
      // A failed request aborts the transaction, which is what reports it.
      request.catch(() => undefined);
    }
    async function run(): Promise<Result> {
      try {
        return await work({
          get: (shelf, key) => transaction.objectStore(shelf).get(key),
          all: (shelf) => transaction.objectStore(shelf).getAll(),
          put: (shelf, record) => track(shelf, record.id, transaction.objectStore(shelf).put(record)),
          delete: (shelf, key) => track(shelf, key, transaction.objectStore(shelf).delete(key)),
        });
      } catch (error) {
        if (!transaction.error) transaction.abort();
        throw error;
      }
    }
    const [result] = await Promise.all([run(), transaction.done]);
    otherTabs.postMessage(touched);
    announce(touched);
    return result;
  });
}

function read<Result>(work: (transaction: IDBPTransaction<unknown, Shelf[]>) => Promise<Result>): Promise<Result> {
  return using(async (database) => {
    const transaction = database.transaction(SHELVES);
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  });
}

/** Every record, as it stood at one moment. */
export async function readEverything(): Promise<Records> {
  const [weapons = [], collections = []] = await read((transaction) =>
    Promise.all(SHELVES.map((shelf) => transaction.objectStore(shelf).getAll())),
  );
  return { weapons, collections };
}

export function readCollections(): Promise<RawRecord[]> {
  return read((transaction) => transaction.objectStore("collections").getAll());
}

export function countWeapons(): Promise<number> {
  return read((transaction) => transaction.objectStore("weapons").count());
}

export function readWeaponsAt(keys: Key[]): Promise<(RawRecord | undefined)[]> {
  return read((transaction) => Promise.all(keys.map((key) => transaction.objectStore("weapons").get(key))));
}

/** The next records in the order of their keys. */
export function readWeaponsAfter(key: Key | undefined, count: number): Promise<RawRecord[]> {
  const range = key === undefined ? null : IDBKeyRange.lowerBound(key, true);
  return read((transaction) => transaction.objectStore("weapons").getAll(range, count));
}

export function readLatestWeapons(count: number): Promise<RawRecord[]> {
  return read(async (transaction) => {
    const latest: RawRecord[] = [];
    for await (const { value } of transaction.objectStore("weapons").index("savedAt").iterate(null, "prev")) {
      if (latest.push(value) === count) break;
    }
    return latest;
  });
}
