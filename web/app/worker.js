// Runs one job at a time, in its own instance of the game's program. It imports nothing by name, as
// it is started from a copy in memory.

/** @type {Promise<import('./crokinole.js').Game> | undefined} */
let game;

/**
 * @param {import('./loader.js').Program} program
 * @returns {Promise<import('./crokinole.js').Game>}
 */
async function start(program) {
  /** @type {typeof import('./crokinole.js')} */
  const glue = await import(program.glue);
  return glue.default({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(program.module, imports).then(done),
  });
}

// The first message is the program, and each later one a job. A reply with no bytes is a failure.
onmessage = async ({data}) => {
  try {
    if (!game) return void await (game = start(data));
    const result = (await game).runJob(data.name, data.request);
    postMessage(result, {transfer: [result.buffer]});
  } catch {
    postMessage(undefined);
  }
};
