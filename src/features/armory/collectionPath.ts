export function collectionPath(id: string): string {
  return `#/armory/${encodeURIComponent(id)}`;
}
