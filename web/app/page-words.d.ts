// cmake/catalogues.py makes it, from the translations: by language, the words for each of the page's messages.

declare const words: Record<string, Record<string, string>>;
export default words;
