import type { Trial } from '../harness/trial.ts';
import type { Query } from './scene.ts';

export interface Solver<Answer> {
  solve(query: Query): Answer;
  /** Throws if the answer is wrong. */
  check(query: Query, answer: Answer): void;
}

/** A run answers `count` queries from all over the list, and the next run goes on to their neighbours. */
export function queryTrial<Answer>(queries: Query[], count: number, solver: Solver<Answer>): Trial {
  const stride = Math.ceil(queries.length / count);
  const answers: Answer[] = [];
  let runs = 0;
  return {
    run() {
      for (let turn = 0; turn < count; turn++) {
        const index = (runs + turn * stride) % queries.length;
        answers[index] = solver.solve(queries[index]);
      }
      runs += 1;
    },
    check() {
      answers.forEach((answer, index) => {
        solver.check(queries[index], answer);
      });
    },
  };
}
