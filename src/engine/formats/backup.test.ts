import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { statBlock, toLink } from "../index.ts";
import { SYSTEMS } from "../systems/registry.ts";
import { anyDesign } from "../testing/arbitraries.ts";
import { backupFiles, backupRecords, backupText, readBackup, writeBackup } from "./backup.ts";
import { FILE_LIMIT } from "./limits.ts";
import { planMerge } from "./merge.ts";
import { collectionRecord, weaponRecord } from "./records.ts";

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
const designs = fc.array(fc.oneof(...SYSTEMS.map(({ id }) => anyDesign(id))), { maxLength: 5 });
const axe = (id, name, more = {}) => ({ ...weaponRecord(id, { system: "5e", name, choices: {} }, 1), ...more });
const shop = (items, more = {}) =>
  collectionRecord({ id: "shop", name: "Shop", markup: 0, items: items.map((id) => ({ id, quantity: 2 })), ...more });
const records = (weapons = [], collections = []) => ({ weapons, collections });
const file = (weapons, more = {}) => ({ ...JSON.parse(backupText(records())), weapons, ...more });

function merged(armory, backup) {
  const steps = planMerge(armory, backup, 5);
  const shelf = (name) => {
    const written = steps.filter((step) => step.shelf === name).map((step) => step.record);
    return [...new Map([...armory[name], ...written].map((record) => [record.id, record])).values()];
  };
  return { outcomes: steps.map((step) => step.outcome), armory: records(shelf("weapons"), shelf("collections")) };
}

describe("a backup", () => {
  test("from the first release opens whole", () => {
    const { designs, problems, ids, collections } = readBackup(fixture("backup-1.json"));
    expect(problems).toEqual([]);
    const blocks = designs.map(statBlock).map((block) => ({ ...block, damage: block.attacks[0]?.damage }));
    expect(blocks).toMatchObject(fixture("armory-1-expected.json"));
    expect(collections).toMatchObject([{ name: "The Rusty Anvil", markup: 12.5 }]);
    const items = collections[0].items.map(({ id, quantity }) => [designs[ids.indexOf(id)].name, quantity]);
    expect(items.join()).toBe("Battleaxe,3,Falcata,1,Dagger,20");
  });

  test("gives back any designs with their ids and collections", () => {
    fc.assert(
      fc.property(designs, (written) => {
        const ids = written.map((_, index) => `id ${index}`);
        const collections = [{ id: "c", name: "Gear", markup: -5, items: ids.map((id) => ({ id, quantity: 3 })) }];
        const read = readBackup(JSON.parse(writeBackup(written, { ids, collections })));
        expect(read).toMatchObject({ ids, collections, problems: [] });
        expect(read.designs.map((design) => toLink(design))).toEqual(written.map((design) => toLink(design)));
      }),
    );
  });

  test.each([null, 7, "text", {}, { weapons: [] }])("is not found in %j", (json) => {
    expect(readBackup(json)).toBeUndefined();
  });

  test.each([
    ["newer version", file([], { format: 2 })],
    ["damaged", file("none")],
    ["50,000", file(Array(50_001).fill(null))],
  ])("is refused with a message that says “%s”", (cause, json) => {
    expect(readBackup(json)).toMatchObject({ designs: [], problems: [expect.stringContaining(cause)] });
  });

  test("that is nested too deeply to store is refused", () => {
    const deep = JSON.parse("[".repeat(1e5) + "]".repeat(1e5));
    expect(readBackup(file([deep])).problems).toEqual([expect.stringContaining("damaged")]);
  });

  test("that lists a weapon twice in a collection gives one line", () => {
    const { collections } = readBackup(file([axe("a", "A")], { collections: [shop(["a", "a"])] }));
    expect(collections[0].items).toEqual([{ id: "a", quantity: 4 }]);
  });

  test("names each record that cannot be read, and gives the rest", () => {
    const bad = [null, axe("b", "B", { version: 9 }), axe("c", "C", { format: 2 }), axe("d", "D", { choices: 4 })];
    const { designs, problems } = readBackup(file([axe("a", "A"), ...bad, axe("e", "E", { choices: { edge: 1 } })]));
    expect(designs.map(({ name }) => name)).toEqual(["A", "E"]);
    expect(problems).toEqual(
      [/damaged/, /B.*newer/, /C.*newer/, /D.*damaged/, /E.*edge/].map((cause) => expect.stringMatching(cause)),
    );
  });

  test("past the limits is split into files that can each be restored", () => {
    const weapons = Array.from({ length: 6000 }, (_, id) => axe(String(id), "Axe", { notes: "é".repeat(2000) }));
    const files = backupFiles(records(weapons, [shop(["0"])]));
    expect(files.map((text) => Buffer.byteLength(text) <= FILE_LIMIT)).toEqual([true, true]);
    const parts = files.map((text) => backupRecords(JSON.parse(text)));
    expect(parts.flatMap((part) => part.weapons)).toHaveLength(6000);
    expect(parts.flatMap((part) => part.collections)).toEqual([shop(["0"])]);
  });
});

