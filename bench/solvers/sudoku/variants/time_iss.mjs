// Counts to two with the Interactive Sudoku Solver, and prints each puzzle's solutions and CPU
// seconds. The least of three passes is taken, so the solver is warm. Reading the text is not timed.
//
// usage: node time_iss.mjs ISS_FOLDER < PUZZLES
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const { SudokuParser } = await import(resolve(process.argv[2], "js/sudoku_parser.js"));
const { SudokuBuilder } = await import(resolve(process.argv[2], "js/solver/sudoku_builder.js"));

const puzzles = readFileSync(0, "utf8").trim().split("\n").map((line) => ({
  rules: SudokuBuilder.resolveConstraint(SudokuParser.parseText(line)),
  seconds: Infinity,
}));
for (let pass = 0; pass < 3; ++pass) {
  for (const puzzle of puzzles) {
    const before = process.cpuUsage();
    puzzle.solutions = SudokuBuilder.build(puzzle.rules).countSolutions(2);
    const spent = process.cpuUsage(before);
    puzzle.seconds = Math.min(puzzle.seconds, (spent.user + spent.system) / 1e6);
  }
}
for (const puzzle of puzzles) console.log(puzzle.solutions, puzzle.seconds);
