import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { byKind, RECORD_KINDS, type RecordKind, type Records } from "../engine/formats/recordKinds.ts";
import type { RawRecord } from "../engine/formats/records.ts";
import { DATABASE_NAME } from "./databaseName.ts";
import { isParted, joined, PICTURES, parted } from "./pictures.ts";
import { dateOf, setDate } from "./safety.ts";

export type Key = RawRecord["id"];

/** The keys of the weapons that a commit touched; other kinds may have changed too. Null when anything may have. */
export type Change = Key[] | null;

/** The armory inside one transaction. Await nothing else while you hold it. */
export interface Transaction {
  get(kind: RecordKind, key: Key): Promise<RawRecord | undefined>;
  /** `only` sees each record without its picture, and saves reading those of the rest. */
  all(kind: RecordKind, only?: (raw: RawRecord) => boolean): Promise<RawRecord[]>;
  put<Stored extends RawRecord>(kind: RecordKind, record: Stored): void;
  delete(kind: RecordKind, key: Key): void;
}

type Stores = IDBPTransaction<unknown, string[], IDBTransactionMode>;

const STORES = [...RECORD_KINDS, PICTURES];
const SETTLE_MS = 1000;
/** What browsers throw on a connection that they have dropped, as iOS does while the app is in the background. */
const CONNECTION_LOST = ["InvalidStateError", "UnknownError"];

const otherTabs = new BroadcastChannel(DATABASE_NAME);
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
function reconnectLater(): void {
  disconnect();
  setTimeout(announce, SETTLE_MS, null);
}

function missingStores(database: IDBPDatabase): string[] {
  return STORES.filter((name) => !database.objectStoreNames.contains(name));
}

/** It asks for a version only to add a store, so that a database which a later release has upgraded opens. */
async function connect(version?: number): Promise<IDBPDatabase> {
  const database = await openDB(DATABASE_NAME, version, {
    upgrade(database, oldVersion) {
      for (const name of missingStores(database)) {
        if (name === PICTURES) database.createObjectStore(name);
        else database.createObjectStore(name, { keyPath: "id" }).createIndex("savedAt", "savedAt");
      }
      if (oldVersion > 0) return;
      if (dateOf("firstSave")) setDate("wiped", Date.now());
      setDate("firstSave", undefined);
    },
    blocking: reconnectLater,
    terminated: reconnectLater,
  });
  if (missingStores(database).length === 0) return database;
  database.close();
  return connect(database.version + 1);
}

/** After any failure the next call connects afresh. If the connection was lost, `work` gets one more try at once. */
async function using<Value>(work: (database: IDBPDatabase) => Promise<Value>, isRetry = false): Promise<Value> {
  connection ??= connect();
  const used = connection;
  try {
    return await work(await used);
  } catch (error) {
    if (connection === used) disconnect();
    if (isRetry || !(error instanceof DOMException && CONNECTION_LOST.includes(error.name))) throw error;
    return using(work, true);
  }
}

async function whole<Found extends RawRecord | undefined>(stores: Stores, raw: Found): Promise<RawRecord | Found> {
  return raw && isParted(raw) ? joined(raw, await stores.objectStore(PICTURES).get(raw.id)) : raw;
}

async function allWhole(stores: Stores, kind: RecordKind, only = (_: RawRecord) => true): Promise<RawRecord[]> {
  const records: RawRecord[] = await stores.objectStore(kind).getAll();
  return Promise.all(records.filter(only).map((raw) => whole(stores, raw)));
}

/** All of `work` is stored, or none. Resolves once it is on disk. `work` may run twice, so it changes nothing else. */
export function commit<Value>(work: (transaction: Transaction) => Promise<Value> | Value): Promise<Value> {
  return using(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const pictures = transaction.objectStore(PICTURES);
    const touched: Key[] = [];
    let pictured = new Set<unknown>();
    /** Without a record, it deletes. A weapon's picture comes and goes with it. */
    function change(kind: RecordKind, key: Key, given?: RawRecord): void {
      const store = transaction.objectStore(kind);
      const { record, picture } = given && kind === "weapons" ? parted(given) : { record: given };
      const requests: Promise<unknown>[] = [record ? store.put(record) : store.delete(key)];
      if (kind === "weapons") {
        touched.push(key);
        if (pictured.delete(key)) requests.push(pictures.delete(key));
        if (picture) requests.push(pictures.put(picture, key));
        if (picture) pictured.add(key);
      }
      // A failed request aborts the transaction, which is what reports it.
      for (const request of requests) request.catch(() => undefined);
    }
    async function run(): Promise<Value> {
      try {
        pictured = new Set(await pictures.getAllKeys());
        return await work({
          get: async (kind, key) => whole(transaction, await transaction.objectStore(kind).get(key)),
          all: (kind, only) => allWhole(transaction, kind, only),
          put: (kind, record) => change(kind, record.id, record),
          delete: (kind, key) => change(kind, key),
        });
      } catch (error) {
        if (!transaction.error) transaction.abort();
        throw error;
      }
    }
    const [value] = await Promise.all([run(), transaction.done]);
    otherTabs.postMessage(touched);
    announce(touched);
    return value;
  });
}

function read<Value>(work: (transaction: Stores) => Promise<Value>): Promise<Value> {
  return using(async (database) => {
    const transaction = database.transaction(STORES);
    const [value] = await Promise.all([work(transaction), transaction.done]);
    return value;
  });
}

/** The lists that `listOf` gives for these kinds, and empty ones for the rest. */
export async function gather(
  listOf: (kind: RecordKind) => Promise<RawRecord[]>,
  kinds: readonly RecordKind[] = RECORD_KINDS,
): Promise<Records> {
  const lists = await Promise.all(RECORD_KINDS.map((kind) => (kinds.includes(kind) ? listOf(kind) : [])));
  return byKind((_, index) => lists[index] ?? []);
}

/** Every record, or those of some kinds, as they stood at one moment. */
export function readRecords(kinds?: readonly RecordKind[]): Promise<Records> {
  return read((transaction) => gather((kind) => allWhole(transaction, kind), kinds));
}

// The readers below give weapons as they are stored. These two bring the pictures of those that are parted.

export function readPicture(key: Key): Promise<string | undefined> {
  return read((transaction) => transaction.objectStore(PICTURES).get(key));
}

export async function withPictures(records: RawRecord[]): Promise<RawRecord[]> {
  if (!records.some(isParted)) return records;
  return read((transaction) => Promise.all(records.map((raw) => whole(transaction, raw))));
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
