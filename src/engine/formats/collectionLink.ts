import { strToU8 } from "fflate";
import * as v from "valibot";
import { askingPrice } from "../designs/atPrice.ts";
import { checked, restore } from "../designs/restore.ts";
import { systemFor } from "../designs/systemFor.ts";
import type { CollectionLine } from "../model/collection.ts";
import type { Design } from "../model/design.ts";
import { pack, unpack } from "../model/packing.ts";
import { failure, type Result } from "../model/result.ts";
import { activeChoices } from "../model/system.ts";
import { checksum } from "./checksum.ts";
import { Markup, Price, Quantity } from "./collectionShapes.ts";
import { tooManyWeapons, UNPACKED_LIMIT } from "./limits.ts";
import { withQuery } from "./link.ts";

export interface SharedLine extends Omit<CollectionLine, "id"> {
  design: Design;
}

/** A collection with its weapons inside it. */
export interface SharedCollection {
  name: string;
  /** In per cent. */
  markup: number;
  items: readonly SharedLine[];
}

export type CollectionLinkResult = Result<{ collection: SharedCollection; notices: string[] }>;

/** A release that knows only version 1 would ignore `prices` and `rulebooks`, and show the wrong weapons. */
const LATEST_VERSION = 2;
const COLLECTION_LINK = /(?:^|#)\/c\/(\d*)\/?(?:\?(.*))?$/is;

const DAMAGED = "This collection link is cut off or damaged. Ask the sender to copy it again.";
const TOO_LARGE = "This link unpacks to more than 2 MB, so it was not opened.";

// Like is kept with like, in lists of one entry a weapon, because that packs tighter.
const List = v.optional(v.array(v.unknown()), []);
const Payload = v.object({
  name: v.string(),
  markup: v.optional(Markup),
  builds: v.array(v.array(v.unknown())),
  quantities: v.array(Quantity),
  prices: v.optional(v.array(v.nullable(Price))),
  /** One copy of each. A build names its own by its place here. */
  rulebooks: List,
  names: List,
  icons: List,
  notes: List,
});

/** The lines as a customer sees them: any markup is inside each one's own price. */
export function atAskingPrices({ markup, items }: Omit<SharedCollection, "name">): SharedLine[] {
  return items.map(({ design, quantity, priceCp }) => ({
    design,
    quantity,
    priceCp: markup === 0 ? priceCp : askingPrice({ design: checked(design).design, priceCp }, markup),
  }));
}

/** A link for players: it holds asking prices and never the markup, and notes only when they are asked for. */
export function toCollectionLink(collection: SharedCollection, { notes = false } = {}): Result<{ link: string }> {
  const items = atAskingPrices(collection);
  const priced = items.some(({ priceCp }) => priceCp !== undefined);
  const designs = items.map(({ design }) => checked(design).design);
  const rulebooks = [...new Set(designs.flatMap(({ rulebook }) => rulebook ?? []))];
  const details = (key: "name" | "icon" | "notes"): string[] | undefined =>
    designs.some((design) => design[key]) ? designs.map((design) => design[key] ?? "") : undefined;
  const payload = {
    name: collection.name,
    // Version 1 must have the member.
    ...(priced ? { prices: items.map(({ priceCp }) => priceCp ?? null) } : { markup: 0 }),
    builds: designs.map((design) => [
      design.system,
      systemFor(design).version,
      activeChoices(systemFor(design), design.choices),
      ...(design.rulebook ? [rulebooks.indexOf(design.rulebook)] : []),
    ]),
    rulebooks: rulebooks.length > 0 ? rulebooks : undefined,
    quantities: items.map(({ quantity }) => quantity),
    names: details("name"),
    icons: details("icon"),
    notes: notes ? details("notes") : undefined,
  };
  if (!v.is(Payload, payload)) return failure("The collection's prices or quantities are out of range.");
  const bytes = strToU8(JSON.stringify(payload));
  if (bytes.length > UNPACKED_LIMIT || tooManyWeapons(items.length))
    return failure("This collection is too large for a link, which holds 2 MB. Export it as a file instead.");
  const data = pack(bytes);
  const path = `#/c/${priced || rulebooks.length > 0 ? LATEST_VERSION : 1}`;
  return { ok: true, link: withQuery(path, Object.entries({ d: data, sum: checksum(data) })) };
}

function unpackPayload(data: string): Result<{ payload: v.InferOutput<typeof Payload> }> {
  try {
    const text = unpack(data, UNPACKED_LIMIT);
    return text === undefined ? failure(TOO_LARGE) : { ok: true, payload: v.parse(Payload, JSON.parse(text)) };
  } catch {
    return failure(DAMAGED);
  }
}

function readPayload(payload: v.InferOutput<typeof Payload>): CollectionLinkResult {
  const { name, markup = 0, builds, quantities, prices, rulebooks, names, icons, notes } = payload;
  const reason = tooManyWeapons(builds.length);
  if (reason) return failure(reason);
  const notices: string[] = [];
  const items = builds.flatMap(([system, version, choices, place], at) => {
    // A place that holds no rulebook must not open the weapon under its base alone.
    const rulebook = place === undefined ? undefined : (rulebooks[Number(place)] ?? {});
    const read = restore({ system, rulebook, version, choices, name: names[at], icon: icons[at], notes: notes[at] });
    for (const notice of read.ok ? read.notices : [read.reason]) notices.push(`Weapon ${at + 1}: ${notice}`);
    return read.ok ? { design: read.design, quantity: quantities[at] ?? 1, priceCp: prices?.[at] ?? undefined } : [];
  });
  return { ok: true, collection: { name, markup, items }, notices };
}

export function isCollectionLink(link: string): boolean {
  return COLLECTION_LINK.test(link.trim());
}

/** Reads a whole URL or its fragment. `notices` names the weapons and choices that could not be read. */
export function fromCollectionLink(link: string): CollectionLinkResult {
  if (link.length > 2 * UNPACKED_LIMIT) return failure(TOO_LARGE);
  const [matched, version, query = ""] = COLLECTION_LINK.exec(link.trim()) ?? [];
  if (!matched) return failure("This is not a link to a collection.");
  if (Number(version) > LATEST_VERSION) {
    const reason = "This collection was shared from a newer version of Weapon Workshop. Update the app to open it.";
    return failure(reason);
  }
  const values = new URLSearchParams(query.replaceAll("&amp;", "&"));
  const data = values.get("d") ?? "";
  // A full stop or bracket may have come along from the sentence around the link.
  if (!values.get("sum")?.startsWith(checksum(data))) return failure(DAMAGED);
  const unpacked = unpackPayload(data);
  return unpacked.ok ? readPayload(unpacked.payload) : unpacked;
}
