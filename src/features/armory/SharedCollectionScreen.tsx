import { type ReactNode, useMemo, useTransition } from "react";
import { fromCollectionLink, type SharedCollection } from "../../engine/formats/collectionLink.ts";
import { numberText } from "../../engine/model/words.ts";
import { openInBuilder } from "../../state/address.ts";
import { keepShared } from "../../state/armory/keep.ts";
import { type Row, rowOf } from "../../state/armory/rows.ts";
import { navigate, useRoute } from "../../state/route.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Page } from "../../ui/Page.tsx";
import { toast } from "../../ui/Toast.tsx";
import { Action } from "./Action.tsx";
import { collectionPath } from "./collectionPath.ts";
import { collectionColumns, QUANTITY } from "./columns.tsx";
import { CompareButton, ExportAndPrint } from "./outputs.tsx";
import { resultOpener } from "./resultOpener.ts";
import { Totals } from "./Totals.tsx";
import { namesText } from "./text.ts";
import { WeaponDialog } from "./WeaponDialog.tsx";
import { WeaponTable } from "./WeaponTable.tsx";

const NOTICES_SHOWN = 8;

async function keep(rows: Row[]): Promise<void> {
  const kept = await keepShared(rows);
  if (!kept) return;
  const text = kept.added > 0 ? `Kept ${namesText(rows)} in your armory.` : `You already have ${namesText(rows)}.`;
  toast(text, { label: "Open", run: () => navigate("#/armory") });
}

async function keepAll({ items, ...list }: SharedCollection): Promise<void> {
  const openResult = resultOpener();
  const collection = (await keepShared(items, list))?.collection;
  if (!collection) return;
  if (!collection.isNew) toast("You already have this collection.");
  openResult(collectionPath(collection.id), "The shared collection is in your armory.");
}

function Shared({ collection, notices }: { collection: SharedCollection; notices: string[] }): ReactNode {
  const { name, markup, items } = collection;
  const rows = useMemo(
    () => items.map(({ design, quantity }, at) => rowOf({ id: String(at), design }, quantity)),
    [items],
  );
  const columns = useMemo(() => collectionColumns(markup, QUANTITY), [markup]);
  const [keeping, startKeeping] = useTransition();
  return (
    <Page
      title={name || "Shared collection"}
      lead="Shared with you. Select the weapons that you want to keep, or keep them all."
      actions={
        rows.length > 0 && (
          <>
            <Action
              primary
              icon="i-folder-plus"
              aria-disabled={keeping}
              onClick={() => keeping || startKeeping(() => keepAll(collection))}
            >
              Keep all
            </Action>
            <ExportAndPrint rows={rows} collection={collection} />
          </>
        )
      }
    >
      {notices.length > 0 && (
        <Notice failure>
          <p className="font-semibold">Part of this link could not be read. The rest is below.</p>
          <ul className="list-disc pl-5">
            {notices.slice(0, NOTICES_SHOWN).map((notice) => (
              <li key={notice}>{notice}</li>
            ))}
            {notices.length > NOTICES_SHOWN && <li>And {numberText(notices.length - NOTICES_SHOWN)} more.</li>}
          </ul>
        </Notice>
      )}
      <Totals rows={rows} markup={markup} />
      <WeaponTable
        label="Shared weapons"
        rows={rows}
        columns={columns}
        actions={(selected, done) => (
          <>
            <Action
              icon="i-save"
              onClick={() => {
                done();
                void keep(selected);
              }}
            >
              Keep
            </Action>
            <CompareButton rows={selected} />
            <ExportAndPrint rows={selected} collection={collection} />
          </>
        )}
        dialog={(row, close) => (
          <WeaponDialog row={row} onClose={close}>
            <Action
              primary
              icon="i-save"
              onClick={() => {
                close();
                void keep([row]);
              }}
            >
              Keep
            </Action>
            <Action icon="i-hammer" onClick={() => openInBuilder(row.design)}>
              Open in the builder
            </Action>
          </WeaponDialog>
        )}
        empty={<p className="text-muted">There are no weapons to show. Ask the sender for a new link.</p>}
      />
    </Page>
  );
}

export default function SharedCollectionScreen(): ReactNode {
  const link = useRoute(({ path, query }) => `#/c/${path.join("/")}?${query}`);
  const read = useMemo(() => fromCollectionLink(link), [link]);
  if (read.ok) return <Shared key={link} collection={read.collection} notices={read.notices} />;
  return (
    <Page narrow title="This link could not be opened">
      <Notice failure>{read.reason}</Notice>
      <a className="btn btn-primary w-fit" href="#/armory">
        Go to my armory
      </a>
    </Page>
  );
}
