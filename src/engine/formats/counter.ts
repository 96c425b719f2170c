/** Gives each use of a word its number, from 1, whatever its letter case. It tells namesakes apart. */
export function counter(): (word: string) => number {
  const counts = new Map<string, number>();
  return (word) => {
    const count = (counts.get(word.toLowerCase()) ?? 0) + 1;
    counts.set(word.toLowerCase(), count);
    return count;
  };
}
