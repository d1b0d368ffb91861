// Rolls each case from stdin with the npm package bcdice, on the faces that the case brings.
const { readFileSync } = require("node:fs");
const { DynamicLoader, UserDefinedDiceTable } = require("bcdice");

function script(randomizer, faces) {
  let used = 0;
  // Past the last face the dice go on cycling, so that every chain ends and the mismatch shows in `rands`.
  randomizer.$random = (sides) => faces[used++] ?? (used % sides) + 1;
  return randomizer;
}

async function main() {
  const loader = new DynamicLoader();
  const answers = [];
  for (const { system, command, table, faces } of JSON.parse(readFileSync(0, "utf8"))) {
    const game = new (await loader.dynamicLoad(system))(command ?? "");
    const randomizer = script(game.randomizer, faces);
    const result = table ? new UserDefinedDiceTable(table).roll(randomizer) : game.eval();
    answers.push(result ?? null);
  }
  process.stdout.write(JSON.stringify(answers));
}

main();