describe("restoring", () => {
  test("designs with no ids keeps twins, and adds nothing the second time", () => {
    fc.assert(
      fc.property(designs, (some) => {
        const backup = () => backupRecords(JSON.parse(writeBackup([...some, ...some])));
        const { armory } = merged(records(), backup());
        expect(armory.weapons).toHaveLength(some.length * 2);
        expect(merged(armory, backup()).armory).toEqual(armory);
      }),
    );
  });

  test("another version keeps both, and its collection points at its own", () => {
    const mine = records([axe("a", "Mine")], [shop(["a"])]);
    const { outcomes, armory } = merged(mine, records([axe("a", "Theirs")], [shop(["a"])]));
    expect(outcomes).toEqual(["version", "version"]);
    expect(armory.weapons.map(({ name }) => name)).toEqual(["Mine", "Theirs"]);
    const theirs = { name: "Shop (from backup)", items: [{ id: armory.weapons[1].id, quantity: 2 }] };
    expect(armory.collections).toMatchObject([shop(["a"]), theirs]);
  });

  test("brings a weapon back from the bin, and never puts one there", () => {
    const binned = { deletedAt: 3 };
    const mine = records([axe("a", "A", binned), axe("b", "B")]);
    const { outcomes, armory } = merged(mine, records([axe("a", "A"), axe("b", "B", binned), axe("c", "C", binned)]));
    expect(outcomes).toEqual(["revived", "present", "binned"]);
    expect(armory.weapons).toEqual([axe("a", "A"), axe("b", "B"), axe("c", "C", binned)]);
  });

  test("any backup into any armory loses nothing of either, and a second time adds nothing", () => {
    const id = fc.constantFrom("a", "b", "c");
    const flaw = fc.constantFrom({}, {}, { format: 2 }, { choices: "?", items: "?" }, { savedAt: 9 });
    const weapon = fc.tuple(id, fc.constantFrom("X", "Y"), flaw).map((parts) => axe(...parts));
    const collection = fc.tuple(fc.uniqueArray(id), flaw).map(([items, more]) => ({ ...shop(items), ...more }));
    const unique = (item) => fc.uniqueArray(item, { selector: (record) => record.id });
    const kind = ({ name, format, choices }) => JSON.stringify([name, format, choices]);
    fc.assert(
      fc.property(unique(weapon), unique(collection), fc.array(weapon), fc.array(collection), (...lists) => {
        const [mine, backup] = [records(lists[0], lists[1]), records(lists[2], lists[3])];
        const { armory } = merged(mine, backup);
        expect(armory.weapons).toEqual(expect.arrayContaining(mine.weapons));
        expect(armory.collections).toEqual(expect.arrayContaining(mine.collections));
        expect(armory.weapons.map(kind)).toEqual(expect.arrayContaining(backup.weapons.map(kind)));
        expect(merged(armory, backup).outcomes.filter((outcome) => outcome !== "present")).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });
});
